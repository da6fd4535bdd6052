//! A finished ring of maps, with its par and its limits.

pub mod address;
pub mod front;
pub mod licence;
pub mod map;
pub mod outpost;
pub mod place;
pub mod story;
pub mod terms;

use core::ops::Deref;

use crate::{Address, Grade, Layer, Licence, Map, Name, Rules, Story, Town, TownId};

/// The most maps in a ring.
pub const MAX_MAPS: usize = 16;
/// The most legs that a world has: every map, then the homecoming.
pub const MAX_LEGS: usize = MAX_MAPS + 1;
/// Room for the longest par: every town of every map at the safe pattern's worst distance.
pub const MAX_PAR_STEPS: usize = 9_000;

/// Everything about a voyage that is fixed before it starts: not ground alone, but winds, weather,
/// mail and par.
///
/// It is too large for the device's stack: make one in a static or a box and fill it in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullWorld {
    /// The version of the generator that made it.
    pub generator_version: u8,
    /// The seed it grew from.
    pub seed: u32,
    /// A digest of the scenario's meaning, which ignores how its file was spelled.
    pub scenario_identity: u32,
    /// The scenario's name.
    pub scenario_name: Name,
    /// How it is played.
    pub rules: Rules,
    /// How hard it is, if it is a round. The generator leaves it at the first.
    pub licence: Licence,
    /// The maps from west to east, starting with home. A fork is two of them.
    pub maps: heapless::Vec<Map, MAX_MAPS, u8>,
    /// The shortest route that delivers all the mail and lands at home. A round's is just a way to win.
    pub par: Par,
    /// The fuel that a full tank holds.
    pub tank: u16,
    /// The days allowed, which are 0 in a round, where they are not counted.
    pub deadline_days: u16,
    /// What its scenario has people say.
    pub story: Story,
}

/// The route that players are measured against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Par {
    /// The height setting for each step, from home to home. A take-off is Mid and a landing Low.
    pub settings: heapless::Vec<Layer, MAX_PAR_STEPS, u16>,
}

/// Something that gives a world for each seed, as a scenario does. It lets [`FullWorld::generate`]
/// call the generator, which is in a crate above this one.
pub trait WorldSource {
    /// Why a seed may give no world.
    type Error;

    /// Fills `world` with that of `seed`.
    fn fill(&self, world: &mut FullWorld, seed: u32) -> Result<(), Self::Error>;
}

/// A scenario is large, so it is often kept in a box.
impl<P: Deref<Target: WorldSource>> WorldSource for P {
    type Error = <P::Target as WorldSource>::Error;

    fn fill(&self, world: &mut FullWorld, seed: u32) -> Result<(), Self::Error> {
        (**self).fill(world, seed)
    }
}

impl FullWorld {
    /// A world with no maps yet.
    pub const fn new() -> Self {
        Self {
            generator_version: 0,
            seed: 0,
            scenario_identity: 0,
            scenario_name: Name::new(),
            rules: Rules::CLASSIC,
            licence: Licence::FIRST,
            maps: heapless::Vec::new(),
            par: Par { settings: heapless::Vec::new() },
            tank: 0,
            deadline_days: 0,
            story: Story::new(),
        }
    }

    /// The whole world of `seed` at once. It needs far more stack than the device has.
    pub fn generate<S: WorldSource>(scenario: &S, seed: u32) -> Result<Self, S::Error> {
        let mut world = Self::new();
        scenario.fill(&mut world, seed)?;
        Ok(world)
    }

    /// Adds a blank map at the east end of the ring, if there is room.
    // The blank map may pass over the stack, so this must not share a frame with deeper calls.
    #[inline(never)]
    pub fn add_map(&mut self) -> Option<&mut Map> {
        if self.maps.is_full() {
            return None;
        }
        let _ = self.maps.push(const { Map::new() });
        self.maps.last_mut()
    }

    /// How hard it is, if it is an endless puzzle.
    pub fn grade(&self) -> Option<Grade> {
        self.rules.is_endless.then(|| Grade::of(self.seed))
    }

    /// The town that an `address` names, if it names one.
    pub fn addressee(&self, address: Address) -> Option<&Town> {
        self.town(address.town()?)
    }

    /// The town that `id` names, if this world has it.
    pub fn town(&self, id: TownId) -> Option<&Town> {
        self.maps.get(usize::from(id.map))?.towns.get(usize::from(id.town))
    }

    /// Every town, map by map from the west.
    pub fn towns(&self) -> impl Iterator<Item = (TownId, &Town)> + Clone {
        self.maps.iter().zip(0..).flat_map(|(land, map)| {
            land.towns.iter().zip(0..).map(move |(it, town)| (TownId { map, town }, it))
        })
    }

    /// How many outposts there are.
    pub fn outpost_count(&self) -> usize {
        self.maps.iter().map(|map| map.outposts.len()).sum()
    }

    /// How many towns there are, and so how many letters.
    pub fn town_count(&self) -> usize {
        self.maps.iter().map(|map| map.towns.len()).sum()
    }
}

impl Default for FullWorld {
    fn default() -> Self {
        Self::new()
    }
}
