//! The panel beside the map or the chart: one of several faces, and the lever's pointer.

mod basket;
pub mod charting;
pub mod flying;
pub mod parts;

use gfx::{Canvas, Frame, Ink, Rect, SCREEN, rect};
use rules::Layer;

use super::controls::lever::{Lever, NOTCH_DEGREES};
use parts::{BOX_PITCH, FACE, box_of};

/// The strip in which the lever's pointer moves.
const GUTTER: Rect = rect(320, 0, 7, 240);

/// What the panel last showed. A `Face` is all that decides how its face looks.
pub struct Panel<Face> {
    face: Option<Face>,
    /// Where a face is drawn whole, so that only the rows that differ need be sent.
    page: Frame,
    /// Where the pointer is, which is off the screen if there is none.
    pointer: Option<i32>,
}

impl<Face: Copy + PartialEq> Panel<Face> {
    pub const fn new() -> Self {
        Self { face: None, page: Frame::BLACK, pointer: None }
    }

    /// Has all of it drawn afresh.
    pub const fn forget(&mut self) {
        (self.face, self.pointer) = (None, None);
    }

    /// Has the face drawn by `draw`, unless it is the one `wanted` already.
    pub fn show(&mut self, canvas: &mut Canvas, wanted: Face, draw: impl FnOnce(&mut Canvas)) {
        if self.face.replace(wanted) != Some(wanted) {
            let whole = &mut Canvas::new(&mut self.page);
            whole.set_clip(FACE);
            whole.fill(FACE, Ink::White);
            draw(whole);
            canvas.set_clip(FACE);
            canvas.present(&self.page);
            canvas.set_clip(SCREEN);
        }
    }

    /// Moves the pointer to the `lever`, or takes it away.
    pub fn point(&mut self, canvas: &mut Canvas, lever: Option<Lever>) {
        let rise = |lever: Lever| lever.angle * BOX_PITCH / NOTCH_DEGREES;
        let y = lever.map_or(-10, |lever| box_of(Layer::Low).center().y - rise(lever));
        match self.pointer.replace(y) {
            Some(old) if old == y => return,
            Some(old) => canvas.fill(rect(GUTTER.min.x + 1, old - 5, 6, 11), Ink::White),
            None => {
                canvas.fill(GUTTER, Ink::White);
                canvas.fill(rect(GUTTER.min.x, 0, 1, 240), Ink::Black);
            }
        }
        (0..5).for_each(|step| {
            canvas.fill(rect(GUTTER.min.x + 1 + step, y - 5 + step, 1, 11 - 2 * step), Ink::Black)
        });
    }
}
