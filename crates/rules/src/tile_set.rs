//! A set of a map's tiles, one bit each.

use core::ops::{BitAndAssign, BitOrAssign, Range, SubAssign};

use crate::{Direction, MAP_HEIGHT, MAP_WIDTH, Spot};

const WORDS: usize = TileSet::WORDS;
const HALF: usize = TileSet::HALF;
const USED_BITS: u32 = TileSet::USED_BITS;

/// Some of the 300 tiles of a flight map.
///
/// Word `x` holds column `x` in its low half and column `x + 10` in its high half, with north in
/// the lowest bit. A move north or south is then a shift, and a move east or west is the next
/// word, so a flood advances thirty tiles at a time. No bit outside
/// [`USED_BITS`](Self::USED_BITS) may be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSet(pub [u32; WORDS]);

impl TileSet {
    /// Words in a set.
    pub const WORDS: usize = MAP_WIDTH / 2;
    /// Bits from a word's western column to its eastern one.
    pub const HALF: usize = 16;
    /// The bits of a word that stand for tiles.
    pub const USED_BITS: u32 = 0x7fff_7fff;

    /// No tile.
    pub const EMPTY: Self = Self([0; WORDS]);
    /// Every tile.
    pub const FULL: Self = Self([USED_BITS; WORDS]);

    /// The set with these words; bits that stand for no tile are dropped.
    pub fn from_words(words: [u32; WORDS]) -> Self {
        Self(words.map(|word| word & USED_BITS))
    }

    /// Whether `spot` is in the set.
    #[inline(always)]
    pub const fn contains(&self, spot: Spot) -> bool {
        let (word, bit) = Self::locate(spot);
        self.0[word] & bit != 0
    }

    /// Puts `spot` in the set or takes it out.
    #[inline(always)]
    pub const fn set(&mut self, spot: Spot, member: bool) {
        let (word, bit) = Self::locate(spot);
        self.0[word] = if member { self.0[word] | bit } else { self.0[word] & !bit };
    }

    /// The tiles whose cell in `grid` passes `test`.
    pub fn of<T: Copy>(grid: &[[T; MAP_WIDTH]; MAP_HEIGHT], test: impl Fn(T) -> bool) -> Self {
        Self(core::array::from_fn(|x| {
            grid.iter().rev().fold(0, |word, row| {
                word << 1 | u32::from(test(row[x])) | u32::from(test(row[x + WORDS])) << HALF
            })
        }))
    }

    /// The set's tiles, in no useful order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..WORDS).flat_map(|word| Self::spots_in_word(word, self.0[word]))
    }

    /// How many tiles it has.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    /// Puts some `rows` of column `x` in the set or takes them out.
    pub fn set_column(&mut self, x: usize, rows: &Range<usize>, member: bool) {
        let bits = ((1 << rows.end) - (1 << rows.start)) << (x / WORDS * HALF);
        let word = &mut self.0[x % WORDS];
        *word = if member { *word | bits } else { *word & !bits };
    }

    /// The tiles whose neighbour in `direction` is in the set.
    pub fn facing(&self, direction: Direction) -> Self {
        Self(core::array::from_fn(|word| self.word_facing(word, direction)))
    }

    /// One word of [`TileSet::facing`].
    #[inline(always)]
    pub const fn word_facing(&self, word: usize, direction: Direction) -> u32 {
        match direction {
            Direction::North => self.0[word] << 1 & USED_BITS,
            Direction::South => self.0[word] >> 1 & USED_BITS,
            Direction::East if word == WORDS - 1 => self.0[0] >> HALF,
            Direction::East => self.0[word + 1],
            Direction::West if word == 0 => self.0[WORDS - 1] << HALF,
            Direction::West => self.0[word - 1],
        }
    }

    /// The spots that the bits of word number `word` stand for.
    pub fn spots_in_word(word: usize, mut bits: u32) -> impl Iterator<Item = Spot> {
        core::iter::from_fn(move || {
            // With no bit left this is 32, which is a column off the map.
            let bit = bits.trailing_zeros() as usize;
            bits &= bits.wrapping_sub(1);
            Spot::new(word + bit / HALF * WORDS, bit % HALF)
        })
    }

    /// The word and the bit that stand for `spot`.
    #[inline(always)]
    pub const fn locate(spot: Spot) -> (usize, u32) {
        if spot.x() < WORDS {
            (spot.x(), 1 << spot.y())
        } else {
            (spot.x() - WORDS, 1 << (spot.y() + HALF))
        }
    }

    fn combine(&mut self, other: &Self, operation: impl Fn(u32, u32) -> u32) {
        for (word, &other) in self.0.iter_mut().zip(&other.0) {
            *word = operation(*word, other);
        }
    }
}

/// Intersection. The operators work in place, because a copy costs as much as the operation.
impl BitAndAssign<&Self> for TileSet {
    fn bitand_assign(&mut self, other: &Self) {
        self.combine(other, |ours, theirs| ours & theirs);
    }
}

/// Union.
impl BitOrAssign<&Self> for TileSet {
    fn bitor_assign(&mut self, other: &Self) {
        self.combine(other, |ours, theirs| ours | theirs);
    }
}

/// Difference.
impl SubAssign<&Self> for TileSet {
    fn sub_assign(&mut self, other: &Self) {
        self.combine(other, |ours, theirs| ours & !theirs);
    }
}
