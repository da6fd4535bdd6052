//! The best way to finish the voyage from each town that might be the first on its map.
//!
//! It works backwards from home. The next map's tours say how far is left from each row of the
//! east edge, one flood carries that to this map's towns, and those give this map's tours.

use rules::{MAP_HEIGHT, MAX_MAPS, MAX_TOWNS, Map, TownId};

use super::order::{Orders, Tour};
use crate::flood::{Flood, Goal};
use crate::repair::{Approaches, RingApproaches};
use crate::take_off::take_off;
use crate::{Budget, Status, price};

/// The resumable job that finds every map's tours.
pub(super) struct Itinerary {
    /// What is being done for the map in hand.
    task: Task,
    orders: Orders,
    /// How many maps are still to do. The last of them is the one in hand.
    pub maps_left: usize,
    /// For each map and then the homecoming, the best tour from each town that may be its first.
    tours: [heapless::Vec<Tour, MAX_TOWNS>; MAX_MAPS + 1],
    /// For each map and then the homecoming, what is left on entering it.
    entrances: [Entrances; MAX_MAPS + 1],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Starting,
    /// Flooding from its east edge.
    Flooding,
    Ordering,
}

/// What is left of the voyage on entering a map, row by row.
#[derive(Clone, Copy)]
pub(super) struct Entrances {
    /// The steps from the best row to the end of the voyage.
    least: u16,
    /// The steps that each row adds to those.
    pub extra: [u8; MAP_HEIGHT],
    /// The town to land at first, from each row.
    pub first_town: [u8; MAP_HEIGHT],
}

impl Itinerary {
    pub const fn new() -> Self {
        Self {
            task: Task::Starting,
            orders: Orders::new(),
            maps_left: 0,
            tours: [const { heapless::Vec::new() }; MAX_MAPS + 1],
            entrances: [Entrances { least: 0, extra: [0; MAP_HEIGHT], first_town: [0; MAP_HEIGHT] };
                MAX_MAPS + 1],
        }
    }

    pub fn start(&mut self, map_count: usize) {
        (self.task, self.maps_left) = (Task::Starting, map_count);
        // On the homecoming map, the only tour is to land at home.
        self.tours[map_count].clear();
        let towns = [TownId::HOME.town].into_iter().collect();
        self.tours[map_count].extend([Tour { steps: 0, towns }]);
    }

    pub fn advance(
        &mut self,
        maps: &[Map],
        approaches: &RingApproaches,
        flood: &mut Flood,
        budget: &mut Budget,
    ) -> Status {
        while let Some(index) = self.maps_left.checked_sub(1) {
            if !budget.remains() {
                return Status::Working;
            }
            let (map, next) = (&maps[index], index + 1);
            let take_offs = (0..map.towns.len()).map(|town| take_off(map, town).0);
            match self.task {
                Task::Starting => {
                    budget.spend(price::FLOOD);
                    self.entrances[next] =
                        Entrances::of(&self.tours[next], &approaches[next % maps.len()]);
                    flood.start(map, Goal::EastEdge(self.entrances[next].extra));
                    self.task = Task::Flooding;
                }
                Task::Flooding => {
                    if take_offs.clone().all(|it| flood.spread_to(it, budget) == Status::Done) {
                        let least = self.entrances[next].least;
                        let to_the_end = |aloft| 1 + u16::from(flood.distance(aloft)) + least;
                        self.orders.start(map, index, take_offs.map(to_the_end));
                        self.task = Task::Ordering;
                    }
                }
                Task::Ordering => {
                    if self.orders.advance(&approaches[index], budget) == Status::Done {
                        self.tours[index] = self.orders.tours().collect();
                        (self.task, self.maps_left) = (Task::Starting, index);
                    }
                }
            }
        }
        Status::Done
    }

    /// The entrances of map number `map`, which is one past the last for the homecoming.
    pub fn entrances(&self, map: usize) -> &Entrances {
        &self.entrances[map]
    }

    /// The best order of the towns of map number `map`, starting at `first`.
    pub fn order(&self, map: usize, first: u8) -> &[u8] {
        &self.tours[map][usize::from(first)].towns
    }
}

impl Entrances {
    fn of(tours: &[Tour], approaches: &[Approaches]) -> Self {
        let mut steps = [u16::MAX; MAP_HEIGHT];
        let mut first_town = [0; MAP_HEIGHT];
        for (town, (tour, approach)) in (0..).zip(tours.iter().zip(approaches)) {
            for y in 0..MAP_HEIGHT {
                let total = u16::from(approach.from_west[y]) + tour.steps;
                if total < steps[y] {
                    (steps[y], first_town[y]) = (total, town);
                }
            }
        }
        let least = steps.into_iter().min().unwrap_or(0);
        Self {
            least,
            // Any row can reach the best row's town, so none is more than one approach worse.
            extra: steps.map(|steps| (steps - least) as u8),
            first_town,
        }
    }
}
