//! Measures every leg of a puzzle, and the fewest steps that are left from each town.

use rules::{Aloft, Map};

use super::route::{Legs, NEVER, Routes};
use super::search::{Landing, Search};
use crate::take_off::take_off;
use crate::{Budget, Status, price};

/// The resumable job. Its search is free for other uses on the same map once it is done.
pub(crate) struct Survey {
    task: Task,
    pub(super) tank: u16,
    pub(super) search: Search,
    pub(super) legs: Legs,
    /// The most steps in a row of each leg that keep one setting.
    pub(super) rides: Legs,
    pub(super) routes: Routes,
}

#[derive(Clone, Copy)]
enum Task {
    Starting,
    /// Measuring the legs from the town with this number.
    Measuring(usize),
    /// Working out the routes on from this set of towns. The empty set comes last, and needs none.
    Ordering(usize),
}

impl Survey {
    pub const fn new() -> Self {
        Self {
            task: Task::Starting,
            tank: 0,
            search: Search::new(),
            legs: [[NEVER; _]; _],
            rides: [[0; _]; _],
            routes: Routes::new(),
        }
    }

    /// Starts on another map, with a `tank` of this size.
    pub const fn start(&mut self, tank: u16) {
        (self.task, self.tank) = (Task::Starting, tank);
    }

    pub fn advance(&mut self, map: &Map, budget: &mut Budget) -> Status {
        let (towns, all) = (map.towns.len(), every_town(map));
        loop {
            self.task = match self.task {
                Task::Ordering(0) => return Status::Done,
                _ if !budget.remains() => return Status::Working,
                Task::Starting => {
                    self.search.forget_moves(budget);
                    self.take_off(map, 0, all, budget);
                    Task::Measuring(0)
                }
                Task::Measuring(_) if self.search.advance(map, budget) == Status::Working => {
                    return Status::Working;
                }
                Task::Measuring(from) => {
                    self.legs[from] =
                        self.search.landings.map(|it| it.map_or(NEVER, |it| it.steps + 1));
                    self.rides[from] =
                        self.search.landings.map(|it| it.map_or(0, Landing::longest_ride));
                    if from + 1 < towns {
                        self.take_off(map, from + 1, all, budget);
                        Task::Measuring(from + 1)
                    } else {
                        Task::Ordering(all)
                    }
                }
                Task::Ordering(visited) => {
                    budget.spend(price::ROUTES);
                    self.routes.work_out(visited, towns, &self.legs);
                    Task::Ordering(visited - 1)
                }
            };
        }
    }

    /// Starts a search for the towns in `wanted` from one step out of `town`, and returns the state
    /// and the fuel there.
    pub(super) fn take_off(
        &mut self,
        map: &Map,
        town: usize,
        wanted: usize,
        budget: &mut Budget,
    ) -> (Aloft, u16) {
        let (at, burnt) = take_off(map, town);
        let fuel = self.tank.saturating_sub(burnt);
        self.search.start(at, fuel, (wanted & !(1 << town)) as u8, budget);
        (at, fuel)
    }
}

/// A bit for each town of `map`.
pub(super) fn every_town(map: &Map) -> usize {
    (1 << map.towns.len()) - 1
}
