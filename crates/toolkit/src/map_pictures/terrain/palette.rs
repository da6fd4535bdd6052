//! The colours of terrain.

use rules::Tile;

use crate::picture::Colour;

/// The line of a coast or a river's bank.
pub const WATERLINE: Colour = Colour(0x1f_4e7a);
/// A river, between its banks.
pub const RIVER: Colour = Colour(0x4a_94cc);
/// What lies behind a name, to lift it off the map.
pub const HALO: Colour = Colour(0xfb_f7ea);
/// The colour of blank ground at the top of the height field.
const BARE_HEIGHTS: Colour = Colour(0x8a_4f22);
/// What every tile's colour is thinned with, so that lines and names stand out.
const WASH: Colour = Colour(0xfa_f3d8);
const WOOD_WASH: Colour = Colour(0xec_ecb4);
const SEA_WASH: Colour = Colour(0xd8_f0f4);

/// A tile's colour at full strength.
pub fn tile_colour(tile: Tile) -> Colour {
    Colour(tile.colour())
}

/// A tile's colour on level ground, and in the key.
pub fn printed(tile: Tile) -> Colour {
    match tile {
        Tile::Blank | Tile::Snow | Tile::Lava | Tile::Town => tile_colour(tile),
        // Scattered trees lie between the grassland and the forests, and so does their colour.
        Tile::Trees => tile_colour(tile).mix(WOOD_WASH, 0.43),
        _ if tile.is_wet() => tile_colour(tile).mix(SEA_WASH, 0.36),
        _ if tile.is_wooded() => tile_colour(tile).mix(WOOD_WASH, 0.27),
        _ => tile_colour(tile).mix(WASH, 0.2),
    }
}

/// The colour of ground that has a height, from 0 to 1, but no tile yet.
pub fn height_colour(relief: f32) -> Colour {
    tile_colour(Tile::Blank).mix(BARE_HEIGHTS, relief.max(0.0).sqrt())
}
