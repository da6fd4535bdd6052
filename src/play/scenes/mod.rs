//! The scenes that are seen from the side: settling into a town, entering a region, and a story's theatre.

pub mod arrival;
pub mod panorama;
pub mod signposts;
pub mod theatre;
mod town;

use gfx::terrain::Landscape;
use gfx::{Canvas, Image, Ink, MAP_AREA, Point, art, point, rect};

/// The row at which the horizon's picture starts.
const HORIZON_TOP: i32 = 58;

/// A sky with its clouds, and a landscape. It is as wide as the map.
struct Distance {
    landscape: Landscape,
    /// Its west edge on the screen, and the pixels by which the landscape has moved west.
    left: i32,
    west: i32,
    hour: Hour,
    /// It places the clouds.
    chance: u32,
}

/// The cells of the sky.
#[derive(Clone, Copy)]
enum Hour {
    Day,
    Dusk,
    Night,
}

impl Distance {
    /// The clouds drift with the `tick`.
    fn draw(self, canvas: &mut Canvas, tick: i32) {
        let Self { landscape, left, west, hour, chance } = self;
        let ground = if landscape == Landscape::Sea { Ink::Black } else { Ink::White };
        canvas.fill(rect(left, 0, MAP_AREA.width(), MAP_AREA.height()), ground);
        canvas.within(rect(left, 0, MAP_AREA.width(), HORIZON_TOP + 84), |canvas| {
            canvas.image(&art::SKY[hour as usize], point(left, 0));
        });
        for (number, cloud) in (0..).zip(&art::SKY_CLOUD).skip(chance as usize / 8 % 2) {
            let east = (chance >> 8) as i32 % 416 + 150 * number + tick / (3 + number);
            canvas.image(cloud, point(left + east % 416 - cloud.width(), 22 + 17 * number));
        }
        draw_band(canvas, &art::HORIZON[landscape as usize], point(left, HORIZON_TOP), west);
    }
}

impl Hour {
    const fn of(chance: u32) -> Self {
        match chance % 6 {
            ..3 => Self::Day,
            3 | 4 => Self::Dusk,
            _ => Self::Night,
        }
    }
}

/// Draws a picture that repeats sideways from a `corner`, moved `west` by so many pixels.
fn draw_band(canvas: &mut Canvas, band: &Image, corner: Point, west: i32) {
    let left = corner.x - west.rem_euclid(band.width());
    canvas.image(band, point(left, corner.y));
    canvas.image(band, point(left + band.width(), corner.y));
}
