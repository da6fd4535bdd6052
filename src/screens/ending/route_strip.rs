//! The ring unrolled into a strip, with the player's route as a line and par's as dots. A round
//! shows the maps that were flown, each with how it ended.

use euclid::vec2;
use gfx::{Canvas, Font, Ink, Point, Rect, SCREEN, art, point, rect};
use rules::{Accuracy, MAP_WIDTH, Map, OutpostKind, Spot, TileSet, Verdict};

use crate::state::State;
use crate::ui::{self, Pen, text};

const TILE_PIXELS: i32 = 6;
const MAP_PIXELS: i32 = MAP_WIDTH as i32 * TILE_PIXELS;
/// A pale sea, on which black routes show.
const SEA: [u8; 8] = [0x77, 0xff, 0xdd, 0xff, 0x77, 0xff, 0xdd, 0xff];

/// The scroll at which the homecoming map is in view.
pub fn most_scroll(state: &State) -> i32 {
    (width(state) - SCREEN.width()).max(0)
}

/// Draws the strip with its top at row `top`.
pub fn draw(canvas: &mut Canvas, top: i32, scroll: i32, state: &State) {
    let world = &state.world;
    canvas.fill(rect(0, top - 2, SCREEN.width(), 2), Ink::Black);
    let margin = (SCREEN.width() - width(state)).max(0) / 2;
    for (place, leg) in (0..).zip(legs(state)) {
        let map = &world.maps[leg % world.maps.len()];
        let corner = point(margin + place * MAP_PIXELS - scroll, top + 2);
        if corner.x + MAP_PIXELS + TILE_PIXELS <= 0 || corner.x >= SCREEN.width() {
            continue;
        }
        draw_sea(canvas, map, corner);
        let centre =
            |spot: Spot| corner + vec2(spot.x() as i32, spot.y() as i32) * TILE_PIXELS + vec2(2, 2);
        // Home's outposts are shown once, though home is at both ends.
        let outposts = (leg < world.maps.len()).then(|| &world.maps[leg].outposts);
        for (number, outpost) in outposts.into_iter().flatten().enumerate() {
            let is_served = state.voyage.airdrops.served[leg][number] != Accuracy::Miss;
            draw_outpost(canvas, outpost.kind(map), centre(outpost.spot), is_served);
        }
        for_each_link(&state.par_track.legs[leg], corner, |from, to| {
            canvas.fill(rect(from.x + 3, from.y + 3, 3, 3), Ink::Black);
            canvas.fill(rect(to.x + 3, to.y + 3, 3, 3), Ink::Black);
        });
        for_each_link(&state.voyage.track.legs[leg], corner, |from, to| {
            canvas.fill(rect(from.x, from.y, to.x - from.x + 2, to.y - from.y + 2), Ink::Black);
        });
        for town in &map.towns {
            canvas.disc(centre(town.spot), 4, Ink::Black);
            canvas.disc(centre(town.spot), 2, Ink::White);
        }
        if let (Some(verdict), 1..) = (state.voyage.ledger.verdicts[leg], leg) {
            draw_verdict(canvas, verdict, leg as u8, corner, state);
        }
    }
}

/// A sample of each route's style.
pub fn draw_key(canvas: &mut Canvas, player: Point, par: Point, ink: Ink) {
    canvas.fill(rect(player.x, player.y, 22, 2), ink);
    (0..4).for_each(|dot| canvas.fill(rect(par.x + dot * TILE_PIXELS, par.y, 3, 3), ink));
}

/// The legs that it shows.
fn legs(State { world, voyage, .. }: &State) -> impl Iterator<Item = usize> {
    (0..=world.maps.len()).filter(|&leg| {
        let is_home = leg == world.maps.len() && !voyage.is_lost(world);
        !world.rules.is_round || is_home || voyage.ledger.verdicts[leg].is_some()
    })
}

fn width(state: &State) -> i32 {
    legs(state).count() as i32 * MAP_PIXELS
}

/// Labels the map at `corner` with the postage that was earned there, of what was asked.
fn draw_verdict(canvas: &mut Canvas, verdict: Verdict, leg: u8, corner: Point, state: &State) {
    let words =
        text!("{}/{}", state.voyage.ledger.postage[usize::from(leg)], state.world.contract(leg));
    let label = rect(corner.x, corner.y - 2, 30 + Font::Small.width(&words), 21);
    canvas.fill(rect(corner.x, corner.y - 2, 1, 94), Ink::Black);
    let (ink, sign) =
        (ui::button(canvas, label, verdict != Verdict::Met), ui::verdict_sign(verdict));
    canvas.stencil(sign, sign.corner(label.min + vec2(13, 10)), ink);
    Pen::SMALL.inked(ink).left(canvas, &words, label.min.x + 24, label.max.y - 5);
}

/// One that has had its packet is on black.
fn draw_outpost(canvas: &mut Canvas, kind: OutpostKind, centre: Point, is_served: bool) {
    let paper = if is_served { Ink::Black } else { Ink::White };
    canvas.round_rect(Rect::new(centre, centre + vec2(1, 1)).inflate(8, 8), 4, paper);
    let sign = &art::OUTPOST_SMALL[kind as usize];
    canvas.stencil(sign, sign.corner(centre), paper.opposite());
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
