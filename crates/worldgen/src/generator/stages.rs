//! The stages that make a world, in order.

use rules::{Address, FullWorld, Grade, Licence, Name, Rules};

use super::{GENERATOR_VERSION, Generator, MapReport};
use crate::error::{ScenarioFault, shortened};
use crate::expedition::ParcelChooser;
use crate::landscaper::MAX_TRIES;
use crate::names::Namer;
use crate::puzzle::{Ruling, Setter, Solver};
use crate::random::{Purpose, Stream};
use crate::{Budget, Recipe, Scenario, ScenarioError, Status, par, price, round, winds};

/// These run for one map after another, from west to east.
pub static FOR_EACH_MAP: [Stage; 9] =
    [UPPER_WINDS, GROUND, LOW_WIND, WRITTEN_WINDS, WEATHER, REPAIR, SETTING, SITES, WORDS];

/// Then these run once.
pub static FOR_THE_RING: [Stage; 9] =
    [NAMES, PUZZLE_PAR, PAR, TOURS, ADDRESSES, PARCELS, OUTPOSTS, TERMS, PERKS];

/// One resumable pass over a map or over the ring.
pub struct Stage {
    pub name: &'static str,
    /// Whether a world with these rules has it.
    pub is_needed: fn(Rules) -> bool,
    /// Its weight in the progress bar. That of a stage for each map is for all the maps together.
    pub share: u32,
    pub start: fn(&mut Generator, &mut FullWorld),
    pub advance: Advance,
    /// How far it has come, from 0 to 1000.
    pub progress: fn(&Generator) -> u32,
}

type Advance =
    fn(&mut Generator, &Scenario, &mut FullWorld, &mut Budget) -> Result<Status, ScenarioError>;

/// A stage that every world has, that needs no start, and that is too quick to count.
const fn stage(name: &'static str, advance: Advance) -> Stage {
    Stage { name, is_needed: |_| true, share: 0, start: |_, _| {}, advance, progress: |_| 0 }
}

/// Adds a map with Mid and High, which do not depend on its ground.
const UPPER_WINDS: Stage = stage("upper winds", |job, scenario, world, budget| {
    budget.spend(price::MAP_PASS);
    if job.maps_done == 0 {
        job.begin_world(scenario, world);
    }
    let recipe = job.recipe(scenario)?;
    job.step_count = recipe.step_count();
    // A scenario has no more maps than a world has room for.
    if let Some(map) = world.add_map() {
        map.name.clone_from(&recipe.title);
        map.about = shortened(&recipe.about);
        map.decoration = Stream::new(job.seed, job.maps_done, Purpose::Decoration).bits();
        map.terms.way = scenario.way(&job.order, job.maps_done);
        winds::blow_aloft(map, recipe, job.seed, job.maps_done);
    }
    Ok(Status::Done)
});

/// Runs the recipe until it gives ground and towns that can be flown.
pub const GROUND: Stage = Stage {
    share: 256,
    start: |job, _| job.landscaper.start_at(job.seed, job.maps_done, job.first_attempt),
    progress: |job| match job.landscaper.attempt() {
        0 => (1000 * job.landscaper.steps_done() / job.step_count.max(1)).min(1000) as u32,
        _ => 1000,
    },
    ..stage("ground", |job, scenario, world, budget| {
        let (landscaper, map) = (&mut job.landscaper, job.maps_done);
        let status = landscaper.advance(scenario, &mut world.maps[map], budget)?;
        let (attempt, steps_run) = (landscaper.attempt(), landscaper.steps_done());
        job.reports[map] = MapReport { attempt, steps_run, ..MapReport::BLANK };
        job.addresses[map] = landscaper.addresses;
        Ok(status)
    })
};

/// Has Low follow the water.
const LOW_WIND: Stage = Stage {
    start: |job, _| job.low_winds.start(),
    ..stage("low wind", |job, _, world, budget| {
        Ok(job.low_winds.advance(&mut world.maps[job.maps_done], budget))
    })
};

/// Applies the winds that the recipe writes.
const WRITTEN_WINDS: Stage = Stage {
    start: |job, _| job.written_winds.start(job.seed, job.maps_done, job.landscaper.attempt()),
    ..stage("written winds", |job, scenario, world, budget| {
        let (recipe, map) = (job.recipe(scenario)?, &mut world.maps[job.maps_done]);
        let own = job.landscaper.own_cells(scenario);
        Ok(job.written_winds.advance(recipe, map, own, budget, &mut |_| {}))
    })
};

/// Applies the weather that the recipe writes.
const WEATHER: Stage = Stage {
    share: 128,
    start: |job, _| job.weather.start(job.seed, job.maps_done, job.landscaper.attempt()),
    ..stage("weather", |job, scenario, world, budget| {
        let (recipe, map) = (job.recipe(scenario)?, &mut world.maps[job.maps_done]);
        let own = job.landscaper.own_cells(scenario);
        Ok(job.weather.advance(recipe, map, own, budget, &mut |_, _, _| {}))
    })
};

/// Turns a few winds, so that the map has no trap. A puzzle is flown as it was written.
const REPAIR: Stage = Stage {
    is_needed: |rules| !rules.is_puzzle(),
    share: 256,
    start: |job, world| job.repair.start(&mut world.maps[job.maps_done], &job.written_winds.tiles),
    ..stage("repair", |job, _, world, budget| {
        let (repair, map) = (&mut job.repair, job.maps_done);
        let status =
            repair.advance(&mut world.maps[map], &mut job.flood, &mut job.approaches[map], budget);
        job.reports[map].turns = repair.turns;
        job.reports[map].safe_pattern = repair.safe_pattern;
        Ok(status)
    })
};

/// Keeps the map as an endless puzzle, with its tank and its first town, or has it made again.
const SETTING: Stage = Stage {
    is_needed: |rules| rules.is_endless,
    ..stage("setting", |job, scenario, world, budget| {
        let (map, attempt) = (&mut world.maps[0], job.landscaper.attempt());
        if world.tank == 0 {
            world.tank = scenario.tank().unwrap_or_else(|| Setter::tank(job.seed, attempt));
            job.survey.start(world.tank);
        }
        match job.setter.advance(map, (Grade::of(job.seed), attempt), &mut job.survey, budget) {
            Ruling::Pending => {}
            Ruling::Remake(attempt) => (job.stage, job.first_attempt) = (0, attempt),
            Ruling::Keep(home) => {
                map.towns.swap(0, home);
                return Ok(Status::Done);
            }
        }
        Ok(Status::Working)
    })
};

/// Places the outposts that the recipe writes, or has the map made again if one cannot be hit.
const SITES: Stage = Stage {
    is_needed: |rules| rules.has_airdrops,
    start: |job, _| job.sites.start(job.seed, job.maps_done, job.landscaper.attempt()),
    ..stage("sites", |job, scenario, world, budget| {
        let (recipe, next_try) = (job.recipe(scenario)?, job.landscaper.attempt() + 1);
        match job.sites.advance(recipe, &mut world.maps[job.maps_done], budget) {
            Err(error) if error.is_about_a_site() && next_try < MAX_TRIES => {
                (job.least_progress, job.stage, job.first_attempt) = (job.progress(), 0, next_try);
                world.maps.truncate(job.maps_done);
                Ok(Status::Working)
            }
            outcome => outcome,
        }
    })
};

/// Gives the towns and the outposts their words, and notes any parcels that are written.
const WORDS: Stage = stage("words", |job, scenario, world, budget| {
    let recipe = job.recipe(scenario)?;
    job.add_words(scenario, recipe, world, budget).map(|()| Status::Done)
});

/// Names the maps and the towns that the scenario does not.
const NAMES: Stage = Stage {
    start: |job, _| job.namer = Namer::new(),
    ..stage("names", |job, _, world, budget| Ok(job.namer.advance(world, budget)))
};

/// Finds the fewest steps that land at every town, or refuses the puzzle.
const PUZZLE_PAR: Stage = Stage {
    is_needed: Rules::is_puzzle,
    share: 216,
    start: |job, _| job.solver = Solver::new(),
    ..stage("puzzle's par", |job, scenario, world, budget| {
        let recipe = scenario.flight_recipe(job.order.first().copied())?;
        job.solver.advance(scenario, recipe, world, &mut job.survey, budget)
    })
};

/// Finds the shortest way round the ring, and sets the letters, the tank and the deadline by it.
const PAR: Stage = Stage {
    is_needed: |rules| !rules.is_puzzle() && !rules.is_round,
    share: 360,
    start: |job, world| job.planner.start(world),
    progress: |job| job.planner.progress(job.order.len()),
    ..stage("par", |job, scenario, world, budget| {
        let status =
            job.planner.advance(scenario, world, &job.approaches, &mut job.flood, budget)?;
        if status == Status::Done {
            job.departures.extend(job.planner.departures(world.par.settings.len()));
        }
        Ok(status)
    })
};

/// Flies each map of a round, and sets its front, its letters and the tank by that.
const TOURS: Stage = Stage {
    is_needed: |rules| rules.is_round,
    share: 400,
    start: |job, world| job.tourer.start(world),
    progress: |job| job.tourer.progress(),
    ..stage("tours", |job, scenario, world, budget| {
        let Generator { tourer, approaches, flood, departures, order, .. } = job;
        let status =
            tourer.advance(world, approaches, flood, departures, budget).map_err(|closed| {
                let recipe = &scenario.maps()[usize::from(order[closed.map])];
                recipe.position.error(ScenarioFault::ClosedWay(recipe.name.clone(), closed.way))
            })?;
        if status == Status::Done {
            world.tank = par::tank(scenario, tourer.thirstiest);
        }
        Ok(status)
    })
};

/// Readdresses the letters for which the scenario names a town.
const ADDRESSES: Stage = Stage {
    is_needed: |rules| !rules.is_puzzle(),
    start: |job, _| job.maps_addressed = 0,
    ..stage("addresses", |job, scenario, world, budget| {
        let map = job.maps_addressed;
        for (town, address) in job.addresses[map].into_iter().enumerate() {
            if let Some(number) = address {
                budget.spend(price::NAME);
                world.maps[map].towns[town].letter_to =
                    Address::Town(scenario.addressee(number, &job.order, world));
            }
        }
        job.maps_addressed += 1;
        Ok(if job.maps_addressed < world.maps.len() { Status::Working } else { Status::Done })
    })
};

/// Gives each town a parcel that can arrive whole.
const PARCELS: Stage = Stage {
    is_needed: |rules| rules.has_parcels,
    share: 389,
    start: |job, _| job.parcels = ParcelChooser::new(),
    progress: |job| job.parcels.progress(&job.departures),
    ..stage("parcels", |job, _, world, budget| {
        let towns = (&job.departures, &job.written_parcels);
        job.parcels.advance(world, towns, &job.approaches, &mut job.flood, budget)
    })
};

/// Puts outposts where par can hit them, and finds which of the written ones it does.
const OUTPOSTS: Stage = Stage {
    is_needed: |rules| rules.has_airdrops,
    start: |job, world| job.outposts.start(world),
    ..stage("outposts", |job, _, world, budget| {
        Ok(job.outposts.advance(world, &job.departures, budget))
    })
};

/// Finds what each map of a round can be shown to earn.
const TERMS: Stage = Stage {
    is_needed: |rules| rules.is_round,
    ..stage("terms", |job, _, world, budget| {
        budget.spend(price::MAP_PASS);
        round::settle_terms(world, &job.departures, job.tourer.par_steps.unwrap_or(0));
        Ok(Status::Done)
    })
};

/// Says what each way offers.
const PERKS: Stage = Stage {
    is_needed: |rules| rules.is_round,
    ..stage("perks", |_, _, world, budget| {
        budget.spend(price::MAP_PASS);
        round::deal_perks(world);
        Ok(Status::Done)
    })
};

impl Generator {
    /// Picks the ring's maps, and empties `world` for them.
    fn begin_world(&mut self, scenario: &Scenario, world: &mut FullWorld) {
        (self.seed, self.rules) = (scenario.seed_for(self.seed), scenario.rules());
        self.order = scenario.order(self.seed);
        (world.generator_version, world.seed, world.rules) =
            (GENERATOR_VERSION, self.seed, self.rules);
        world.scenario_identity = scenario.identity();
        world.scenario_name = Name::try_from(scenario.name()).unwrap_or_default();
        world.maps.clear();
        world.story.truncate(0);
        self.sites.lines.clear();
        world.par.settings.clear();
        (world.tank, world.deadline_days, world.licence) = (0, 0, Licence::FIRST);
        self.departures.clear();
    }

    /// The recipe of the map in hand.
    fn recipe<'a>(&self, scenario: &'a Scenario) -> Result<&'a Recipe, ScenarioError> {
        scenario.flight_recipe(self.order.get(self.maps_done).copied())
    }
}
