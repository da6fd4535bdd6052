//! A whole map in a few pixels a tile.

use rules::{MAP_HEIGHT, MAP_WIDTH, Map, Sky, Spot, Tile};

use super::weather::art_for;
use crate::{Canvas, Ink, Point, art, point, rect};

/// The largest scale, at which a row of pixels still fits in a `u128`.
const MAX_TILE_PIXELS: usize = 6;
/// The scale of a thumbnail.
const THUMBNAIL_PIXELS: i32 = 4;

type Tiles = [[Tile; MAP_WIDTH]; MAP_HEIGHT];

/// Paints `map` from `at` with 1 to 6 pixels a tile: land white and water black. From 3 pixels
/// up, coasts are rounded and towns are marked.
pub fn paint_miniature(canvas: &mut Canvas, map: &Map, at: Point, tile_pixels: i32) {
    let size = tile_pixels.clamp(1, MAX_TILE_PIXELS as i32);
    paint_ground(canvas, &map.tiles, at, size);
    if size >= 3 {
        map.towns.iter().for_each(|town| paint_town(canvas, town.spot, at, size));
    }
}

/// Paints a miniature of 80 by 60 pixels that also shows the high ground and the weather.
pub fn paint_thumbnail(canvas: &mut Canvas, tiles: &Tiles, sky: &Sky, at: Point) {
    paint_ground(canvas, tiles, at, THUMBNAIL_PIXELS);
    let tile = |spot: Spot| tiles[spot.y()][spot.x()];
    let corner =
        |spot: Spot| point(spot.x() as i32, spot.y() as i32) * THUMBNAIL_PIXELS + at.to_vector();
    for spot in Spot::all() {
        let peak = tile(spot).is_high_ground().then_some(&art::THUMBNAIL_PEAK);
        for mark in peak.into_iter().chain(art_for(sky.at(spot), &art::THUMBNAIL_WEATHER)) {
            canvas.image(mark, corner(spot));
        }
    }
    for middle in Spot::all().filter(|&spot| tile(spot) == Tile::Town).map(corner) {
        canvas.round_rect(rect(middle.x - 2, middle.y - 2, 8, 8), 3, Ink::White);
        canvas.round_rect(rect(middle.x - 1, middle.y - 1, 6, 6), 2, Ink::Black);
    }
}

fn paint_ground(canvas: &mut Canvas, tiles: &Tiles, at: Point, size: i32) {
    let detailed = size >= 3;
    let width = size * MAP_WIDTH as i32;
    let (mut above, mut here) = (0, land(&tiles[0], size));
    for y in 0..MAP_HEIGHT {
        let below = tiles.get(y + 1).map_or(0, |row| land(row, size));
        let mut lines = [words(here); MAX_TILE_PIXELS];
        if detailed {
            // A pixel goes where water lies both beside it and above or below it.
            let inland = here << 1 & here >> 1;
            lines[0] = words(here & (inland | above));
            lines[size as usize - 1] = words(here & (inland | below));
        }
        for (word, left) in (0..width).step_by(32).enumerate() {
            let area = rect(at.x + left, at.y + y as i32 * size, (width - left).min(32), size);
            canvas.strip(area, |line| (u32::MAX, lines[line][word]));
        }
        (above, here) = (here, below);
    }
}

fn paint_town(canvas: &mut Canvas, spot: Spot, at: Point, size: i32) {
    let tile = rect(at.x + spot.x() as i32 * size, at.y + spot.y() as i32 * size, size, size);
    // The white rim keeps a town on the coast from passing for a bay.
    canvas.fill(tile.inflate(size % 2, size % 2), Ink::White);
    canvas.fill(tile.inflate(size % 2 - 1, size % 2 - 1), Ink::Black);
}

/// A row of tiles as a row of pixels, leftmost in the top bit, with 1 for land.
fn land(tiles: &[Tile; MAP_WIDTH], size: i32) -> u128 {
    // Five tiles fit in a word, which spares most of the costly wide shifts.
    let (mut pixels, solid) = (0, (1 << size) - 1);
    for five in tiles.as_chunks::<5>().0 {
        let mut word = 0_u32;
        for tile in five {
            word = word << size | u32::from(!tile.is_wet());
        }
        // The product widens each tile's one bit to `size` bits.
        pixels = pixels << (5 * size) | u128::from(word * solid);
    }
    pixels << (128 - MAP_WIDTH as i32 * size)
}

#[inline(always)]
fn words(pixels: u128) -> [u32; 4] {
    [(pixels >> 96) as u32, (pixels >> 64) as u32, (pixels >> 32) as u32, pixels as u32]
}
