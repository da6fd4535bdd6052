//! Par for a puzzle: its survey's best route, spelt out by a further search for each leg.

use rules::{Address, Aloft, Conditions, FullWorld, Layer, MAX_PUZZLE_STEPS, Move};

use super::route::{self, NEVER};
use super::survey::{Survey, every_town};
use crate::error::ScenarioFault;
use crate::{Budget, Recipe, Scenario, ScenarioError, Status, par, price};

/// The resumable job that sets a puzzle's par.
pub(crate) struct Solver {
    task: Task,
    /// A bit for each town at which par has landed so far.
    visited: usize,
}

#[derive(Clone, Copy)]
enum Task {
    Starting,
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
        Self { task: Task::Starting, visited: 1 }
    }

    /// Solves the one map of `world`, which came of `recipe`.
    pub fn advance(
        &mut self,
        scenario: &Scenario,
        recipe: &Recipe,
        world: &mut FullWorld,
        survey: &mut Survey,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        let (towns, all) = (world.maps[0].towns.len(), every_town(&world.maps[0]));
        while budget.remains() {
            let map = &world.maps[0];
            self.task = match self.task {
                Task::Starting if towns < 2 => {
                    let advice =
                        "A puzzle needs at least two towns: one to leave, and one to reach.";
                    return Err(recipe.position.error(ScenarioFault::Inconsistent(advice)));
                }
                Task::Starting => {
                    // An endless puzzle has been given its tank already.
                    if !world.rules.is_endless {
                        world.tank = scenario.tank().unwrap_or(par::TANK);
                    }
                    survey.start(world.tank);
                    Task::Landed(0)
                }
                _ if survey.advance(map, budget) == Status::Working => break,
                Task::Landed(_) if self.visited == all => {
                    world.deadline_days = par::days(world, scenario);
                    world.maps[0].towns.iter_mut().for_each(|town| town.letter_to = Address::HOME);
                    return Ok(Status::Done);
                }
                Task::Landed(from) => {
                    let (steps, to) = survey.routes.best(self.visited, from, towns, &survey.legs);
                    if usize::from(steps) > MAX_PUZZLE_STEPS {
                        return Err(refusal(steps, survey, recipe, world));
                    }
                    let (at, fuel) = survey.take_off(map, from, 1 << to, budget);
                    world.par.settings.extend([Layer::Mid]);
                    Task::Tracing { at, fuel, to }
                }
                Task::Tracing { .. } if survey.search.advance(map, budget) == Status::Working => {
                    break;
                }
                Task::Tracing { at, fuel, to } => self.trace(at, fuel, to, world, survey, budget),
            };
        }
        Ok(Status::Working)
    }

    /// Adds to par as much of the way `to` a town as the search remembers, and searches on from there.
    fn trace(
        &mut self,
        mut at: Aloft,
        mut left: u16,
        to: usize,
        world: &mut FullWorld,
        Survey { search, .. }: &mut Survey,
        budget: &mut Budget,
    ) -> Task {
        budget.spend(price::MAP_PASS);
        for setting in search.landings[to].into_iter().flat_map(|it| it.opening()) {
            world.par.settings.extend([setting]);
            match world.maps[0].fly_with(Conditions::CLOSED, at, setting) {
                Move::Ride { to, fuel, .. } => (at, left) = (to, left - u16::from(fuel)),
                Move::Land(town) => {
                    self.visited |= 1 << town;
                    return Task::Landed(town);
                }
            }
        }
        search.start(at, left, 1 << to, budget);
        Task::Tracing { at, fuel: left, to }
    }
}

/// Why a puzzle whose best route takes so many `steps` has no par.
fn refusal(steps: u16, survey: &Survey, recipe: &Recipe, world: &FullWorld) -> ScenarioError {
    if steps != NEVER {
        return recipe.position.too_many(MAX_PUZZLE_STEPS, "steps in a puzzle's par");
    }
    let towns = &world.maps[0].towns;
    let (left, top) = recipe.size.origin();
    let lost = route::out_of_reach(towns.len(), &survey.legs).map(|town| {
        let (name, spot) = (towns[town].name.clone(), towns[town].spot);
        (name, (spot.x() - left) as u8, (spot.y() - top) as u8)
    });
    recipe.position.error(ScenarioFault::Unsolvable { lost, tank: world.tank })
}
