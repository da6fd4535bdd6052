//! A finished ring of maps, with its par and its limits.

use crate::{Layer, Map, Name, Town, TownId};

/// The first symbol of every world code. It stays as it is, because released worlds never change.
pub const GENERATOR_VERSION: u8 = 1;
/// The most maps in a ring.
pub const MAX_MAPS: usize = 16;
/// Room for the longest par: every town of every map at the safe pattern's worst distance.
pub const MAX_PAR_STEPS: usize = 9_000;
/// Steps in one day of the voyage.
pub const STEPS_PER_DAY: u32 = 10;

/// Everything about a voyage that is fixed before it starts.
///
/// It is too large for the device's stack: make one in a static or a box and fill it in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    /// The [`GENERATOR_VERSION`] that made it.
    pub generator_version: u8,
    /// The seed it grew from.
    pub seed: u32,
    /// A digest of the scenario's meaning, which ignores how its file was spelled.
    pub scenario_identity: u32,
    /// The scenario's name.
    pub scenario_name: Name,
    /// The maps from west to east, starting with home.
    pub maps: heapless::Vec<Map, MAX_MAPS, u8>,
    /// The shortest route that lands at every town and then at home.
    pub par: Par,
    /// The fuel that a full tank holds.
    pub tank: u16,
    /// The days allowed.
    pub deadline_days: u16,
}

/// The route that players are measured against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par {
    /// The height setting for each step, from home to home. A take-off is Mid and a landing Low.
    pub settings: heapless::Vec<Layer, MAX_PAR_STEPS, u16>,
}

impl World {
    /// A world with no maps yet.
    pub const fn new() -> Self {
        Self {
            generator_version: 0,
            seed: 0,
            scenario_identity: 0,
            scenario_name: Name::new(),
            maps: heapless::Vec::new(),
            par: Par { settings: heapless::Vec::new() },
            tank: 0,
            deadline_days: 0,
        }
    }

    /// The town that `id` names, if this world has it.
    pub fn town(&self, id: TownId) -> Option<&Town> {
        self.maps.get(usize::from(id.map))?.towns.get(usize::from(id.town))
    }

    /// How many towns there are, and so how many letters.
    pub fn town_count(&self) -> usize {
        self.maps.iter().map(|map| map.towns.len()).sum()
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}
