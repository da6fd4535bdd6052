//! The strip on which the banner's words are written.

use gfx::{Canvas, Font, Ink, MAP_AREA, Rect};

use crate::ui::{self, Pen};

/// The banner is little taller than the sea border, where no town stands.
const BANNER_HEIGHT: i32 = 18;
/// The widest row of words.
const WIDEST: i32 = MAP_AREA.max.x - 6;

/// Words in one row or two. News is black on white, and a tip is smaller, and white on black.
#[derive(Clone, Copy)]
pub struct Strip<'a> {
    rows: [&'a str; 2],
    is_tip: bool,
}

impl<'a> Strip<'a> {
    /// Parts `words` at their line break, or into about equal rows if they are too wide for one.
    pub fn of(words: &'a str, is_tip: bool) -> Self {
        let whole = Self { rows: [words, ""], is_tip };
        let (first, rest) = match (words.split_once('\n'), whole.width()) {
            (Some(rows), _) => rows,
            (None, ..=WIDEST) => return whole,
            (None, width) => {
                let first = whole.font().wrap(words, (width * 2 / 3).min(WIDEST)).next();
                words.split_at(first.map_or(words.len(), str::len))
            }
        };
        Self { rows: [first, rest.trim_start()], is_tip }
    }

    pub fn height(self) -> i32 {
        BANNER_HEIGHT + if self.is_tall() { self.font().line_height() - 1 } else { 0 }
    }

    /// Draws it along the foot of the map.
    pub fn draw_at_foot(self, canvas: &mut Canvas) {
        self.draw(canvas, ui::at_foot(self.height()));
    }

    /// Draws it to fill `area`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let (pen, ink, paper) = match self.is_tip {
            true => (Pen::SMALL, Ink::White, Ink::Black),
            false => (Pen::BODY, Ink::Black, Ink::White),
        };
        canvas.fill(area, ink);
        canvas.fill(area.inflate(-1, -1), paper);
        let (pen, middle) = (pen.inked(ink).within(area.width() - 4), area.center().x);
        pen.centred(canvas, self.rows[0], middle, area.min.y + 14 - i32::from(self.is_tip));
        pen.centred(canvas, self.rows[1], middle, area.max.y - 5);
    }

    pub(super) fn width(self) -> i32 {
        let [first, second] = self.rows.map(|row| self.font().width(row));
        first.max(second)
    }

    pub(super) const fn is_tall(self) -> bool {
        !self.rows[1].is_empty()
    }

    const fn font(self) -> Font {
        if self.is_tip { Font::Small } else { Font::Body }
    }
}
