//! Tile-sized pictures, worked on two rows at a time.

use rules::Spot;

use crate::canvas::column_mask;
use crate::{Canvas, Point, ROW_WORDS, TILE, corner_of, rect};

/// 16x16 pixels, 1 for white. A word holds two rows, the upper in its high half.
#[derive(Clone, Copy)]
pub struct Patch(pub [u32; 8]);

/// A patch with clear pixels, to lay over another.
pub struct Overlay {
    pub opaque: Patch,
    pub white: Patch,
}

/// The left halves of a word's two rows.
const LEFT: u32 = 0xff00_ff00;

impl Overlay {
    /// Whether all its pixels are clear.
    pub fn is_blank(&self) -> bool {
        self.opaque.0 == [0; 8]
    }

    /// Draws it with its corner `at` any pixel.
    pub fn draw(&self, canvas: &mut Canvas, at: Point) {
        let row = |patch: &Patch, y: usize| patch.0[y / 2] << (16 * (y % 2));
        canvas.strip(rect(at.x, at.y, TILE, TILE), |y| (row(&self.opaque, y), row(&self.white, y)));
    }
}

impl Patch {
    /// The tile between patches centred on its north-west, north-east, south-west and south-east
    /// corners.
    #[inline(always)]
    pub fn between([north_west, north_east, south_west, south_east]: [&Self; 4]) -> Self {
        let join = |west: u32, east: u32| west << 8 & LEFT | (east & LEFT) >> 8;
        let mut words = [0; 8];
        for pair in 0..4 {
            words[pair] = join(north_west.0[pair + 4], north_east.0[pair + 4]);
            words[pair + 4] = join(south_west.0[pair], south_east.0[pair]);
        }
        Self(words)
    }

    /// Lays `overlay` over the whole tile.
    pub fn cover(&mut self, overlay: &Overlay) {
        for pair in 0..8 {
            self.0[pair] = self.0[pair] & !overlay.opaque.0[pair] | overlay.white.0[pair];
        }
    }

    /// Lays `overlays` over the tile, so that the white of one hides no black of another.
    pub fn cover_with_all<'a>(&mut self, overlays: impl Iterator<Item = &'a Overlay>) {
        let mut black = [0; 8];
        for Overlay { opaque, white } in overlays {
            for (pair, black) in black.iter_mut().enumerate() {
                *black |= opaque.0[pair] & !white.0[pair];
                self.0[pair] = (self.0[pair] | white.0[pair]) & !*black;
            }
        }
    }

    /// Swaps the colours of the pixels that `mask` has opaque.
    pub fn invert(&mut self, mask: &Overlay) {
        for pair in 0..8 {
            self.0[pair] ^= mask.opaque.0[pair];
        }
    }

    /// Paints this as the tile at `spot`.
    pub fn paint(&self, canvas: &mut Canvas, spot: Spot) {
        let (x, corner) = (spot.x(), corner_of(spot));
        let area = rect(corner.x, corner.y, TILE, TILE);
        let Some((visible, rows)) = canvas.claim(area) else {
            return;
        };
        let column = x / 2 % ROW_WORDS;
        let mask = column_mask(&visible, column);
        // A tile fills half a word, so a rotation brings either row of a pair into place.
        let turn = 16 * (x as u32 % 2);
        if let Some(rows) = rows.first_chunk_mut::<16>() {
            for pair in 0..8 {
                let upper = self.0[pair].rotate_right(turn).to_be();
                let word = &mut rows[2 * pair][column];
                *word ^= (*word ^ upper) & mask;
                let word = &mut rows[2 * pair + 1][column];
                *word ^= (*word ^ upper.rotate_right(16)) & mask;
            }
            return;
        }
        // The clip cuts through the tile's rows, which is rare.
        for (y, row) in (visible.min.y as u32 % 16..).zip(rows) {
            let pixels = self.0[y as usize / 2].rotate_right(turn + 16 * y).to_be();
            row[column] ^= (row[column] ^ pixels) & mask;
        }
    }
}
