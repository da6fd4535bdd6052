//! A frame being drawn on: clipping, the record of touched rows, fills and copies.

use super::{Frame, ROW_WORDS, Rect, RowSet, SCREEN, point};
use core::ops::Range;

/// Draws on a [`Frame`] a word at a time, within a clip, and records which rows it touched.
pub struct Canvas<'a> {
    frame: &'a mut Frame,
    /// Always within the screen, so whatever lies in it can be indexed.
    clip: Rect,
    touched: RowSet,
}

/// One of the screen's two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// A 0 bit.
    Black,
    /// A 1 bit.
    White,
}

/// One row of a [`Frame`].
pub(super) type Row = [u32; ROW_WORDS];

impl<'a> Canvas<'a> {
    /// A canvas that may draw anywhere on `frame`, and has touched nothing.
    pub fn new(frame: &'a mut Frame) -> Self {
        Self { frame, clip: SCREEN, touched: RowSet::EMPTY }
    }

    /// The rows that have been drawn on.
    pub fn touched(&self) -> RowSet {
        self.touched
    }

    /// The area outside which nothing is drawn.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Confines drawing to the part of `area` that is on the screen.
    pub fn set_clip(&mut self, area: Rect) {
        self.clip = SCREEN.intersection(&area).unwrap_or_default();
    }

    /// Confines what `draw` does to `area`, within the present clip.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(&area).unwrap_or_default();
        draw(self);
        self.clip = outer;
    }

    /// Paints all of `area`.
    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.blend(area, |_, _| ink.word());
    }

    /// Paints `area` with eight rows of eight pixels, 1 for white, repeated from the screen's
    /// corner.
    pub fn fill_pattern(&mut self, area: Rect, pattern: &[u8; 8]) {
        self.blend(area, |y, _| u32::from(pattern[y % 8]) * 0x0101_0101);
    }

    /// Covers the screen with `picture`.
    pub fn backdrop(&mut self, picture: &Frame) {
        self.copy(picture, SCREEN);
    }

    /// Copies `area` of `source` to the same place.
    pub fn copy(&mut self, source: &Frame, area: Rect) {
        self.blend(area, |y, column| source.rows[y][column]);
    }

    /// Makes the clipped area equal to `source`, touching only the rows that differ.
    pub fn present(&mut self, source: &Frame) {
        let clip = self.clip;
        if clip.is_empty() {
            return;
        }
        let mut masks = [0; ROW_WORDS];
        for column in columns(&clip) {
            masks[column] = column_mask(&clip, column);
        }
        for y in lines(&clip) {
            let (row, source) = (&mut self.frame.rows[y], &source.rows[y]);
            let mut differences = 0;
            for column in 0..ROW_WORDS {
                let difference = (row[column] ^ source[column]) & masks[column];
                row[column] ^= difference;
                differences |= difference;
            }
            if differences != 0 {
                self.touched.insert(y, y + 1);
            }
        }
    }

    /// Clips `area`, and marks and lends the rows of what is left, if anything is.
    #[inline(always)]
    pub(super) fn claim(&mut self, area: Rect) -> Option<(Rect, &mut [Row])> {
        let clip = &self.clip;
        let area = Rect::new(
            point(area.min.x.max(clip.min.x), area.min.y.max(clip.min.y)),
            point(area.max.x.min(clip.max.x), area.max.y.min(clip.max.y)),
        );
        if area.min.x >= area.max.x || area.min.y >= area.max.y {
            return None;
        }
        let lines = lines(&area);
        self.touched.insert(lines.start, lines.end);
        Some((area, &mut self.frame.rows[lines]))
    }

    /// Replaces the pixels of `area` with those of `source(y, column)`, a word in the frame's
    /// byte order.
    fn blend(&mut self, area: Rect, source: impl Fn(usize, usize) -> u32) {
        let Some((area, rows)) = self.claim(area) else {
            return;
        };
        for column in columns(&area) {
            let mask = column_mask(&area, column);
            for (y, row) in (area.min.y as usize..).zip(rows.iter_mut()) {
                row[column] ^= (row[column] ^ source(y, column)) & mask;
            }
        }
    }
}

impl Ink {
    /// The other colour.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// Thirty-two pixels of this colour.
    pub(super) const fn word(self) -> u32 {
        (self as u32).wrapping_neg()
    }
}

/// The words of a row that a clipped `area` covers.
#[inline(always)]
fn columns(area: &Rect) -> Range<usize> {
    // The bound changes nothing, but lets the compiler drop its checks from the inner loops.
    area.min.x as usize / 32..(area.max.x as usize).div_ceil(32).min(ROW_WORDS)
}

/// The bits of one of its [`columns`] that `area` covers, in the frame's byte order.
#[inline(always)]
fn column_mask(area: &Rect, column: usize) -> u32 {
    let left = column as i32 * 32;
    let before = (area.min.x - left).max(0);
    let after = (left + 32 - area.max.x).max(0);
    (u32::MAX >> before & u32::MAX << after).to_be()
}

#[inline(always)]
fn lines(area: &Rect) -> Range<usize> {
    area.min.y as usize..area.max.y as usize
}
