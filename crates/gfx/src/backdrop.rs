//! Pictures that fill the screen, kept in less than half the room of a frame.

use super::canvas::{column_mask, columns};
use super::{Canvas, HEIGHT, ROW_WORDS, SCREEN};

/// A screenful of pixels, in which each different row and each different word is stored once.
pub struct Backdrop {
    /// For each row of the screen, its number in `lines`.
    pub(super) rows: [u8; HEIGHT],
    /// For each word of a row, its number in `words`.
    pub(super) lines: &'static [[u16; ROW_WORDS]],
    /// As a [`Frame`](super::Frame) has them.
    pub(super) words: &'static [u32],
}

impl Canvas<'_> {
    /// Covers the screen with `backdrop`.
    pub fn backdrop(&mut self, backdrop: &Backdrop) {
        let Some((area, rows)) = self.claim(SCREEN) else {
            return;
        };
        let mut masks = [0; ROW_WORDS];
        for column in columns(&area) {
            masks[column] = column_mask(&area, column);
        }
        let Backdrop { lines, words, .. } = *backdrop;
        for (row, &line) in rows.iter_mut().zip(&backdrop.rows[area.min.y as usize..]) {
            let line = &lines[usize::from(line)];
            for column in 0..ROW_WORDS {
                row[column] ^= (row[column] ^ words[usize::from(line[column])]) & masks[column];
            }
        }
    }
}
