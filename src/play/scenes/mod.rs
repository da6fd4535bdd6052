//! The two scenes that are seen from the side: settling into a town, and entering a region.

pub mod arrival;
pub mod panorama;
pub mod signposts;

use gfx::terrain::Landscape;
use gfx::{Canvas, Image, Ink, MAP_AREA, art, point};

/// Paints a sky, its clouds and a `landscape` whose horizon starts at the row `top` and has moved
/// `west` by so many pixels. `chance` picks the hour, and the clouds drift with the `tick`.
fn draw_distance(
    canvas: &mut Canvas,
    landscape: Landscape,
    top: i32,
    west: i32,
    chance: u32,
    tick: i32,
) {
    canvas.fill(MAP_AREA, if landscape == Landscape::Sea { Ink::Black } else { Ink::White });
    let sky = &art::SKY[[0, 0, 0, 1, 1, 2][chance as usize % 6]];
    canvas
        .within(gfx::rect(0, 0, MAP_AREA.max.x, top + 84), |canvas| canvas.image(sky, point(0, 0)));
    for (number, cloud) in (0..).zip(&art::SKY_CLOUD).skip(chance as usize / 8 % 2) {
        let east = (chance >> 8) as i32 % 416 + 150 * number + tick / (3 + number);
        canvas.image(cloud, point(east % 416 - cloud.width(), 22 + 17 * number));
    }
    draw_band(canvas, &art::HORIZON[landscape as usize], top, west);
}

/// Draws a picture that repeats sideways from the row `top`, moved `west` by so many pixels.
fn draw_band(canvas: &mut Canvas, band: &Image, top: i32, west: i32) {
    let left = -west.rem_euclid(band.width());
    canvas.image(band, point(left, top));
    canvas.image(band, point(left + band.width(), top));
}
