//! The join between two maps as one slides after the other.

use gfx::{Canvas, Ink, rect};
use rules::{MAP_WIDTH, Map};

use crate::play::marks::MAP_AREA;

/// Blocks of black and white, as on the border of a chart.
const BORDER: [u8; 8] = [0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0];

/// Draws a border at `x` if land meets water there, which would pass for a dead straight coast.
pub fn draw(canvas: &mut Canvas, [west, east]: [&Map; 2], x: i32) {
    let mut rows = west.tiles.iter().zip(&east.tiles);
    if rows.all(|(west, east)| west[MAP_WIDTH - 1].is_wet() == east[0].is_wet()) {
        return;
    }
    let band = |half: i32| rect(x - half, 0, 2 * half, MAP_AREA.height());
    canvas.fill(band(3), Ink::White);
    canvas.fill(band(2), Ink::Black);
    canvas.fill_pattern(band(1), &BORDER);
}
