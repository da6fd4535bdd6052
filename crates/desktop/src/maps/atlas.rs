//! Terrain of any size in the colours of an atlas, lit from the north-west.

use worldgen::Tile;

use super::field::{Field, ridges};
use super::ring::Ground;
use crate::picture::{Colour, Picture};

/// The most pixels to a tile, beyond which a tiny map gains nothing.
const LARGEST_SCALE: usize = 48;
const COASTLINE: Colour = Colour(0x3b_5560);
const SURF: Colour = Colour(0xc4_e4e0);
const SUNLIGHT: Colour = Colour(0xff_f8dc);
const SHADOW: Colour = Colour(0x2a_2a40);
const TOWN_RING: Colour = Colour(0x3a_2420);
/// What blank ground turns to as the height field rises under it.
const BARE_HEIGHTS: Colour = Colour(0x8a_4f22);

/// `ground`, enlarged by the largest whole number that keeps it within `side` pixels.
pub fn picture(ground: &Ground, side: usize) -> Picture {
    let scale = scale(ground.width, ground.height, side);
    let (width, height) = (ground.width * scale, ground.height * scale);
    let tiles: Vec<Tile> = (0..width * height)
        .map(|index| rounded_tile(ground, scale, index % width, index / width))
        .collect();
    let tile_at = |x: usize, y: usize| tiles[y * width + x];
    let offshore = Field::distances(width, height, |x, y| !tile_at(x, y).is_wet());
    let relief = Field::from_fn(ground.width, ground.height, |x, y| {
        f32::from(ground.relief(x, y)) / 255.0
    });
    let elevation = elevation(ground, &relief, scale);
    let shelf = width.min(height) as f32 / 14.0 + 4.0;

    let mut picture = Picture::from_fn(width, height, |x, y| {
        let (tile, distance) = (tile_at(x, y), offshore.at(x, y));
        if tile.is_wet() {
            return water(tile, distance, shelf, scale);
        }
        let base = match tile {
            Tile::Blank => bare(relief.sample(x, y, scale)),
            Tile::Town => colour(Tile::Sand),
            _ => colour(tile),
        };
        // Slopes that rise to the south-east face the light.
        let slope =
            elevation.at(x + 1, y + 1) - elevation.at(x.saturating_sub(1), y.saturating_sub(1));
        let light = slope / (1.0 + slope.abs());
        base.mix(SUNLIGHT, light * 0.6).mix(SHADOW, -light * 0.6)
    });
    for town in &ground.towns {
        let centre = [town.x, town.y].map(|tile| (tile as f32 + 0.5) * scale as f32);
        let radius = (scale as f32 * 0.3).max(4.0);
        disc(&mut picture, centre, radius, TOWN_RING);
        disc(&mut picture, centre, radius * 0.85, Colour::WHITE);
        disc(&mut picture, centre, radius * 0.6, colour(Tile::Town));
    }
    picture
}

/// Pixels to a tile in the [`picture`] of a map of this size.
pub fn scale(width: usize, height: usize, side: usize) -> usize {
    (side / width.max(height)).clamp(1, LARGEST_SCALE)
}

/// A tile's colour on level ground.
pub fn colour(tile: Tile) -> Colour {
    Colour(match tile {
        Tile::Blank => 0xec_e7d8,
        Tile::Ocean => 0x3f_7396,
        Tile::Shallows => 0x7f_b8c6,
        Tile::Water => 0x5c_a6cf,
        Tile::Sand => 0xe8_d7a2,
        Tile::Field => 0xd0_cb7c,
        Tile::Grassland => 0xa9_c07a,
        Tile::Trees => 0x76_a45e,
        Tile::Rainforest => 0x34_8559,
        Tile::WarmForest => 0x6b_9647,
        Tile::ColdForest => 0x55_8070,
        Tile::Mountain => 0x9f_8b76,
        Tile::Snow => 0xf2_f4f5,
        Tile::Lava => 0xe2_5422,
        Tile::Town => 0xc8_322d,
    })
}

/// The colour of ground that has a height, from 0 to 1, but no tile yet.
pub fn bare(relief: f32) -> Colour {
    colour(Tile::Blank).mix(BARE_HEIGHTS, relief.sqrt())
}

fn water(tile: Tile, distance: f32, shelf: f32, scale: usize) -> Colour {
    let nearness = (-distance / shelf).exp();
    let open = match tile {
        Tile::Ocean => colour(tile).mix(colour(Tile::Shallows), nearness * 0.7),
        _ => colour(tile).mix(SURF, (-distance * 4.0 / shelf).exp() * 0.5),
    };
    // A river one pixel wide would be all coastline.
    let is_narrow = tile == Tile::Water && scale < 4;
    let line = if is_narrow { 0.0 } else { 2.0 - distance };
    open.mix(COASTLINE, line * 0.75)
}

/// The height of every pixel, in pixels: the recipe's height field, raised and roughened by what
/// stands on it, so that maps made without a height field have relief too.
fn elevation(ground: &Ground, relief: &Field, scale: usize) -> Field {
    let per_tile = |value: fn(Tile) -> f32| {
        Field::from_fn(ground.width, ground.height, |x, y| value(ground.tile(x, y)))
    };
    let rise = per_tile(|tile| match tile {
        Tile::Snow | Tile::Lava => 1.0,
        Tile::Mountain => 0.6,
        _ if tile.is_wet() || tile == Tile::Blank => 0.0,
        _ => 0.1,
    });
    let crags = per_tile(|tile| match tile {
        Tile::Mountain | Tile::Snow | Tile::Lava => 1.0,
        Tile::Blank => 0.0,
        Tile::Sand | Tile::Field | Tile::Town => 0.06,
        _ => 0.16,
    });
    let canopy = per_tile(|tile| match tile {
        Tile::Trees | Tile::Rainforest | Tile::WarmForest | Tile::ColdForest => 1.0,
        _ => 0.0,
    });
    // Whole steps of height would show as terraces on a large map.
    let softness = ground.width.min(ground.height) / 120;
    let [relief, rise, crags] = [relief, &rise, &crags].map(|field| field.blurred(softness));
    let (width, height) = (ground.width * scale, ground.height * scale);
    let shorter = width.min(height) as f32;
    let ridge_length = (scale as f32 * 1.5).max(shorter / 24.0).max(8.0);
    Field::from_fn(width, height, |x, y| {
        let at = |field: &Field| field.sample(x, y, scale);
        at(&relief) * shorter * 0.06
            + at(&rise) * (scale as f32 * 0.6).max(3.0)
            + at(&crags) * ridges(x, y, ridge_length, 4) * ridge_length * 0.45
            + at(&canopy) * ridges(x, y, 3.0, 1) * 0.35
    })
}

/// The tile at a pixel, with corners rounded off: the four nearest tiles vote, first between
/// land and water and then among the winners.
fn rounded_tile(ground: &Ground, scale: usize, x: usize, y: usize) -> Tile {
    let voters = Field::neighbours(x, y, scale, (ground.width, ground.height))
        .map(|(x, y, weight)| (ground.tile(x, y), weight));
    let votes = |counts: &dyn Fn(Tile) -> bool| -> f32 {
        let voters = voters.iter().filter(|(tile, _)| counts(*tile));
        voters.map(|(_, weight)| weight).sum()
    };
    let is_wet = votes(&Tile::is_wet) > 0.5;
    (voters.iter().map(|&(tile, _)| tile))
        .filter(|tile| tile.is_wet() == is_wet)
        .max_by_key(|&tile| (votes(&|other| other == tile) * 1024.0) as u32)
        .unwrap_or(voters[0].0)
}

/// Paints a disc with a soft edge.
fn disc(picture: &mut Picture, [x, y]: [f32; 2], radius: f32, colour: Colour) {
    let span = |centre: f32, limit: usize| {
        (centre - radius - 1.0) as usize..limit.min((centre + radius + 2.0) as usize)
    };
    for row in span(y, picture.height()) {
        for column in span(x, picture.width()) {
            let distance = (column as f32 + 0.5 - x).hypot(row as f32 + 0.5 - y);
            let mixed = picture.row(row)[column].mix(colour, radius + 0.5 - distance);
            picture.set(column, row, mixed);
        }
    }
}
