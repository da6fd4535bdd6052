//! The resumable job that makes a whole world.

use crate::flood::Flood;
use crate::names::Namer;
use crate::par::{Planner, Survey};
use crate::repair::{Approaches, Repair};
use crate::winds::{self, LowWinds};
use crate::{
    Budget, GENERATOR_VERSION, Landscaper, MAX_MAPS, MAX_TOWNS, Map, Name, Purpose, Scenario,
    ScenarioError, Status, Stream, World,
};

/// The thousandths of the work that go into the maps. Par takes the rest.
const MAPS_SHARE: u32 = 640;
const BLANK_MAP_PRICE: u32 = 100;

/// Makes a [`World`] a little at a time: each map's ground, winds and repair, then names and par.
///
/// It is too large for the device's stack: keep one in a static or a box, and
/// [`start`](Self::start) it again for each world.
pub struct Generator {
    stage: Stage,
    seed: u32,
    map_count: usize,
    maps_done: usize,
    reports: [MapReport; MAX_MAPS],
    landscaper: Landscaper,
    low_winds: LowWinds,
    repair: Repair,
    namer: Namer,
    planner: Planner,
    flood: Flood,
    survey: Survey,
}

/// What it took to make one map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MapReport {
    /// The try of the recipe that gave a flyable map, from 0.
    pub attempt: u8,
    /// How many winds repair turned, counting any that it undid for the safe pattern.
    pub turns: u8,
    /// Whether the map has the safe pattern in place of its own Mid and High.
    pub safe_pattern: bool,
}

#[derive(Clone, Copy)]
enum Stage {
    Clearing,
    AddingMap,
    Ground,
    WindsAloft,
    LowWinds,
    Repair,
    Names,
    Par,
    Done,
}

impl Generator {
    /// A generator that is ready to make the world of seed 0.
    pub const fn new() -> Self {
        Self {
            stage: Stage::Clearing,
            seed: 0,
            map_count: 0,
            maps_done: 0,
            reports: [MapReport { attempt: 0, turns: 0, safe_pattern: false }; MAX_MAPS],
            landscaper: Landscaper::new(),
            low_winds: LowWinds::new(),
            repair: Repair::new(),
            namer: Namer::new(),
            planner: Planner::new(),
            flood: Flood::new(),
            survey: [[Approaches::UNMEASURED; MAX_TOWNS]; MAX_MAPS],
        }
    }

    /// Drops any work in hand and starts on the world of `seed`.
    pub fn start(&mut self, seed: u32) {
        (self.stage, self.seed, self.maps_done) = (Stage::Clearing, seed, 0);
    }

    /// Works until the world is finished or `budget` is spent.
    ///
    /// The first call after [`start`](Self::start) clears `world`. Later calls must be given the
    /// same scenario and the same world, untouched.
    ///
    /// # Errors
    ///
    /// If one of the scenario's recipes gives no flyable map for this seed.
    // The bench finds this by name, to count what a world costs apart from its drawing.
    #[inline(never)]
    pub fn advance(
        &mut self,
        scenario: &Scenario,
        world: &mut World,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        while !matches!(self.stage, Stage::Done) {
            if !budget.remains() {
                return Ok(Status::Working);
            }
            if self.work(scenario, world, budget)? == Status::Done {
                self.stage = self.begin_next_stage(world);
            }
        }
        Ok(Status::Done)
    }

    /// How much of the work is done, from 0 to 1000. It never falls.
    pub fn progress(&self) -> u32 {
        let thousandths_of_this_map = match self.stage {
            Stage::Clearing => return 0,
            Stage::AddingMap | Stage::Ground => 0,
            Stage::WindsAloft | Stage::LowWinds => 400,
            Stage::Repair => 600,
            Stage::Names => return MAPS_SHARE,
            Stage::Par => {
                let planned = self.planner.progress(self.map_count);
                return MAPS_SHARE + (1000 - MAPS_SHARE) * planned / 1000;
            }
            Stage::Done => return 1000,
        };
        let thousandths = 1000 * self.maps_done as u32 + thousandths_of_this_map;
        MAPS_SHARE * thousandths / (1000 * self.map_count as u32)
    }

    /// How many maps have their final ground and winds. Names and addresses come last of all.
    pub fn maps_done(&self) -> usize {
        self.maps_done
    }

    /// What it took to make map number `map`, or all zeros if that is not done.
    pub fn report(&self, map: usize) -> MapReport {
        let done = &self.reports[..self.maps_done];
        done.get(map).copied().unwrap_or_default()
    }

    /// Spends some of `budget` on the current stage, and tells whether that stage is over.
    fn work(
        &mut self,
        scenario: &Scenario,
        world: &mut World,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        let index = self.maps_done;
        Ok(match self.stage {
            Stage::Clearing => {
                budget.spend(BLANK_MAP_PRICE);
                self.map_count = scenario.maps().len();
                clear(world, scenario, self.seed);
                Status::Done
            }
            Stage::AddingMap => {
                budget.spend(BLANK_MAP_PRICE);
                add_blank_map(world);
                Status::Done
            }
            Stage::Ground => {
                let map = &mut world.maps[index];
                self.landscaper.advance(scenario, map, budget)?
            }
            Stage::WindsAloft => {
                budget.spend(winds::ALOFT_PRICE);
                let map = &mut world.maps[index];
                map.decoration = Stream::new(self.seed, index, Purpose::Decoration).bits();
                winds::blow_aloft(map, &scenario.maps()[index], self.seed, index);
                Status::Done
            }
            Stage::LowWinds => self.low_winds.advance(&mut world.maps[index], budget),
            Stage::Repair => {
                let (map, approaches) = (&mut world.maps[index], &mut self.survey[index]);
                self.repair.advance(map, &mut self.flood, approaches, budget)
            }
            Stage::Names => self.namer.advance(world, budget),
            Stage::Par => {
                self.planner.advance(scenario, world, &self.survey, &mut self.flood, budget)
            }
            Stage::Done => Status::Done,
        })
    }

    fn begin_next_stage(&mut self, world: &World) -> Stage {
        match self.stage {
            Stage::Clearing => Stage::AddingMap,
            Stage::AddingMap => {
                self.landscaper.start(self.seed, self.maps_done);
                Stage::Ground
            }
            Stage::Ground => Stage::WindsAloft,
            Stage::WindsAloft => {
                self.low_winds.start();
                Stage::LowWinds
            }
            Stage::LowWinds => {
                self.repair.start(&world.maps[self.maps_done]);
                Stage::Repair
            }
            Stage::Repair => {
                self.reports[self.maps_done] = MapReport {
                    attempt: self.landscaper.attempt(),
                    turns: self.repair.turns,
                    safe_pattern: self.repair.safe_pattern,
                };
                self.maps_done += 1;
                if self.maps_done < self.map_count {
                    return Stage::AddingMap;
                }
                self.namer = Namer::new();
                Stage::Names
            }
            Stage::Names => {
                self.planner.start(world);
                Stage::Par
            }
            Stage::Par | Stage::Done => Stage::Done,
        }
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

impl World {
    /// The whole world of `seed` at once. It needs far more stack than the device has.
    ///
    /// # Errors
    ///
    /// If one of the scenario's recipes gives no flyable map for this seed.
    pub fn generate(scenario: &Scenario, seed: u32) -> Result<Self, ScenarioError> {
        let mut world = Self::new();
        let mut generator = Generator::new();
        generator.start(seed);
        while generator.advance(scenario, &mut world, &mut Budget::unlimited())? == Status::Working
        {
        }
        Ok(world)
    }
}

fn clear(world: &mut World, scenario: &Scenario, seed: u32) {
    world.generator_version = GENERATOR_VERSION;
    world.seed = seed;
    world.scenario_identity = scenario.identity();
    world.scenario_name = Name::try_from(scenario.name()).unwrap_or_default();
    world.maps.clear();
    world.par.settings.clear();
    (world.tank, world.deadline_days) = (0, 0);
}

/// The new map may pass over the stack, so this must not share a frame with the deeper calls.
#[inline(never)]
fn add_blank_map(world: &mut World) {
    // A scenario has no more maps than a world has room for.
    let _ = world.maps.push(const { Map::new() });
}
