//! Terrain of any size in colour, with shaded relief, lit from the north-west.

use rules::{MAP_WIDTH, Tile};

use super::grid::{Grid, noise, ridges};
use super::name_tags;
use crate::picture::{Colour, Picture};
use crate::ring::RingMap;

const COASTLINE: Colour = Colour(0x3b_5560);
const SURF: Colour = Colour(0xc4_e4e0);
const SUNLIGHT: Colour = Colour(0xff_f8dc);
const SHADOW: Colour = Colour(0x2a_2a40);
const TOWN_RING: Colour = Colour(0x3a_2420);
/// The colour of blank ground at the top of the height field.
const BARE_HEIGHTS: Colour = Colour(0x8a_4f22);

/// `map` with its names, enlarged by the largest whole number that keeps it within `side` pixels.
pub fn picture(map: &RingMap, side: usize) -> Picture {
    let scale = scale(map.width, map.height, side);
    let (width, height) = (map.width * scale, map.height * scale);
    let tiles: Vec<Tile> = (0..width * height)
        .map(|index| rounded_tile(map, scale, index % width, index / width))
        .collect();
    let tile_at = |x: usize, y: usize| tiles[y * width + x];
    let offshore = Grid::distances(width, height, |x, y| !tile_at(x, y).is_wet());
    let relief = Grid::from_fn(map.width, map.height, |x, y| f32::from(map.relief(x, y)) / 255.0);
    let elevation = elevation(map, &relief, scale);
    let shelf = width.min(height) / 14 + 4;
    let nearness = Grid::from_fn(width, height, |x, y| (-offshore.at(x, y) / shelf as f32).exp())
        .blurred(shelf / 4);

    let mut picture = Picture::from_fn(width, height, |x, y| {
        let tile = tile_at(x, y);
        if tile.is_wet() {
            return water(tile, offshore.at(x, y), nearness.at(x, y), scale);
        }
        let base = match tile {
            Tile::Blank => height_colour(relief.sample(x, y, scale)),
            Tile::Town => tile_colour(Tile::Sand),
            _ => tile_colour(tile),
        };
        // Slopes that rise to the south-east face the light.
        let slope =
            elevation.at(x + 1, y + 1) - elevation.at(x.saturating_sub(1), y.saturating_sub(1));
        let light = slope / (1.0 + slope.abs());
        base.mix(SUNLIGHT, light * 0.4).mix(SHADOW, -light * 0.55)
    });
    for town in &map.towns {
        let centre = [town.x, town.y].map(|tile| (tile as f32 + 0.5) * scale as f32);
        let radius = (scale as f32 * 0.3).max(4.0);
        disc(&mut picture, centre, radius, TOWN_RING);
        disc(&mut picture, centre, radius * 0.85, Colour::WHITE);
        disc(&mut picture, centre, radius * 0.6, tile_colour(Tile::Town));
    }
    name_tags::draw(&mut picture, map);
    picture
}

/// Pixels to a tile in the [`picture`] of a map of this size. Every map that could be flown gets
/// the same scale, so that they can be compared.
pub fn scale(width: usize, height: usize, side: usize) -> usize {
    (side / width.max(height).max(MAP_WIDTH)).max(1)
}

/// A tile's colour on level ground.
pub fn tile_colour(tile: Tile) -> Colour {
    Colour(tile.colour())
}

/// The colour of ground that has a height, from 0 to 1, but no tile yet.
pub fn height_colour(relief: f32) -> Colour {
    tile_colour(Tile::Blank).mix(BARE_HEIGHTS, relief.sqrt())
}

/// Water `distance` pixels from land. `nearness` falls from 1 at the coast to 0 in the open sea.
fn water(tile: Tile, distance: f32, nearness: f32, scale: usize) -> Colour {
    let open = match tile {
        Tile::Ocean => tile_colour(tile).mix(tile_colour(Tile::Shallows), nearness * 0.7),
        _ => tile_colour(tile).mix(SURF, nearness.powi(4) * 0.5),
    };
    // A river one pixel wide would be all coastline.
    let is_narrow = tile == Tile::Water && scale < 4;
    let line = if is_narrow { 0.0 } else { 2.0 - distance };
    open.mix(COASTLINE, line * 0.75)
}

/// The height of every pixel, in pixels: the recipe's height field, raised and roughened by what
/// stands on it, so that maps made without a height field have relief too.
fn elevation(map: &RingMap, relief: &Grid, scale: usize) -> Grid {
    let per_tile =
        |value: fn(Tile) -> f32| Grid::from_fn(map.width, map.height, |x, y| value(map.tile(x, y)));
    let rise = per_tile(|tile| match tile {
        Tile::Snow | Tile::Lava => 1.0,
        Tile::Mountain => 0.6,
        _ if tile.is_wet() || tile == Tile::Blank => 0.0,
        _ => 0.1,
    });
    let roughness = per_tile(|tile| match tile {
        _ if tile.is_high_ground() => 1.0,
        Tile::Blank => 0.0,
        Tile::Sand | Tile::Field | Tile::Town => 0.06,
        _ => 0.16,
    });
    let canopy = per_tile(|tile| tile.is_wooded().into());
    let (width, height) = (map.width * scale, map.height * scale);
    let shorter = width.min(height) as f32;
    let body = Grid::from_fn(width, height, |x, y| {
        relief.sample(x, y, scale) * shorter * 0.05
            + rise.sample(x, y, scale) * (scale as f32 * 0.7).max(4.0)
    });
    // Without the blur, the tiles and the whole steps of height would show as terraces.
    let softness = (scale / 2).max(1);
    let body = body.blurred(softness).blurred(softness);
    let ridge_length = (scale as f32 * 1.5).max(shorter / 24.0).max(8.0);
    Grid::from_fn(width, height, |x, y| {
        body.at(x, y)
            + roughness.sample(x, y, scale) * ridges(x, y, ridge_length, 4) * ridge_length * 0.4
            + canopy.sample(x, y, scale) * ridges(x, y, 3.0, 1) * 0.45
    })
}

/// The tile at a pixel, with uneven edges and rounded corners. The four nearest tiles are
/// weighed, first to choose land or water, and then to choose a tile of that kind.
fn rounded_tile(map: &RingMap, scale: usize, x: usize, y: usize) -> Tile {
    // The offset is under a quarter of a tile, so each tile's middle keeps its own kind.
    let jitter = |along: usize, across: usize| {
        let [along, across] = [along, across].map(|pixel| pixel as f32 / scale as f32);
        let offset =
            noise(along * 1.3, across * 1.3) * 0.7 + noise(across * 3.7, along * 3.7) * 0.3;
        ((offset - 0.5) * 0.48 * scale as f32).round() as isize
    };
    let (x, y) = (
        (x.saturating_add_signed(jitter(x, y))).min(map.width * scale - 1),
        (y.saturating_add_signed(jitter(y + 99 * scale, x))).min(map.height * scale - 1),
    );
    let neighbours = Grid::neighbours(x, y, scale, (map.width, map.height))
        .map(|(x, y, weight)| (map.tile(x, y), weight));
    let weight_of = |counts: &dyn Fn(Tile) -> bool| -> f32 {
        let neighbours = neighbours.iter().filter(|(tile, _)| counts(*tile));
        neighbours.map(|(_, weight)| weight).sum()
    };
    let is_wet = weight_of(&Tile::is_wet) > 0.5;
    (neighbours.iter().map(|&(tile, _)| tile))
        .filter(|tile| tile.is_wet() == is_wet)
        .max_by_key(|&tile| (weight_of(&|other| other == tile) * 1024.0) as u32)
        .unwrap_or(neighbours[0].0)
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
