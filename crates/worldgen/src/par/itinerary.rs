//! The best way to finish the voyage from each town that might be the first on its map.
//!
//! It works backwards from home. The next map's tours say how far is left from each row of the
//! east edge, one flood carries that to this map's towns, and those give this map's tours.

use rules::{MAP_HEIGHT, MAX_MAPS, MAX_TOWNS, Map, TownId};

use super::order::{Tour, best_tours};
use crate::flood::{Flood, Goal};
use crate::repair::{Approaches, RingApproaches};
use crate::take_off::take_off;
use crate::{Budget, Status, price};

/// The resumable job that finds every map's tours.
pub(super) struct Itinerary {
    /// Whether the flood from the east edge of the map in hand has started.
    is_flooding: bool,
    /// How many maps are still to do. The last of them is the one in hand.
    pub maps_left: usize,
    /// For each map and then the homecoming, the best tour from each town that may be its first.
    tours: [heapless::Vec<Tour, MAX_TOWNS>; MAX_MAPS + 1],
    /// For each map and then the homecoming, what is left on entering it.
    entrances: [Entrances; MAX_MAPS + 1],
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
            is_flooding: false,
            maps_left: 0,
            tours: [const { heapless::Vec::new() }; MAX_MAPS + 1],
            entrances: [Entrances { least: 0, extra: [0; MAP_HEIGHT], first_town: [0; MAP_HEIGHT] };
                MAX_MAPS + 1],
        }
    }

    pub fn start(&mut self, map_count: usize) {
        (self.is_flooding, self.maps_left) = (false, map_count);
        // On the homecoming map, the only tour is to land at home.
        self.tours[map_count].clear();
        self.tours[map_count].extend([Tour { steps: 0, towns: [TownId::HOME.town; MAX_TOWNS] }]);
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
            if !core::mem::replace(&mut self.is_flooding, true) {
                budget.spend(price::FLOOD);
                self.entrances[next] =
                    Entrances::of(&self.tours[next], &approaches[next % maps.len()]);
                let goal = Goal::EastEdge(self.entrances[next].extra);
                flood.start(map, goal);
            }
            let take_offs = (0..map.towns.len()).map(|town| take_off(map, town).0);
            let mut spreading = take_offs.clone().map(|aloft| flood.spread_to(aloft, budget));
            if spreading.any(|status| status == Status::Working) || !budget.remains() {
                return Status::Working;
            }
            budget.spend(price::TOWN_SET << map.towns.len());
            let to_the_end =
                |aloft| 1 + u16::from(flood.distance(aloft)) + self.entrances[next].least;
            let departures: heapless::Vec<_, MAX_TOWNS> = take_offs.map(to_the_end).collect();
            self.tours[index] = best_tours(&departures, &approaches[index]);
            (self.is_flooding, self.maps_left) = (false, index);
        }
        Status::Done
    }

    /// The entrances of map number `map`, which is one past the last for the homecoming.
    pub fn entrances(&self, map: usize) -> &Entrances {
        &self.entrances[map]
    }

    /// The best order of the towns of map number `map`, starting at `first`.
    pub fn order(&self, map: usize, first: u8) -> &[u8] {
        let tours = &self.tours[map];
        &tours[usize::from(first)].towns[..tours.len()]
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
