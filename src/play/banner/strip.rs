//! The strip on which the banner's words are written.

use gfx::{Canvas, Font, Ink, Rect};

use crate::play::marks::{MAP_AREA, edge_places};
use crate::ui::Pen;

/// The banner is little taller than the sea border, where no town stands.
pub const BANNER_HEIGHT: i32 = 18;
/// Where a banner of these `words` may stand.
pub fn places(words: &str) -> [Rect; 6] {
    edge_places((Font::Body.width(words) + 12).min(MAP_AREA.width()), BANNER_HEIGHT, 0)
}

/// Where a banner may stand whose `words` may take two rows, which are made about equal.
pub fn wrapped_places(words: &str) -> [Rect; 6] {
    match Font::Body.width(words) + 12 {
        width if width <= MAP_AREA.width() => places(words),
        width => edge_places((width * 2 / 3).min(MAP_AREA.width()), 2 * BANNER_HEIGHT, 0),
    }
}

/// Draws `words` on a banner that fills `area`.
pub fn draw(canvas: &mut Canvas, words: &str, area: Rect) {
    canvas.fill(area, Ink::Black);
    canvas.fill(area.inflate(-1, -1), Ink::White);
    let (pen, middle) = (Pen::BODY.within(area.width() - 4), area.center().x);
    let is_tall = area.height() > BANNER_HEIGHT;
    let first = is_tall.then(|| Font::Body.wrap(words, area.width() - 12).next()).flatten();
    let (first, rest) = words.split_at(first.map_or(words.len(), str::len));
    pen.centred(canvas, first, middle, area.min.y + 14);
    pen.centred(canvas, rest.trim_start(), middle, area.max.y - 5);
}
