//! The small square picture on a postage stamp.

use super::{Canvas, Point, rect};

/// A word for each row, leftmost pixel in the top bit, and 1 for white.
pub struct Vignette(pub [u32; Vignette::SIDE as usize]);

impl Vignette {
    /// Its width and height in pixels.
    pub const SIDE: i32 = 32;
}

impl Canvas<'_> {
    /// Draws `vignette` with its top left corner at `at`.
    pub fn vignette(&mut self, vignette: &Vignette, at: Point) {
        let area = rect(at.x, at.y, Vignette::SIDE, Vignette::SIDE);
        self.strip(area, |row| (u32::MAX, vignette.0[row]));
    }

    /// Draws `vignette` at twice its size, with its top left corner at `at`.
    pub fn vignette_doubled(&mut self, vignette: &Vignette, at: Point) {
        for (left, shift) in [(at.x, 16), (at.x + Vignette::SIDE, 0)] {
            let area = rect(left, at.y, Vignette::SIDE, 2 * Vignette::SIDE);
            self.strip(area, |row| (u32::MAX, doubled((vignette.0[row / 2] >> shift) as u16)));
        }
    }
}

/// Each of the `pixels` twice.
fn doubled(pixels: u16) -> u32 {
    let mut spread = u32::from(pixels);
    for (shift, mask) in [(8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)] {
        spread = (spread | spread << shift) & mask;
    }
    spread | spread << 1
}
