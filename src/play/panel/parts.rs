//! The panel's three storeys, and the lines of figures in the top and bottom ones.

use gfx::{Canvas, Ink, Rect, rect};

use crate::ui::{Pen, text};

pub const TOP: Rect = rect(320, 0, 80, 62);
pub const MIDDLE_STOREY: Rect = rect(320, 62, 80, 97);
pub const BOTTOM: Rect = rect(320, 159, 80, 81);
pub const LEFT: i32 = 324;
pub const RIGHT: i32 = 398;
pub const MIDDLE: i32 = 361;
/// The baselines of the top storey's lines, and of the bottom one's.
pub const TOP_LINES: [i32; 3] = [17, 36, 55];
pub const LINES: [i32; 5] = [173, 189, 205, 221, 237];

/// A line with a name at its left and a number at its right.
pub fn draw_figure(canvas: &mut Canvas, name: &str, figure: u32, baseline: i32, ink: Ink) {
    Pen::SMALL.inked(ink).left(canvas, name, LEFT, baseline);
    Pen::SMALL.inked(ink).right(canvas, &text!("{figure}"), RIGHT, baseline);
}

/// Blackens the line at `baseline` if it is `alarming`. Returns the ink that shows there.
pub fn alarm(canvas: &mut Canvas, baseline: i32, alarming: bool) -> Ink {
    if alarming {
        canvas.round_rect(rect(LEFT - 2, baseline - 13, RIGHT - LEFT + 4, 16), 3, Ink::Black);
    }
    if alarming { Ink::White } else { Ink::Black }
}

/// Writes `words` in the middle of a line, on black if they are `alarming`.
pub fn draw_news(canvas: &mut Canvas, words: &str, baseline: i32, alarming: bool) {
    let ink = alarm(canvas, baseline, alarming);
    Pen::SMALL.inked(ink).centred(canvas, words, MIDDLE, baseline);
}
