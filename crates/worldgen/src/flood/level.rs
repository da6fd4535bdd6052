//! Sets of states, and the one step backwards that leads from each to the next.
//!
//! This restates [`Map::fly_with`] for thirty tiles at a time, as shifts and masks on the words of a
//! [`TileSet`]. The tests compare it with a plain search built on that function.
//!
//! It reads the table of weather, and holds for any kind that allows Mid or forces High. Here every
//! kind that forces High counts as a thermal.

use rules::{Aloft, Layer, Map, Spot, TileSet};

use super::{HALF, USED_BITS, WORDS};

/// The states within some distance of a goal.
///
/// A spare word at each end holds the neighbours of the first word and the last, so that every
/// word can be treated alike.
#[derive(Clone, Copy)]
pub(super) struct Level([States; WORDS + 2]);

/// One word's states.
///
/// Mid is not stored. It can make exactly the moves that Low or High can, so it is their union. On
/// a thermal it can only climb, so there it is the same as High.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct States {
    low: u32,
    high: u32,
}

/// The winds that can be ridden on a map.
pub(super) struct Winds {
    /// By word and then by layer.
    compasses: [[Compass; 3]; WORDS],
    /// The tiles with a thermal, with spare words as in a [`Level`].
    thermals: [u32; WORDS + 2],
}

/// The tiles of one word on which one layer blows each way.
#[derive(Clone, Copy)]
struct Compass {
    north: u32,
    east: u32,
    south: u32,
    west: u32,
}

/// Where one state is within any level, worked out once for a search through many.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    word: usize,
    bits: States,
}

impl Level {
    pub const EMPTY: Self = Self([States { low: 0, high: 0 }; WORDS + 2]);

    /// Makes this the states that can land at `town` in one step.
    pub fn set_to_landing(&mut self, town: Spot) {
        let (word, bit) = TileSet::locate(town);
        *self = Self::EMPTY;
        self.0[word + 1].low = bit;
    }

    /// The states, by words of a [`TileSet`].
    pub fn words(&self) -> &[States] {
        &self.0[1..=WORDS]
    }

    /// Fills in the spare words. `exits` has a bit for each row on which the next map's entrance
    /// counts as one of the states.
    pub fn join_up(&mut self, exits: u32) {
        // The two halves of the map meet between the last word and the first, and the next map
        // lies beyond the last word's eastern half.
        let (first, last) = (self.0[1], self.0[WORDS]);
        self.0[0] = States { low: last.low << HALF, high: last.high << HALF };
        self.0[WORDS + 1] =
            States { low: first.low >> HALF, high: first.high >> HALF | exits << HALF };
    }

    /// Makes this the states that are in `nearer`, which is joined up, or can be after one step.
    pub fn set_to_step_before(&mut self, nearer: &Self, winds: &Winds) {
        for word in 0..WORDS {
            let [low, mid, high] = winds.rides_into(nearer, word);
            self.0[word + 1] = States {
                // Keeping the old Low keeps the landing, which is no ride.
                low: nearer.0[word + 1].low | mid | low,
                high: mid & !winds.thermals(word) | high,
            };
        }
    }
}

impl States {
    /// The tiles that have a state in `layer`, where these have `thermals`.
    #[inline(always)]
    pub const fn of(self, layer: Layer, thermals: u32) -> u32 {
        match layer {
            Layer::Low => self.low,
            Layer::Mid => self.low & !thermals | self.high,
            Layer::High => self.high,
        }
    }
}

impl Winds {
    pub const NONE: Self =
        Self { compasses: [[Compass::new(0, 0, 0); 3]; WORDS], thermals: [0; _] };

    pub fn copy_from(&mut self, map: &Map) {
        // Choosing Low over a town lands, and over high ground flies Mid.
        let mut no_ride = map.town_tiles();
        no_ride |= &map.no_low;
        no_ride |= &map.sky.barring(Layer::Low);
        let [lifted, capped] = [Layer::Mid, Layer::High].map(|layer| map.sky.barring(layer));
        let [low, mid, high] = &map.winds;
        for (word, compasses) in self.compasses.iter_mut().enumerate() {
            let (all, thermals) = (USED_BITS, lifted.0[word]);
            let rides_low = all & !no_ride.0[word];
            *compasses = [
                Compass::new(low.sideways.0[word], low.reversed.0[word], rides_low),
                Compass::new(mid.sideways.0[word], mid.reversed.0[word], all),
                Compass::new(high.sideways.0[word], high.reversed.0[word], all & !capped.0[word]),
            ];
            self.thermals[word + 1] = thermals;
        }
        self.thermals[0] = self.thermals[WORDS] << HALF;
        self.thermals[WORDS + 1] = self.thermals[1] >> HALF;
    }

    /// Takes away the wind of `layer` on `tiles`.
    pub fn bar(&mut self, layer: Layer, tiles: &TileSet) {
        for (compasses, barred) in self.compasses.iter_mut().zip(tiles.0) {
            let Compass { north, east, south, west } = &mut compasses[layer as usize];
            [north, east, south, west].into_iter().for_each(|blowing| *blowing &= !barred);
        }
    }

    /// The tiles of one word that have a thermal.
    #[inline(always)]
    pub const fn thermals(&self, word: usize) -> u32 {
        self.thermals[word + 1]
    }

    /// For each layer, the tiles of one word from which its wind blows into a state of `level`.
    #[inline(always)]
    pub fn rides_into(&self, level: &Level, word: usize) -> [u32; 3] {
        let [low, mid, high] = &self.compasses[word];
        let (west, here, east) = (level.0[word], level.0[word + 1], level.0[word + 2]);
        let thermals = &self.thermals;
        let by_mid = mid.carries_into(
            west.of(Layer::Mid, thermals[word]),
            here.of(Layer::Mid, thermals[word + 1]),
            east.of(Layer::Mid, thermals[word + 2]),
        );
        let by_low = low.carries_into(west.low, here.low, east.low);
        // High never blows west.
        let by_high = high.carries_into(0, here.high, east.high);
        [by_low, by_mid, by_high]
    }
}

impl Compass {
    /// Splits one word of a wind field into its directions, on the tiles of `rides` alone.
    const fn new(sideways: u32, reversed: u32, rides: u32) -> Self {
        Self {
            north: rides & !sideways & !reversed,
            east: rides & sideways & !reversed,
            south: rides & !sideways & reversed,
            west: rides & sideways & reversed,
        }
    }

    /// The tiles whose wind blows into a set, given that set's word here and on either side.
    const fn carries_into(&self, west: u32, here: u32, east: u32) -> u32 {
        self.north & here << 1 | self.south & here >> 1 | self.east & east | self.west & west
    }
}

impl Probe {
    #[inline(always)]
    pub fn new(state: Aloft, winds: &Winds) -> Self {
        let (word, bit) = TileSet::locate(state.spot);
        let counts = |alone: States| alone.of(state.layer, winds.thermals(word));
        let [low, high] = [States { low: bit, high: 0 }, States { low: 0, high: bit }].map(counts);
        let bits = States { low, high };
        Self { word, bits }
    }

    #[inline(always)]
    pub fn is_in(self, level: &Level) -> bool {
        let states = level.0[self.word + 1];
        states.low & self.bits.low | states.high & self.bits.high != 0
    }
}
