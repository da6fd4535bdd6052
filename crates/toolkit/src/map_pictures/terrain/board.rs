//! A map as a board to count by: a square for each tile, with lines between them.

use rules::Tile;

use super::ground::Ground;
use super::palette::{height_colour, printed};
use super::relief::{Relief, lit};
use super::woods;
use crate::map_pictures::page::INK;
use crate::picture::{Colour, Picture};

/// With fewer pixels to a tile, lines between them all would hide the map.
const SMALLEST_LINED: usize = 3;
/// With fewer, trees would blur the squares.
const SMALLEST_WOODED: usize = 20;

/// The squares. Each has its line along its top and left, and every fifth and tenth is darker.
pub fn picture(ground: &Ground) -> Picture {
    let (map, scale, (width, height)) = (ground.map, ground.scale, ground.pixels());
    let relief = Relief::new(ground, |x, y| map.tile(x / scale, y / scale).is_wet());
    let mut picture = Picture::from_fn(width, height, |x, y| {
        let (column, row) = (x / scale, y / scale);
        match (map.own_tile(column, row), map.tile(column, row)) {
            (Some(own), _) => Colour::from_rgb(own.colour),
            (_, Tile::Blank) => height_colour(f32::from(map.relief(column, row)) / 255.0),
            (_, Tile::Town) => printed(ground.tiles[row * map.width + column]),
            (_, tile) if tile.is_high_ground() => lit(printed(tile), relief.light.at(x, y) * 0.55),
            (_, tile) => printed(tile),
        }
    });
    if scale >= SMALLEST_WOODED {
        woods::draw(&mut picture, ground, |[x, y], radius| {
            let is_inside =
                |at: f32| (radius..scale as f32 - radius).contains(&(at % scale as f32));
            let tile = map.tile(x as usize / scale, y as usize / scale);
            tile.is_wooded() && is_inside(x) && is_inside(y) && is_inside(y - radius / 2.0)
        });
    }
    for y in 0..height {
        for x in 0..width {
            picture.blend(x, y, INK, darkness(x, scale).max(darkness(y, scale)));
        }
    }
    picture
}

/// How dark the line is that runs through a column or row of pixels, from 0 to 1.
fn darkness(pixel: usize, scale: usize) -> f32 {
    match pixel / scale {
        _ if pixel % scale > scale / 48 => 0.0,
        tile if tile.is_multiple_of(10) => 0.7,
        _ if scale < SMALLEST_LINED => 0.0,
        tile if tile.is_multiple_of(5) => 0.5,
        _ => (0.14 + scale as f32 * 0.01).min(0.34),
    }
}
