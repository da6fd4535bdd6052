//! A [`Ring`](crate::Ring) as a picture: alone, on a contact sheet, or forming step by step.

mod colour_terrain;
mod forming;
pub(crate) mod game_art;
mod grid;
mod key;
mod name_tags;
mod outpost_art;
mod page;
mod sheet;
pub(crate) mod weather_art;

pub use forming::{FormingAnimation, FormingError};
pub use page::PAPER;
pub use sheet::{ContactSheet, TooManyWorlds, ring_picture};
