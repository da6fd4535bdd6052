//! Par for a puzzle: the fewest steps that land at every town and never run dry.
//!
//! A landing fills the tank, so no leg depends on another. A [`Search`] from each town measures the
//! legs, [`Routes`] puts them in the best order, and further searches spell out those that it uses.

mod route;
mod search;

use rules::{Address, Aloft, Conditions, FullWorld, Layer, MAX_PUZZLE_STEPS, Move};

use crate::error::ScenarioFault;
use crate::take_off::take_off;
use crate::{Budget, Recipe, Scenario, ScenarioError, Status, par, price};
use route::{Legs, NEVER, Routes};
use search::Search;

/// The resumable job that sets a puzzle's tank and par.
pub(crate) struct Solver {
    task: SolverTask,
    search: Search,
    legs: Legs,
    routes: Routes,
    /// A bit for each town at which par has landed so far.
    visited: usize,
}

#[derive(Clone, Copy)]
enum SolverTask {
    Starting,
    /// Measuring the legs from the town with this number.
    Measuring(usize),
    /// Working out the routes on from this set of towns.
    Ordering(usize),
    /// Par is on the ground at this town.
    Landed(usize),
    /// Par is at `at` with so much `fuel`, and the search is finding its way on to the town `to`.
    Tracing {
        at: Aloft,
        fuel: u16,
        to: usize,
    },
}

impl Solver {
    pub const fn new() -> Self {
        Self {
            task: SolverTask::Starting,
            search: Search::new(),
            legs: [[NEVER; _]; _],
            routes: Routes::new(),
            visited: 0,
        }
    }

    pub const fn start(&mut self) {
        (self.task, self.visited) = (SolverTask::Starting, 1);
    }

    /// Solves the one map of `world`, which came of `recipe`.
    pub fn advance(
        &mut self,
        scenario: &Scenario,
        recipe: &Recipe,
        world: &mut FullWorld,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        let towns = world.maps[0].towns.len();
        let all = (1 << towns) - 1;
        while budget.remains() {
            self.task = match self.task {
                SolverTask::Starting if towns < 2 => {
                    let advice =
                        "A puzzle needs at least two towns: one to leave, and one to reach.";
                    return Err(recipe.position.error(ScenarioFault::Inconsistent(advice)));
                }
                SolverTask::Starting => {
                    world.tank = scenario.tank().unwrap_or(par::TANK);
                    self.take_off(world, 0, all, budget);
                    SolverTask::Measuring(0)
                }
                SolverTask::Measuring(_) | SolverTask::Tracing { .. }
                    if self.search.advance(&world.maps[0], budget) == Status::Working =>
                {
                    break;
                }
                SolverTask::Measuring(from) => {
                    self.legs[from] =
                        self.search.landings.map(|it| it.map_or(NEVER, |it| it.steps + 1));
                    if from + 1 < towns {
                        self.take_off(world, from + 1, all, budget);
                        SolverTask::Measuring(from + 1)
                    } else {
                        SolverTask::Ordering(all)
                    }
                }
                SolverTask::Ordering(visited) => {
                    budget.spend(price::MAP_PASS);
                    self.routes.work_out(visited, towns, &self.legs);
                    // Every set has the first town, which is the lowest bit.
                    visited.checked_sub(2).map_or(SolverTask::Landed(0), SolverTask::Ordering)
                }
                SolverTask::Landed(_) if self.visited == all => {
                    world.deadline_days = par::days(world, scenario);
                    world.maps[0].towns.iter_mut().for_each(|town| town.letter_to = Address::HOME);
                    return Ok(Status::Done);
                }
                SolverTask::Landed(from) => {
                    let (steps, to) = self.routes.best(self.visited, from, towns, &self.legs);
                    if usize::from(steps) > MAX_PUZZLE_STEPS {
                        return Err(self.refusal(steps, recipe, world));
                    }
                    world.par.settings.extend([Layer::Mid]);
                    let (at, fuel) = self.take_off(world, from, 1 << to, budget);
                    SolverTask::Tracing { at, fuel, to }
                }
                SolverTask::Tracing { at, fuel, to } => self.trace(at, fuel, to, world, budget),
            };
        }
        Ok(Status::Working)
    }

    /// Starts a search for the towns in `wanted` from one step out of `town`, and returns the state
    /// and the fuel there.
    fn take_off(
        &mut self,
        world: &FullWorld,
        town: usize,
        wanted: usize,
        budget: &mut Budget,
    ) -> (Aloft, u16) {
        let (at, burnt) = take_off(&world.maps[0], town);
        let fuel = world.tank.saturating_sub(burnt);
        self.search.start(at, fuel, (wanted & !(1 << town)) as u8, budget);
        (at, fuel)
    }

    /// Adds to par as much of the way `to` a town as the search remembers, and searches on from there.
    fn trace(
        &mut self,
        mut at: Aloft,
        mut left: u16,
        to: usize,
        world: &mut FullWorld,
        budget: &mut Budget,
    ) -> SolverTask {
        budget.spend(price::MAP_PASS);
        for setting in self.search.landings[to].into_iter().flat_map(|it| it.opening()) {
            world.par.settings.extend([setting]);
            match world.maps[0].fly_with(Conditions::CLOSED, at, setting) {
                Move::Ride { to, fuel, .. } => (at, left) = (to, left - u16::from(fuel)),
                Move::Land(town) => {
                    self.visited |= 1 << town;
                    return SolverTask::Landed(town);
                }
            }
        }
        self.search.start(at, left, 1 << to, budget);
        SolverTask::Tracing { at, fuel: left, to }
    }

    /// Why a puzzle whose best route takes so many `steps` has no par.
    fn refusal(&self, steps: u16, recipe: &Recipe, world: &FullWorld) -> ScenarioError {
        if steps != NEVER {
            return recipe.position.too_many(MAX_PUZZLE_STEPS, "steps in a puzzle's par");
        }
        let towns = &world.maps[0].towns;
        let (left, top) = recipe.size.origin();
        let lost = route::out_of_reach(towns.len(), &self.legs).map(|town| {
            let (name, spot) = (towns[town].name.clone(), towns[town].spot);
            (name, (spot.x() - left) as u8, (spot.y() - top) as u8)
        });
        recipe.position.error(ScenarioFault::Unsolvable { lost, tank: world.tank })
    }
}
