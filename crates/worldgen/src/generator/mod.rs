//! The resumable job that makes a whole world, by running [the stages](stages) in turn.

mod stages;
mod words;

use rules::{FullWorld, MAX_MAPS, MAX_TOWNS, Rules, WorldSource};

use crate::expedition::{OutpostPlacer, ParcelChooser, SitePlacer, WrittenParcels};
use crate::flood::Flood;
use crate::names::Namer;
use crate::par::{Departures, Planner};
use crate::puzzle::{Setter, Solver, Survey};
use crate::repair::{Approaches, Repair, RingApproaches};
use crate::round::Tourer;
use crate::scenario::Order;
use crate::weather::WeatherJob;
use crate::winds::{LowWinds, WrittenWinds};
use crate::{Budget, Landscaper, Scenario, ScenarioError, Status};
use stages::{FOR_EACH_MAP, FOR_THE_RING, GROUND, Stage};

/// The first symbol of every world code. It stays as it is, because released worlds never change.
pub const GENERATOR_VERSION: u8 = 1;

/// Makes a [`FullWorld`] a little at a time.
///
/// It is too large for the device's stack: keep one in a static or a box, and
/// [`start`](Self::start) it again for each world.
pub struct Generator {
    /// The number of the stage in hand, counting those for each map and then those for the ring.
    stage: usize,
    seed: u32,
    rules: Rules,
    /// The ring's maps, by their numbers in the file.
    order: Order,
    /// How many maps are finished, which is also the number of the one in hand.
    maps_done: usize,
    /// The steps in the recipe of the map in hand.
    step_count: usize,
    reports: [MapReport; MAX_MAPS],
    /// For each town, the number of the address that the scenario gives to its letter.
    addresses: [[Option<u8>; MAX_TOWNS]; MAX_MAPS],
    /// How many maps' letters have been given those addresses.
    maps_addressed: usize,
    written_parcels: WrittenParcels,
    approaches: RingApproaches,
    flood: Flood,
    landscaper: Landscaper,
    low_winds: LowWinds,
    written_winds: WrittenWinds,
    weather: WeatherJob,
    repair: Repair,
    sites: SitePlacer,
    namer: Namer,
    planner: Planner,
    tourer: Tourer,
    departures: Departures,
    /// The try from which the recipe in hand is run. It is not the first if a map is made again,
    /// as an endless puzzle or for its outposts.
    first_attempt: u8,
    /// The progress that had been made by then.
    least_progress: u32,
    survey: Survey,
    setter: Setter,
    solver: Solver,
    parcels: ParcelChooser,
    outposts: OutpostPlacer,
}

/// What it took to make one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapReport {
    /// The try of the recipe that gave a flyable map, from 0.
    pub attempt: u8,
    /// How many steps made its ground in that try.
    pub steps_run: usize,
    /// How many winds repair turned, counting any that it undid for the safe pattern.
    pub turns: u8,
    /// Whether the map has the safe pattern in place of its own Mid and High.
    pub safe_pattern: bool,
}

impl MapReport {
    const BLANK: Self = Self { attempt: 0, steps_run: 0, turns: 0, safe_pattern: false };
}

impl Generator {
    /// A generator that is ready to make the world of seed 0.
    pub const fn new() -> Self {
        Self {
            stage: 0,
            seed: 0,
            rules: Rules::CLASSIC,
            order: Order::new(),
            maps_done: 0,
            step_count: 0,
            reports: [MapReport::BLANK; _],
            addresses: [[None; _]; _],
            maps_addressed: 0,
            written_parcels: [[None; _]; _],
            approaches: [[Approaches::UNMEASURED; _]; _],
            flood: Flood::new(),
            landscaper: Landscaper::new(),
            low_winds: LowWinds::new(),
            written_winds: WrittenWinds::new(),
            weather: WeatherJob::new(),
            repair: Repair::new(),
            sites: SitePlacer::new(),
            namer: Namer::new(),
            planner: Planner::new(),
            tourer: Tourer::new(),
            departures: Departures::new(),
            first_attempt: 0,
            least_progress: 0,
            survey: Survey::new(),
            setter: Setter::new(),
            solver: Solver::new(),
            parcels: ParcelChooser::new(),
            outposts: OutpostPlacer::new(),
        }
    }

    /// Drops any work in hand and starts on the world of `seed`, or of the scenario's own seed if it
    /// turns out to have one.
    pub fn start(&mut self, seed: u32) {
        (self.stage, self.seed, self.maps_done) = (0, seed, 0);
        (self.first_attempt, self.least_progress, self.setter) = (0, 0, Setter::new());
    }

    /// Works until the world is finished or `budget` is spent.
    ///
    /// The first call after [`start`](Self::start) clears `world`. Later calls must be given the
    /// same scenario and the same world, untouched.
    ///
    /// # Errors
    ///
    /// If one of the scenario's recipes gives no flyable map for this seed, a puzzle cannot be
    /// solved, a way of a fork cannot be reached, or a written parcel or outpost cannot be served.
    // The bench finds this by name, to count what a world costs apart from its drawing.
    #[inline(never)]
    pub fn advance_full(
        &mut self,
        scenario: &Scenario,
        world: &mut FullWorld,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        while let Some(stage) = self.stage() {
            if !budget.remains() {
                return Ok(Status::Working);
            }
            if (stage.advance)(self, scenario, world, budget)? == Status::Done {
                self.start_next_stage(world);
            }
        }
        Ok(Status::Done)
    }

    /// How much of the work is done, from 0 to 1000. It never falls.
    pub fn progress(&self) -> u32 {
        // An endless puzzle goes through the stages again and again.
        if self.rules.is_endless && self.stage().is_some() {
            return self.setter.progress();
        }
        let shares = |stages: &[Stage]| -> u32 {
            stages.iter().filter(|it| (it.is_needed)(self.rules)).map(|it| it.share).sum()
        };
        let in_hand = self.stage().map_or(0, |stage| stage.share * (stage.progress)(self) / 1000);
        let done = match self.stage.checked_sub(FOR_EACH_MAP.len()) {
            None => {
                let on_this_map = shares(&FOR_EACH_MAP[..self.stage]) + in_hand;
                let on_earlier_maps = shares(&FOR_EACH_MAP) * self.maps_done as u32;
                (on_earlier_maps + on_this_map) / self.order.len().max(1) as u32
            }
            Some(stage) => shares(&FOR_EACH_MAP) + shares(&FOR_THE_RING[..stage]) + in_hand,
        };
        self.least_progress.max(1000 * done / (shares(&FOR_EACH_MAP) + shares(&FOR_THE_RING)))
    }

    /// How many maps have their final ground and winds. Names and addresses come last of all.
    pub fn maps_done(&self) -> usize {
        self.maps_done
    }

    /// What is making the next map's ground, if that is the work in hand.
    pub fn landscaper(&self) -> Option<&Landscaper> {
        self.stage().filter(|stage| stage.name == GROUND.name).map(|_| &self.landscaper)
    }

    /// What it took to make map number `map`, or all zeros if that is not done.
    pub fn report(&self, map: usize) -> MapReport {
        self.reports[..self.maps_done].get(map).copied().unwrap_or(MapReport::BLANK)
    }

    /// The stage in hand, until the world is finished.
    fn stage(&self) -> Option<&'static Stage> {
        FOR_EACH_MAP.iter().chain(&FOR_THE_RING).nth(self.stage)
    }

    fn start_next_stage(&mut self, world: &mut FullWorld) {
        self.stage += 1;
        if self.stage == FOR_EACH_MAP.len() {
            (self.maps_done, self.first_attempt) = (self.maps_done + 1, 0);
            if self.maps_done < self.order.len() {
                self.stage = 0;
            }
        }
        match self.stage() {
            Some(stage) if (stage.is_needed)(self.rules) => (stage.start)(self, world),
            Some(_) => self.start_next_stage(world),
            None => {}
        }
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

impl WorldSource for Scenario {
    type Error = ScenarioError;

    fn fill(&self, world: &mut FullWorld, seed: u32) -> Result<(), ScenarioError> {
        let mut generator = Generator::new();
        generator.start(seed);
        while generator.advance_full(self, world, &mut Budget::unlimited())? != Status::Done {}
        Ok(())
    }
}
