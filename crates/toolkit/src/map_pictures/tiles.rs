//! Where a flight map's tiles are in its picture.

use rules::Spot;

use super::page::INK;
use crate::picture::{Colour, Picture};

/// Pixels along a tile's side.
pub const TILE: usize = gfx::TILE as usize;

/// Paints the tile at `spot`, except for its ink.
pub fn tint(picture: &mut Picture, spot: Spot, colour: Colour) {
    for (x, y) in tile_pixels().map(|(x, y)| (spot.x() * TILE + x, spot.y() * TILE + y)) {
        if picture.row(y)[x] != INK {
            picture.set(x, y, colour);
        }
    }
}

/// Each pixel of a tile, from its corner.
pub fn tile_pixels() -> impl Iterator<Item = (usize, usize)> {
    (0..TILE * TILE).map(|index| (index % TILE, index / TILE))
}
