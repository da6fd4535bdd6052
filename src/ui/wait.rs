//! Long work on a screen that is drawn whole, which cannot be done in the same frame.

use gfx::{Canvas, Point, rect};

use super::{Pen, airmail, gauge};

/// Frames of work between two drawings.
const WORKING_FRAMES: u8 = 5;

/// Sets aside a frame now and then to show how the work is going.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Wait(u8);

impl Wait {
    pub const fn new() -> Self {
        Self(0)
    }

    /// Counts a frame, and tells whether it is one for drawing.
    pub fn tick(&mut self) -> bool {
        self.0 = if self.is_drawing() { 1 } else { self.0 + 1 };
        self.is_drawing()
    }

    pub fn is_drawing(self) -> bool {
        self.0 > WORKING_FRAMES
    }
}

/// A card that names the work, with a bar that is `thousandths` full and a line beneath.
pub fn waiting_card(canvas: &mut Canvas, centre: Point, work: &str, thousandths: u32, note: &str) {
    airmail(canvas, rect(centre.x - 112, centre.y - 48, 224, 96));
    Pen::BODY.centred(canvas, work, centre.x, centre.y - 18);
    gauge(canvas, rect(centre.x - 90, centre.y - 8, 180, 16), thousandths, 1000);
    Pen::SMALL.centred(canvas, note, centre.x, centre.y + 29);
}
