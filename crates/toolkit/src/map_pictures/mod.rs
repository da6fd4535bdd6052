//! A [`Ring`](crate::Ring) as a picture: whole, on a contact sheet, forming, or a map at a time.

mod close_up;
mod fork_art;
mod forming;
pub(crate) mod game_art;
mod key;
mod layout;
mod name_tags;
pub(crate) mod outpost_art;
mod page;
mod par_route;
mod sheet;
mod terrain;
pub(crate) mod tiles;
pub(crate) mod weather_art;

pub use close_up::{CloseUp, Overlays};
pub use forming::{FormingAnimation, FormingError};
pub use page::PAPER;
pub use sheet::{ContactSheet, TooManyWorlds, ring_picture};
pub use terrain::{TerrainStyle, TooLarge};
