//! The panel beside the map or the chart: one of several faces, and the lever's balloon.

mod basket;
pub mod charting;
pub mod flying;
pub mod offer;
pub mod parts;
pub mod race;
pub mod round;
pub mod sky;
pub mod small_map;

use gfx::{Canvas, Ink, Rect, rect};

/// All of the panel.
pub const PANEL: Rect = rect(320, 0, 80, 240);

/// A part of the panel, and what it last showed. A `Face` is all that decides how it looks.
pub struct Part<Face> {
    area: Rect,
    face: Option<Face>,
}

impl<Face: Copy + PartialEq> Part<Face> {
    pub const fn new(area: Rect) -> Self {
        Self { area, face: None }
    }

    /// Has it drawn afresh.
    pub const fn forget(&mut self) {
        self.face = None;
    }

    /// Clears it and has it drawn by `draw`, unless it has the face that is `wanted` already.
    pub fn show(&mut self, canvas: &mut Canvas, wanted: Face, draw: impl FnOnce(&mut Canvas)) {
        if self.face.replace(wanted) != Some(wanted) {
            canvas.within(self.area, |canvas| {
                canvas.fill(PANEL, Ink::White);
                canvas.fill(rect(PANEL.min.x, 0, 1, PANEL.height()), Ink::Black);
                draw(canvas);
            });
        }
    }
}
