//! Terrain of any size in colour: as a landscape or a board, bare or on the page of an atlas.

pub mod atlas;
mod board;
mod coast;
mod compass;
mod erosion;
mod field;
mod ground;
mod labels;
mod land;
mod legend;
mod noise;
mod own_tiles;
pub mod palette;
mod plate;
mod relief;
mod rivers;
mod rulers;
mod scenery;
mod style;
#[cfg(test)]
mod tests;
mod towns;
mod water;
mod woods;

pub use legend::Legend;
pub use plate::Plate;
pub use style::{MOST_PIXELS, TerrainStyle, TooLarge};
