//! A set of a map's tiles, one bit each.

use crate::{MAP_WIDTH, Spot};

/// Words in a set.
pub(crate) const WORDS: usize = MAP_WIDTH / 2;
/// The bits of a word that stand for tiles.
const USED_BITS: u32 = 0x7fff_7fff;

/// Some of the 300 tiles of a flight map.
///
/// Word `x` holds column `x` in its low half and column `x + 10` in its high half, with north in
/// the lowest bit. A move north or south is then a shift, and a move east or west is the next
/// word, so a flood advances thirty tiles at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSet(pub(crate) [u32; WORDS]);

impl TileSet {
    /// No tile.
    pub const EMPTY: Self = Self([0; WORDS]);
    /// Every tile.
    pub const FULL: Self = Self([USED_BITS; WORDS]);

    /// The set with these words; bits that stand for no tile are dropped.
    pub fn from_words(words: [u32; WORDS]) -> Self {
        Self(words.map(|word| word & USED_BITS))
    }

    /// The set's words, laid out as the type describes.
    pub const fn words(&self) -> &[u32; WORDS] {
        &self.0
    }

    /// Whether `spot` is in the set.
    pub const fn contains(&self, spot: Spot) -> bool {
        let (word, bit) = locate(spot);
        self.0[word] & bit != 0
    }

    /// Puts `spot` in the set or takes it out.
    pub const fn set(&mut self, spot: Spot, member: bool) {
        let (word, bit) = locate(spot);
        self.0[word] = if member {
            self.0[word] | bit
        } else {
            self.0[word] & !bit
        };
    }
}

/// The word and the bit that stand for `spot`.
pub(crate) const fn locate(spot: Spot) -> (usize, u32) {
    if spot.x() < WORDS {
        (spot.x(), 1 << spot.y())
    } else {
        (spot.x() - WORDS, 1 << (spot.y() + 16))
    }
}
