//! Random numbers, in a separate stream for each map and purpose.

use oorandom::Rand32;
use rules::{Direction, Spot, TileSet};

/// What a stream is for. Drawing more from one stream never shifts another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A recipe's steps, on the given try.
    Terrain {
        /// Which try this is, from 0.
        attempt: u8,
    },
    /// Gyres and High's pattern.
    Wind,
    /// Names of the map and its towns.
    Names,
    /// Scenery that changes no rule.
    Decoration,
    /// Where letters are addressed.
    Letters,
    /// The order of a `shuffle`, which is known by its first map in the file.
    Shuffle,
    /// The ranges and patterns of written winds.
    WrittenWinds,
    /// The places and sizes of storms and thermals.
    Weather,
    /// What a round's ways offer, and its workshops' stock.
    Perks,
    /// The ways that a round's par takes.
    Route,
    /// The tiles of written outposts.
    Outposts,
    /// The kind of one town's parcel.
    Parcel {
        /// The town's number on its map.
        town: u8,
    },
    /// An endless puzzle's tank, on the given try.
    Tank {
        /// Which try this is, from 0.
        attempt: u8,
    },
    /// What `repeat` and `oneof` choose, on the given try.
    Choices {
        /// Which try this is, from 0.
        attempt: u8,
    },
}

/// A repeatable sequence of random numbers.
#[derive(Clone, Debug)]
pub(crate) struct Stream(Rand32);

impl Stream {
    /// The stream for `purpose` on map number `map` of the world `seed`.
    pub fn new(seed: u32, map: usize, purpose: Purpose) -> Self {
        let lane = match purpose {
            Purpose::Wind => 0,
            Purpose::Names => 1,
            Purpose::Decoration => 2,
            Purpose::Letters => 3,
            Purpose::Shuffle => 4,
            Purpose::WrittenWinds => 5,
            Purpose::Weather => 6,
            Purpose::Perks => 7,
            Purpose::Route => 8,
            Purpose::Outposts => 9,
            Purpose::Parcel { town } => 16 + u64::from(town),
            Purpose::Terrain { attempt } => 256 + u64::from(attempt),
            Purpose::Choices { attempt } => 512 + u64::from(attempt),
            Purpose::Tank { attempt } => 768 + u64::from(attempt),
        };
        let key = u64::from(seed) << 32 | (map as u64) << 16 | lane;
        // Neighbouring seeds would start with related numbers, so the key is scrambled first.
        let spread = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(Rand32::new((spread ^ spread >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)))
    }

    /// One of `tiles` at even odds, unless there is none.
    pub fn spot(&mut self, tiles: &TileSet) -> Option<Spot> {
        tiles.spots().nth(self.below(tiles.count()) as usize)
    }

    /// Any 32 bits.
    pub fn bits(&mut self) -> u32 {
        self.0.rand_u32()
    }

    /// A number from 0 to `bound` − 1, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.rand_range(0..bound.max(1))
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high.saturating_sub(low).saturating_add(1))
    }

    /// Any of the four directions.
    pub fn direction(&mut self) -> Direction {
        Direction::ALL[self.below(4) as usize]
    }

    /// True half of the time.
    pub fn coin(&mut self) -> bool {
        self.bits() >> 31 == 1
    }
}

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span<T> {
    pub low: T,
    pub high: T,
}

impl<T: Copy + Ord + Into<u32>> Span<T> {
    pub const fn new(low: T, high: T) -> Self {
        Self { low, high }
    }

    pub const fn only(number: T) -> Self {
        Self::new(number, number)
    }

    /// How many numbers it holds.
    pub fn count(self) -> u32 {
        self.high.into() - self.low.into() + 1
    }

    /// Whether every number of `other` is in it.
    pub fn holds(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    /// One of its numbers at random. A single number takes nothing from the stream.
    pub fn draw(self, stream: &mut Stream) -> u32 {
        if self.low == self.high {
            return self.low.into();
        }
        stream.between(self.low.into(), self.high.into())
    }
}
