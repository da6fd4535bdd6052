//! The ring unrolled into a strip, with the player's route as a line and par's as dots.

use worldgen::{MAP_WIDTH, Map, TileSet, World};

use crate::draw::{Canvas, Ink, Point, SCREEN, point, rect};
use crate::state::State;

const TILE_PIXELS: i32 = 6;
const MAP_PIXELS: i32 = MAP_WIDTH as i32 * TILE_PIXELS;
/// A pale sea, on which black routes show.
const SEA: [u8; 8] = [0x77, 0xff, 0xdd, 0xff, 0x77, 0xff, 0xdd, 0xff];

/// The scroll at which the homecoming map is in view.
pub fn most_scroll(world: &World) -> i32 {
    (width(world) - SCREEN.width()).max(0)
}

/// Draws the strip with its top at row `top`.
pub fn draw(canvas: &mut Canvas, top: i32, scroll: i32, state: &State) {
    let world = &state.world;
    canvas.fill(rect(0, top - 2, SCREEN.width(), 2), Ink::Black);
    let margin = (SCREEN.width() - width(world)).max(0) / 2;
    for (leg, map) in world.maps.iter().chain(world.maps.first()).enumerate() {
        let corner = point(margin + leg as i32 * MAP_PIXELS - scroll, top + 2);
        if corner.x + MAP_PIXELS + TILE_PIXELS <= 0 || corner.x >= SCREEN.width() {
            continue;
        }
        draw_sea(canvas, map, corner);
        for_each_link(&state.par_track.legs[leg], corner, |from, to| {
            canvas.fill(rect(from.x + 3, from.y + 3, 3, 3), Ink::Black);
            canvas.fill(rect(to.x + 3, to.y + 3, 3, 3), Ink::Black);
        });
        for_each_link(&state.voyage.track.legs[leg], corner, |from, to| {
            canvas.fill(rect(from.x, from.y, to.x - from.x + 2, to.y - from.y + 2), Ink::Black);
        });
        for town in &map.towns {
            let centre = point(
                corner.x + town.spot.x() as i32 * TILE_PIXELS + 2,
                corner.y + town.spot.y() as i32 * TILE_PIXELS + 2,
            );
            canvas.disc(centre, 4, Ink::Black);
            canvas.disc(centre, 2, Ink::White);
        }
    }
}

/// A sample of each route's style.
pub fn draw_key(canvas: &mut Canvas, player: Point, par: Point, ink: Ink) {
    canvas.fill(rect(player.x, player.y, 22, 2), ink);
    (0..4).for_each(|dot| canvas.fill(rect(par.x + dot * TILE_PIXELS, par.y, 3, 3), ink));
}

fn width(world: &World) -> i32 {
    (world.maps.len() as i32 + 1) * MAP_PIXELS
}

fn draw_sea(canvas: &mut Canvas, map: &Map, corner: Point) {
    for (y, row) in map.tiles.iter().enumerate() {
        let mut left = corner.x;
        for run in row.chunk_by(|one, other| one.is_wet() == other.is_wet()) {
            let width = run.len() as i32 * TILE_PIXELS;
            if run[0].is_wet() {
                canvas.fill_pattern(
                    rect(left, corner.y + y as i32 * TILE_PIXELS, width, TILE_PIXELS),
                    &SEA,
                );
            }
            left += width;
        }
    }
}

/// Calls `draw` with the corners of the two tiles of each link.
fn for_each_link([east, south]: &[TileSet; 2], corner: Point, mut draw: impl FnMut(Point, Point)) {
    for (links, (across, down)) in [(east, (TILE_PIXELS, 0)), (south, (0, TILE_PIXELS))] {
        for spot in links.spots() {
            let from = point(
                corner.x + spot.x() as i32 * TILE_PIXELS,
                corner.y + spot.y() as i32 * TILE_PIXELS,
            );
            draw(from, point(from.x + across, from.y + down));
        }
    }
}
