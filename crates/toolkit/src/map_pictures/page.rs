//! The colours, margins and captions that all map pictures share.

use gfx::Font;

use crate::picture::{Colour, Picture, Serif};

/// The page behind the maps.
pub const PAPER: Colour = Colour(0xf4_f1e8);
/// Headings and captions.
pub const INK: Colour = Colour(0x32_2f27);
/// The yellow of towns and their tags.
pub const TOWN_YELLOW: Colour = Colour(0xff_c833);
/// The second part of a heading or caption.
pub const FAINT_INK: Colour = Colour(0x85_7f70);
/// Pixels round the page and between maps.
pub const MARGIN: usize = 12;
/// The height of a line of [`Font::Body`] with its spacing.
pub const CAPTION_HEIGHT: usize = 24;

/// Writes `strong` and then `faint`. If they do not fit, `faint` keeps up to half of `room`.
pub fn write_pair(
    page: &mut Picture,
    font: Font,
    [strong, faint]: [&str; 2],
    (left, top): (usize, usize),
    room: usize,
) {
    let gap = if strong.is_empty() { 0 } else { MARGIN * 2 / 3 };
    let kept_back = (font.width(faint) as usize + gap).min(room / 2);
    let middle = page.write(font, strong, (left, top), room - kept_back, INK) + gap;
    let room = (left + room).saturating_sub(middle);
    page.write(font, faint, (middle, top), room, FAINT_INK);
}

/// As [`write_pair`], in the serif that goes with terrain, at about the size of `font`.
pub fn write_serif_pair(
    page: &mut Picture,
    font: Font,
    [strong, faint]: [&str; 2],
    (left, top): (usize, usize),
    room: usize,
) {
    let (size, room) = (1.75 * font.cap_height() as f32, room as f32);
    let (left, middle) = (left as f32, top as f32 + font.line_height() as f32 / 2.0);
    let gap = if strong.is_empty() { 0.0 } else { size / 2.0 };
    let kept_back = (Serif::italic(size).line(faint).width + gap).min(room / 2.0);
    let strong = Serif::upright(size).line_within(strong, room - kept_back);
    let faint = Serif::italic(size).line_within(faint, room - strong.width - gap + 1.0);
    page.paint(&strong.at([left, middle]), INK, 1.0);
    page.paint(&faint.at([left + strong.width + gap, middle]), INK.mix(FAINT_INK, 0.5), 1.0);
}
