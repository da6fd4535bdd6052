//! The ghost of another flight. It is white, with a face, an empty basket and no shadow, so it is never taken for the
//! player's balloon.

use euclid::default::Vector2D;
use euclid::vec2;
use gfx::terrain::{Lens, Scale};
use gfx::{Canvas, Point, art};
use rules::Place;

use crate::play::STEP_FRAMES;
use crate::play::race::Sighting;

/// How far the dots of its route are from the middles of their tiles, so that a line does not hide them.
pub const SIDESTEP: Vector2D<i32> = vec2(5, 5);
/// The frames for which its hem keeps each shape.
const FLUTTER_FRAMES: u32 = 10;

/// Draws it over the land, in a frame of the `clock`.
pub fn draw(canvas: &mut Canvas, Sighting { from, to, tick }: Sighting, lens: Lens, clock: u32) {
    let (start, end) = (middle(from, lens), middle(to, lens));
    let cells = if lens.scale == Scale::Close { &art::CLOSE_GHOST } else { &art::GHOST };
    let cell = &cells[(clock / FLUTTER_FRAMES) as usize % cells.len()];
    canvas.image_centred(cell, start + (end - start) * tick / STEP_FRAMES);
}

/// Draws it at rest on a chart.
pub fn draw_on_chart(canvas: &mut Canvas, place: Place) {
    canvas.image_centred(&art::GHOST[0], middle(place, Lens::WHOLE));
}

/// It floats higher in a higher layer, and a little to one side, so that a balloon on the same tile
/// does not hide it.
fn middle(place: Place, lens: Lens) -> Point {
    let tile = lens.scale.tile();
    lens.centre_of(place.aloft.spot) - vec2(3 * tile / 8, tile * (4 + place.aloft.layer as i32) / 8)
}
