//! A screenful of pixels, and the record of which rows changed.

use core::ops::RangeInclusive;

/// The screen's width in pixels.
pub const WIDTH: usize = 400;
/// The screen's height in pixels.
pub const HEIGHT: usize = 240;
/// 32-bit words in a row; the last 16 bits are never shown.
pub const ROW_WORDS: usize = 13;

/// A picture laid out exactly as the Playdate's frame buffer is.
#[derive(Clone, PartialEq, Eq)]
#[repr(transparent)]
pub struct Frame {
    /// Rows of big-endian words: the top bit of a word's first byte is its leftmost pixel, and 1
    /// is white.
    pub rows: [[u32; ROW_WORDS]; HEIGHT],
}

impl Frame {
    /// An all-black frame.
    pub const BLACK: Self = Self { rows: [[0; ROW_WORDS]; HEIGHT] };

    /// Whether the pixel at (`x`, `y`) is white. It must be on the screen.
    pub const fn is_white(&self, x: usize, y: usize) -> bool {
        u32::from_be(self.rows[y][x / 32]) << (x % 32) >> 31 == 1
    }
}

/// Some of the screen's rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet([u32; HEIGHT.div_ceil(32)]);

impl RowSet {
    /// No row.
    pub const EMPTY: Self = Self([0; HEIGHT.div_ceil(32)]);

    /// Adds the rows from `top` up to but not including `bottom`, as far as they are on screen.
    pub fn insert(&mut self, top: usize, bottom: usize) {
        let (mut row, bottom) = (top, bottom.min(HEIGHT));
        while row < bottom {
            let count = (bottom - row).min(32 - row % 32);
            self.0[row / 32] |= u32::MAX >> (32 - count) << (row % 32);
            row += count;
        }
    }

    /// How many rows are in the set.
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The unbroken runs of rows, from the top.
    pub fn runs(&self) -> impl Iterator<Item = RangeInclusive<usize>> {
        let mut next = 0;
        core::iter::from_fn(move || {
            let first = self.find(next, true)?;
            next = self.find(first, false).unwrap_or(HEIGHT);
            Some(first..=next - 1)
        })
    }

    /// The first row at or below `row` that is, or is not, a member.
    fn find(&self, mut row: usize, member: bool) -> Option<usize> {
        while row < HEIGHT {
            let word = if member { self.0[row / 32] } else { !self.0[row / 32] } >> (row % 32);
            if word != 0 {
                return Some(row + word.trailing_zeros() as usize);
            }
            row = (row / 32 + 1) * 32;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;

    #[test]
    fn runs_join_across_words_and_stop_at_the_screens_edge() {
        let mut rows = RowSet::EMPTY;
        rows.insert(0, 1);
        rows.insert(30, 64);
        rows.insert(64, 70);
        rows.insert(238, 300);
        assert_eq!(rows.runs().collect::<Vec<_>>(), [0..=0, 30..=69, 238..=239]);
        assert_eq!(rows.count(), 43);
    }
}
