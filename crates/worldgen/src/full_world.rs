//! A world together with what a scenario adds to it.

use core::ops::Deref;

use crate::{
    Additions, Aloft, Layer, MAX_MAPS, MAX_OUTPOSTS, MAX_TOWNS, Name, Outpost, Parcel, Sky, TownId,
    World,
};

/// A [`World`] and its additions. Any scenario can make one.
///
/// `World` is public in every field, so it cannot grow: what maps gain goes in [`MapAdditions`].
/// Like a `World`, which it can be read as, it is too large for the device's stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullWorld {
    pub(crate) world: World,
    pub(crate) additions: [MapAdditions; MAX_MAPS],
    pub(crate) rules: Rules,
}

/// What one map has besides its [`Map`](crate::Map).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapAdditions {
    /// Its storms and thermals.
    pub sky: Sky,
    /// A line for those who enter it, which may be empty.
    pub about: Name,
    /// In an expedition, what each of its towns offers in place of its letter.
    pub parcels: [Option<Parcel>; MAX_TOWNS],
    /// In an expedition, those who wait for a packet.
    pub outposts: heapless::Vec<Outpost, MAX_OUTPOSTS, u8>,
}

/// What the player is asked to do in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Carry the mail round the ring and home.
    Classic,
    /// Land at every town of one map, in the fewest steps and without running dry.
    Puzzle,
    /// The classic voyage with parcels, airdrops and a tow to the nearest town.
    Expedition,
}

impl FullWorld {
    /// A world with no maps yet.
    pub const fn new() -> Self {
        Self { world: World::new(), additions: [MapAdditions::NONE; _], rules: Rules::Classic }
    }

    /// The rules under which it is flown.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes those rules, and nothing else.
    pub const fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// Whether a [`World`] alone says all that there is to say of it.
    pub fn is_classic(&self) -> bool {
        let maps = &self.additions[..self.maps.len()];
        self.rules == Rules::Classic && maps.iter().all(|map| *map == MapAdditions::NONE)
    }

    /// What is added to map number `map`.
    pub const fn additions(&self, map: usize) -> &MapAdditions {
        &self.additions[map]
    }

    /// The parcel that `town` offers, if it has one.
    pub fn parcel(&self, town: TownId) -> Option<Parcel> {
        *self.additions.get(usize::from(town.map))?.parcels.get(usize::from(town.town))?
    }

    /// Drops every addition, and lends the rest to be filled with a classic world.
    pub fn make_classic(&mut self) -> &mut World {
        self.refill(Rules::Classic).0
    }

    /// Drops every addition, and lends the parts to be filled with a world under `rules`.
    pub fn refill(&mut self, rules: Rules) -> (&mut World, &mut [MapAdditions]) {
        self.rules = rules;
        self.additions.fill(MapAdditions::NONE);
        (&mut self.world, &mut self.additions)
    }
}

impl Default for FullWorld {
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for FullWorld {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl MapAdditions {
    /// Nothing added.
    pub const NONE: Self = Self {
        sky: Sky::CLEAR,
        about: Name::new(),
        parcels: [None; _],
        outposts: heapless::Vec::new(),
    };
}

impl Additions for MapAdditions {
    #[inline(always)]
    fn setting(&self, from: Aloft, setting: Layer) -> Layer {
        self.sky.setting(from, setting)
    }

    #[inline(always)]
    fn fuel(&self, from: Aloft, to: Aloft, fuel: u8) -> u8 {
        self.sky.fuel(from, to, fuel)
    }
}
