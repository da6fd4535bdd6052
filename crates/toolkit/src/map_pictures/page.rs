//! The colours, margins and captions that all map pictures share.

use gfx::Font;

use crate::picture::{Colour, Picture};

/// The page behind the maps.
pub const PAPER: Colour = Colour(0xf4_f1e8);
/// Headings and captions.
pub const INK: Colour = Colour(0x32_2f27);
/// The yellow of towns and their tags.
pub const TOWN_YELLOW: Colour = Colour(0xff_c833);
/// The second part of a heading or caption.
const FAINT_INK: Colour = Colour(0x85_7f70);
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
