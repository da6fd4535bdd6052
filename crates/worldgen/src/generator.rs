//! The resumable job that makes a whole world.

use crate::error::ScenarioFault;
use crate::fitting::{Offers, Siting};
use crate::flood::Flood;
use crate::names::Namer;
use crate::par::Planner;
use crate::puzzle::Solver;
use crate::repair::{Approaches, Repair, RingApproaches};
use crate::scenario::Order;
use crate::weather::Forming;
use crate::winds::{self, LowWinds, WrittenWinds};
use crate::{
    Budget, FullWorld, GENERATOR_VERSION, Landscaper, MAX_MAPS, MAX_TOWNS, Map, MapAdditions, Name,
    Purpose, Recipe, Rules, Scenario, ScenarioError, Status, Stream, World, price,
};

/// The thousandths of the work that go into the maps. Par takes the rest.
const MAPS_SHARE: u32 = 640;
/// The thousandths of an expedition's work that come before its parcels.
const CLASSIC_SHARE: u32 = 720;
/// The thousandths of a map's work that go into its ground.
const GROUND_SHARE: u32 = 400;

/// Makes a [`World`] a little at a time: each map's ground, winds, weather and repair, then names
/// and par. A puzzle is not repaired, and has a par of its own. An expedition then gains its parcels
/// and outposts.
///
/// It is too large for the device's stack: keep one in a static or a box, and
/// [`start`](Self::start) it again for each world.
pub struct Generator {
    task: GeneratorTask,
    seed: u32,
    rules: Rules,
    /// The ring's maps, by their numbers in the file.
    order: Order,
    maps_done: usize,
    /// The steps in the recipe of the map in hand.
    step_count: usize,
    reports: [MapReport; MAX_MAPS],
    /// For each finished map, the steps that made its ground.
    steps_run: [u16; MAX_MAPS],
    /// For each town of those maps, the number of the address that the scenario gives to its letter.
    addresses: [[Option<u8>; MAX_TOWNS]; MAX_MAPS],
    landscaper: Landscaper,
    low_winds: LowWinds,
    written_winds: WrittenWinds,
    weather: Forming,
    repair: Repair,
    namer: Namer,
    planner: Planner,
    solver: Solver,
    offers: Offers,
    siting: Siting,
    flood: Flood,
    approaches: RingApproaches,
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
enum GeneratorTask {
    AddingMap,
    Ground,
    LowWinds,
    WrittenWinds,
    Weather,
    Repair,
    Names,
    Par,
    Solving,
    /// Addressing the letters of the map with this number as the scenario says.
    Letters(usize),
    Parcels,
    Outposts,
    Done,
}

impl Generator {
    /// A generator that is ready to make the world of seed 0.
    pub const fn new() -> Self {
        Self {
            task: GeneratorTask::AddingMap,
            seed: 0,
            rules: Rules::Classic,
            order: Order::new(),
            maps_done: 0,
            step_count: 0,
            reports: [MapReport { attempt: 0, turns: 0, safe_pattern: false }; MAX_MAPS],
            steps_run: [0; _],
            addresses: [[None; _]; _],
            landscaper: Landscaper::new(),
            low_winds: LowWinds::new(),
            written_winds: WrittenWinds::new(),
            weather: Forming::new(),
            repair: Repair::new(),
            namer: Namer::new(),
            planner: Planner::new(),
            solver: Solver::new(),
            offers: Offers::new(),
            siting: Siting::new(),
            flood: Flood::new(),
            approaches: [[Approaches::UNMEASURED; MAX_TOWNS]; MAX_MAPS],
        }
    }

    /// Drops any work in hand and starts on the world of `seed`, or of the scenario's own seed if it
    /// turns out to have one.
    pub fn start(&mut self, seed: u32) {
        (self.task, self.seed, self.maps_done) = (GeneratorTask::AddingMap, seed, 0);
    }

    /// Works until the world is finished or `budget` is spent.
    ///
    /// The first call after [`start`](Self::start) clears `world`. Later calls must be given the
    /// same scenario and the same world, untouched.
    ///
    /// # Errors
    ///
    /// If one of the scenario's recipes gives no flyable map for this seed, or the scenario has
    /// something that only a [`FullWorld`] can hold.
    pub fn advance(
        &mut self,
        scenario: &Scenario,
        world: &mut World,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        refuse_additions(scenario)?;
        self.run(scenario, world, &mut [MapAdditions::NONE; MAX_MAPS], budget)
    }

    /// The same for any scenario, whose additions go in `world` too.
    ///
    /// # Errors
    ///
    /// If one of the scenario's recipes gives no flyable map for this seed, or a puzzle cannot be
    /// solved.
    // The bench finds this by name, to count what a world costs apart from its drawing.
    #[inline(never)]
    pub fn advance_full(
        &mut self,
        scenario: &Scenario,
        world: &mut FullWorld,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        world.rules = scenario.rules();
        self.run(scenario, &mut world.world, &mut world.additions, budget)
    }

    /// How much of the work is done, from 0 to 1000. It never falls.
    pub fn progress(&self) -> u32 {
        match self.task {
            GeneratorTask::Parcels => {
                let offered = self.offers.progress(self.order.len());
                CLASSIC_SHARE + (1000 - CLASSIC_SHARE) * offered / 1000
            }
            GeneratorTask::Outposts | GeneratorTask::Done => 1000,
            _ if self.rules == Rules::Expedition => CLASSIC_SHARE * self.classic_progress() / 1000,
            _ => self.classic_progress(),
        }
    }

    /// The same, of the work that comes before any parcels.
    fn classic_progress(&self) -> u32 {
        let thousandths_of_this_map = match self.task {
            GeneratorTask::AddingMap if self.maps_done == 0 => return 0,
            GeneratorTask::AddingMap => 0,
            GeneratorTask::Ground if self.landscaper.attempt() == 0 => {
                let steps = self.landscaper.steps_done().min(self.step_count);
                GROUND_SHARE * steps as u32 / self.step_count.max(1) as u32
            }
            GeneratorTask::Ground
            | GeneratorTask::LowWinds
            | GeneratorTask::WrittenWinds
            | GeneratorTask::Weather => GROUND_SHARE,
            GeneratorTask::Repair => 600,
            GeneratorTask::Names | GeneratorTask::Solving => return MAPS_SHARE,
            GeneratorTask::Par => {
                let planned = self.planner.progress(self.order.len());
                return MAPS_SHARE + (1000 - MAPS_SHARE) * planned / 1000;
            }
            _ => return 1000,
        };
        let thousandths = 1000 * self.maps_done as u32 + thousandths_of_this_map;
        MAPS_SHARE * thousandths / (1000 * self.order.len() as u32)
    }

    /// How many maps have their final ground and winds. Names and addresses come last of all.
    pub fn maps_done(&self) -> usize {
        self.maps_done
    }

    /// What is making the next map's ground, if that is the work in hand.
    pub fn landscaper(&self) -> Option<&Landscaper> {
        matches!(self.task, GeneratorTask::Ground).then_some(&self.landscaper)
    }

    /// What it took to make map number `map`, or all zeros if that is not done.
    pub fn report(&self, map: usize) -> MapReport {
        let done = &self.reports[..self.maps_done];
        done.get(map).copied().unwrap_or_default()
    }

    /// How many steps made the ground of map number `map`, or 0 if that is not done.
    pub fn steps_run(&self, map: usize) -> usize {
        self.steps_run[..self.maps_done].get(map).map_or(0, |&steps| steps.into())
    }

    fn run(
        &mut self,
        scenario: &Scenario,
        world: &mut World,
        additions: &mut [MapAdditions],
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        while budget.remains() {
            let (index, flood) = (self.maps_done, &mut self.flood);
            let status = match self.task {
                GeneratorTask::AddingMap => {
                    budget.spend(price::MAP_PASS);
                    if index == 0 {
                        (self.seed, self.rules) = (scenario.seed_for(self.seed), scenario.rules());
                        self.order = scenario.order(self.seed);
                        clear(world, scenario, self.seed);
                        additions.fill(MapAdditions::NONE);
                    }
                    let recipe = scenario.flight_recipe(self.order.get(index).copied())?;
                    add_map(world, recipe);
                    additions[index].about.clone_from(&recipe.about);
                    self.step_count = recipe.step_count();
                    Status::Done
                }
                GeneratorTask::Ground => {
                    self.landscaper.advance(scenario, &mut world.maps[index], budget)?
                }
                GeneratorTask::LowWinds => self.low_winds.advance(&mut world.maps[index], budget),
                GeneratorTask::WrittenWinds => {
                    let recipe = scenario.flight_recipe(self.order.get(index).copied())?;
                    self.written_winds.advance(recipe, &mut world.maps[index], budget, &mut |_| {})
                }
                GeneratorTask::Weather => {
                    let recipe = scenario.flight_recipe(self.order.get(index).copied())?;
                    let sky = &mut additions[index].sky;
                    self.weather.advance(
                        (recipe, &world.maps[index]),
                        sky,
                        budget,
                        &mut |_, _, _| {},
                    )
                }
                GeneratorTask::Repair if scenario.rules() == Rules::Puzzle => Status::Done,
                GeneratorTask::Solving => {
                    let recipe = scenario.flight_recipe(self.order.first().copied())?;
                    self.solver.advance((scenario, recipe), world, &additions[0].sky, budget)?
                }
                GeneratorTask::Repair => self.repair.advance(
                    &mut world.maps[index],
                    &mut additions[index].sky,
                    flood,
                    &mut self.approaches[index],
                    budget,
                ),
                GeneratorTask::Names => self.namer.advance(world, budget),
                GeneratorTask::Par => self.planner.advance(
                    scenario,
                    world,
                    additions,
                    &self.approaches,
                    flood,
                    budget,
                ),
                GeneratorTask::Letters(map) => {
                    self.address_letters(map, scenario, world, budget);
                    Status::Done
                }
                GeneratorTask::Parcels => self.offers.advance(
                    (world, additions),
                    (&self.planner, &self.approaches),
                    flood,
                    budget,
                ),
                GeneratorTask::Outposts => self.siting.advance(world, additions, budget),
                GeneratorTask::Done => break,
            };
            if status == Status::Done {
                self.task = self.begin_next_task(world, additions);
            }
        }
        Ok(if matches!(self.task, GeneratorTask::Done) { Status::Done } else { Status::Working })
    }

    fn address_letters(
        &self,
        map: usize,
        scenario: &Scenario,
        world: &mut World,
        budget: &mut Budget,
    ) {
        for (town, address) in self.addresses[map].into_iter().enumerate() {
            if let Some(number) = address {
                budget.spend(price::NAME);
                world.maps[map].towns[town].letter_to =
                    scenario.addressee(number, &self.order, world);
            }
        }
    }

    fn begin_next_task(&mut self, world: &mut World, additions: &[MapAdditions]) -> GeneratorTask {
        match self.task {
            GeneratorTask::AddingMap => {
                self.landscaper.start(self.seed, self.maps_done);
                GeneratorTask::Ground
            }
            GeneratorTask::Ground => {
                self.low_winds.start();
                GeneratorTask::LowWinds
            }
            GeneratorTask::LowWinds => {
                self.written_winds.start(self.seed, self.maps_done, self.landscaper.attempt());
                GeneratorTask::WrittenWinds
            }
            GeneratorTask::WrittenWinds => {
                self.weather.start(self.seed, self.maps_done, self.landscaper.attempt());
                GeneratorTask::Weather
            }
            GeneratorTask::Weather => {
                let (map, sky) = (&mut world.maps[self.maps_done], &additions[self.maps_done].sky);
                self.repair.start(map, sky, &self.written_winds.tiles);
                GeneratorTask::Repair
            }
            GeneratorTask::Repair => {
                self.reports[self.maps_done] = MapReport {
                    attempt: self.landscaper.attempt(),
                    turns: self.repair.turns,
                    safe_pattern: self.repair.safe_pattern,
                };
                self.steps_run[self.maps_done] = self.landscaper.steps_done() as u16;
                self.addresses[self.maps_done] = self.landscaper.addresses;
                self.maps_done += 1;
                if self.maps_done < self.order.len() {
                    return GeneratorTask::AddingMap;
                }
                self.namer = Namer::new();
                GeneratorTask::Names
            }
            GeneratorTask::Names if self.rules == Rules::Puzzle => {
                self.solver.start();
                GeneratorTask::Solving
            }
            GeneratorTask::Names => {
                self.planner.start(world);
                GeneratorTask::Par
            }
            GeneratorTask::Par => GeneratorTask::Letters(0),
            GeneratorTask::Letters(map) if map + 1 < self.order.len() => {
                GeneratorTask::Letters(map + 1)
            }
            GeneratorTask::Letters(_) if self.rules == Rules::Expedition => {
                self.offers = Offers::new();
                GeneratorTask::Parcels
            }
            GeneratorTask::Parcels => {
                self.siting.start(world);
                GeneratorTask::Outposts
            }
            GeneratorTask::Solving
            | GeneratorTask::Letters(_)
            | GeneratorTask::Outposts
            | GeneratorTask::Done => GeneratorTask::Done,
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
    /// If one of the scenario's recipes gives no flyable map for this seed, or the scenario has
    /// something that only a [`FullWorld`] can hold.
    pub fn generate(scenario: &Scenario, seed: u32) -> Result<Self, ScenarioError> {
        refuse_additions(scenario)?;
        FullWorld::generate(scenario, seed).map(|full| full.world)
    }
}

impl FullWorld {
    /// The whole world of `seed` at once. It needs far more stack than the device has.
    ///
    /// # Errors
    ///
    /// If one of the scenario's recipes gives no flyable map for this seed, or a puzzle cannot be
    /// solved.
    pub fn generate(scenario: &Scenario, seed: u32) -> Result<Self, ScenarioError> {
        let (mut world, mut generator) = (Self::new(), Generator::new());
        generator.start(seed);
        while generator.advance_full(scenario, &mut world, &mut Budget::unlimited())?
            != Status::Done
        {}
        Ok(world)
    }
}

fn refuse_additions(scenario: &Scenario) -> Result<(), ScenarioError> {
    let Some((addition, position)) = scenario.first_addition else {
        return Ok(());
    };
    Err(position.error(ScenarioFault::NeedsFullWorld(addition)))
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

/// Adds a map with no ground, and sets what does not depend on that.
// The new map may pass over the stack, so this must not share a frame with the deeper calls.
#[inline(never)]
fn add_map(world: &mut World, recipe: &Recipe) {
    let (seed, index) = (world.seed, world.maps.len());
    // A scenario has no more maps than a world has room for.
    let _ = world.maps.push(const { Map::new() });
    let map = &mut world.maps[index];
    map.name.clone_from(&recipe.title);
    map.decoration = Stream::new(seed, index, Purpose::Decoration).bits();
    winds::blow_aloft(map, recipe, seed, index);
}
