//! A [`Ring`](crate::Ring) as data for people and other programs.

pub mod json;
pub(crate) mod markup;
pub mod text;
mod tileset;
pub mod tmx;
pub mod xml;

/// A tile's `colour` as a scenario writes it.
fn hex(colour: u32) -> String {
    format!("#{colour:06x}")
}
