//! The front, where it is and where it will be, and the signs of a fork.

use gfx::terrain::{Lens, Scale};
use gfx::{Canvas, Font, Ink, Rect, art, point, rect};
use rules::{Front, FullWorld, Way};

use crate::play::STEP_FRAMES;
use crate::ui::{self, Pen, text};

/// The frames for which each cell of its rolling is shown.
const BEAT_FRAMES: usize = 6;
/// The lead at which its tag turns black.
const NEAR: u32 = 12;

/// How far from the map's west edge it is, so many `frames` of flight after the map was entered.
pub fn reach(front: Front, frames: i32, scale: Scale) -> i32 {
    let since_start = frames - i32::from(front.start) * STEP_FRAMES;
    // Its rain is hatched for the whole map, and would flash if it moved by odd pixels.
    (since_start * scale.tile()).div_euclid(i32::from(front.pace) * STEP_FRAMES) & !1
}

/// Draws it as far as its `reach`, at this frame of the `clock`.
pub fn draw(canvas: &mut Canvas, lens: Lens, reach: i32, clock: u32) {
    let (edges, bodies) = match lens.scale {
        Scale::Close => (&art::CLOSE_FRONT, &art::CLOSE_FRONT_BODY),
        Scale::Whole => (&art::FRONT, &art::FRONT_BODY),
    };
    let beat = clock as usize / BEAT_FRAMES % edges.len();
    let (view, size) = (canvas.clip(), point(edges[0].width(), edges[0].height()));
    let edge = lens.corner.x + reach - size.x * 3 / 4;
    let top = view.min.y - (view.min.y - lens.corner.y).rem_euclid(size.y);
    for y in (top..view.max.y).step_by(size.y as usize) {
        for x in (view.min.x - size.x..=edge).rev().step_by(size.x as usize) {
            canvas.image(if x == edge { &edges[beat] } else { &bodies[beat] }, point(x, y));
        }
    }
}

/// Draws the line that it will have come to at a later `reach`.
pub fn draw_line(canvas: &mut Canvas, lens: Lens, reach: i32) {
    let (view, line) = (canvas.clip(), &art::FRONT_LINE);
    let top = view.min.y - (view.min.y - lens.corner.y).rem_euclid(line.height());
    for y in (top..view.max.y).step_by(line.height() as usize).filter(|_| reach > 0) {
        canvas.image(line, point(lens.corner.x + reach - 3, y));
    }
}

/// The area of the tag for a `lead`, with its top at this row.
pub fn tag(lead: u32, top: i32) -> Rect {
    rect(-6, top, 34 + Font::Body.width(&text!("{lead}")), 23)
}

/// Says at the west edge in how many steps it would cover the balloon's column.
pub fn draw_tag(canvas: &mut Canvas, lead: u32, area: Rect) {
    let (words, top, is_near) = (text!("{lead}"), area.min.y, lead <= NEAR);
    let ink = if is_near { Ink::White } else { Ink::Black };
    canvas.round_rect(area.inflate(1, 1), 6, Ink::White);
    ui::button(canvas, area, is_near);
    canvas.stencil(&art::FRONT_SIGN, point(3, top + 3), ink);
    Pen::BODY.inked(ink).left(canvas, &words, 22, top + 17);
}

/// Marks where the east edge of this `leg` parts, if it does and that edge is in view, with what
/// each way offers. `drawn` is given the area of each sign.
pub fn draw_fork(
    canvas: &mut Canvas,
    world: &FullWorld,
    leg: u8,
    lens: Lens,
    mut drawn: impl FnMut(Rect),
) {
    let (legs, tile, view) = (world.next_legs(leg), lens.scale.tile(), canvas.clip());
    let parting = lens.show(point(lens.scale.extent().max.x, Way::PARTING as i32 * tile));
    if legs[0] == legs[1] || parting.x > view.max.x + 2 * tile {
        return;
    }
    let line = rect(parting.x - 3 * tile, parting.y - 1, 4 * tile, 2);
    canvas.fill(line.inflate(1, 2), Ink::White);
    canvas.fill(line, Ink::Black);
    // On the whole map they keep to the corners, where they hide the fewest winds.
    let apart = if lens.scale == Scale::Close { 5 * tile } else { view.height() };
    for (leg, side) in legs.into_iter().zip([-1, 1]) {
        let y = (parting.y + side * apart).clamp(view.min.y + 13, view.max.y - 13);
        let perk = world.maps[usize::from(leg)].terms.perk.filter(|_| (y - parting.y) * side > 13);
        if let Some(perk) = perk {
            let centre = point(view.max.x - 13, y);
            drawn(ui::badge(canvas, &art::PERK[ui::perk_cell(perk)], centre, Ink::Black));
        }
    }
}
