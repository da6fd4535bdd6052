//! What the menus are dressed in: backdrops, postage stamps and luggage labels.

use euclid::vec2;
use gfx::{Canvas, Frame, Image, Ink, Point, art};

use super::Pen;

const FOOT_BASELINE: i32 = 235;
/// Where a label's words begin, past its eyelet, and how wide they may be.
const LABEL_INDENT: i32 = 26;
pub const LABEL_TEXT_WIDTH: i32 = 126;

/// Clears the screen to a heading in the night sky and button prompts on the sea, with y 36 to 216
/// white between. The heading has 270 pixels.
pub fn menu_page(canvas: &mut Canvas, heading: &str, prompts: &str) {
    menu_page_on(canvas, &art::MENU, heading, prompts);
}

/// Clears the screen to `backdrop`, and writes a heading and button prompts where that is black.
pub fn menu_page_on(canvas: &mut Canvas, backdrop: &Frame, heading: &str, prompts: &str) {
    canvas.backdrop(backdrop);
    Pen::LARGE.inked(Ink::White).left(canvas, heading, 12, 23);
    Pen::BODY.inked(Ink::White).right(canvas, prompts, 388, FOOT_BASELINE);
}

/// A few words to the left of the prompts.
pub fn footnote(canvas: &mut Canvas, note: &str) {
    Pen::SMALL.inked(Ink::White).left(canvas, note, 10, FOOT_BASELINE);
}

/// `picture` with its corner at `at`, in the middle of a perforated `mount`.
pub fn postage_stamp(canvas: &mut Canvas, mount: &Image, picture: &Image, at: Point) {
    // The mount's shadow falls to the lower right.
    let margin = vec2(mount.width() - picture.width(), mount.height() - picture.height()) / 2;
    canvas.image(mount, at - margin + vec2(1, 1));
    canvas.image(picture, at);
}

/// A luggage label on its string, which is black if `chosen`.
pub fn luggage_label(canvas: &mut Canvas, pen: Pen, words: &str, at: Point, chosen: bool) {
    canvas.image(&art::LABEL[usize::from(chosen)], at);
    let pen = pen.within(LABEL_TEXT_WIDTH);
    let ink = if chosen { Ink::White } else { Ink::Black };
    pen.inked(ink).left(canvas, words, at.x + LABEL_INDENT, at.y + 19);
}
