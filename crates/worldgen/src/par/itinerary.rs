//! Chooses the order of all the towns in the ring.
//!
//! Working east, it keeps the best total for each town at which a map might be left. Only at
//! home again is it known which of those was right, so the choices are then followed back.

use super::order::{NO_ROUTE, Orders, Way};
use super::{Stops, Survey};
use crate::flood::{self, Flood, Goal};
use crate::{Budget, MAX_MAPS, MAX_TOWNS, Map, Status, TownId};

const DEPARTURE_PRICE: u32 = 25;
const ORDERS_PRICE: u32 = 50;
const FOLLOW_PRICE_PER_MAP: u32 = 20;

/// The resumable job that finds par's stops.
pub(super) struct Itinerary {
    stage: Stage,
    /// The map whose towns are being ordered, or which is being left.
    pub map: usize,
    orders: Orders,
    /// For each map and each town that might come last on it, the best order of its towns.
    best_orders: [[[u8; MAX_TOWNS]; MAX_TOWNS]; MAX_MAPS],
    /// For each map and then the homecoming, the best way to make each town its first.
    arrivals: [[Way; MAX_TOWNS]; MAX_MAPS + 1],
}

#[derive(Clone, Copy)]
enum Stage {
    Ordering,
    /// About to flood towards town `to` of the next map.
    Aiming {
        to: usize,
    },
    /// Flooding until the take-off from town `from` is found.
    Crossing {
        from: usize,
        to: usize,
    },
    Finishing,
}

impl Itinerary {
    pub const fn new() -> Self {
        Self {
            stage: Stage::Ordering,
            map: 0,
            orders: Orders::new(),
            best_orders: [[[0; MAX_TOWNS]; MAX_TOWNS]; MAX_MAPS],
            arrivals: [[Way::START; MAX_TOWNS]; MAX_MAPS + 1],
        }
    }

    pub fn start(&mut self, maps: &[Map]) {
        self.arrivals[0] = [Way::NONE; MAX_TOWNS];
        self.arrivals[0][usize::from(TownId::HOME.town)] = Way::START;
        self.stage = self.enter(maps, 0);
    }

    /// Fills `stops` with every town in par's order, from home to home.
    pub fn advance(
        &mut self,
        maps: &[Map],
        survey: &Survey,
        flood: &mut Flood,
        stops: &mut Stops,
        budget: &mut Budget,
    ) -> Status {
        while budget.remains() {
            self.stage = match self.stage {
                Stage::Ordering => {
                    if self.orders.advance(&survey[self.map], budget) == Status::Working {
                        break;
                    }
                    budget.spend(ORDERS_PRICE);
                    for last in 0..maps[self.map].towns.len() {
                        self.best_orders[self.map][last] = self.orders.order(last);
                    }
                    Stage::Aiming { to: 0 }
                }
                Stage::Aiming { to } => {
                    budget.spend(flood::START_PRICE);
                    let further = survey[(self.map + 1) % maps.len()][to].from_west;
                    flood.start(&maps[self.map], Goal::EastEdge(further));
                    self.arrivals[self.map + 1][to] = Way::NONE;
                    Stage::Crossing { from: 0, to }
                }
                Stage::Crossing { from, to } => {
                    if self.depart(&maps[self.map], from, to, flood, budget) == Status::Working {
                        break;
                    }
                    self.after_crossing(maps, from, to)
                }
                Stage::Finishing => {
                    budget.spend(FOLLOW_PRICE_PER_MAP * maps.len() as u32);
                    self.follow_back(maps, stops);
                    return Status::Done;
                }
            };
        }
        Status::Working
    }

    fn enter(&mut self, maps: &[Map], map: usize) -> Stage {
        self.map = map;
        self.orders
            .start(&self.arrivals[map][..maps[map].towns.len()]);
        Stage::Ordering
    }

    /// Weighs leaving `map` from town `from` as the way to reach town `to` of the next.
    fn depart(
        &mut self,
        map: &Map,
        from: usize,
        to: usize,
        flood: &mut Flood,
        budget: &mut Budget,
    ) -> Status {
        let so_far = self.orders.steps(from);
        if so_far < NO_ROUTE {
            let aloft = map.after_take_off(from);
            if flood.spread_to(aloft, budget) == Status::Working {
                return Status::Working;
            }
            let steps = so_far + 1 + u16::from(flood.distance(aloft));
            self.arrivals[self.map + 1][to].consider(from, steps);
        }
        budget.spend(DEPARTURE_PRICE);
        Status::Done
    }

    fn after_crossing(&mut self, maps: &[Map], from: usize, to: usize) -> Stage {
        if from + 1 < maps[self.map].towns.len() {
            return Stage::Crossing { from: from + 1, to };
        }
        match maps.get(self.map + 1) {
            Some(next) if to + 1 < next.towns.len() => Stage::Aiming { to: to + 1 },
            Some(_) => self.enter(maps, self.map + 1),
            // On the homecoming map only home matters, and that is its first town.
            None => Stage::Finishing,
        }
    }

    fn follow_back(&self, maps: &[Map], stops: &mut Stops) {
        stops.clear();
        stops.extend([TownId::HOME]);
        let mut first = TownId::HOME.town;
        for (index, map) in maps.iter().enumerate().rev() {
            let last = self.arrivals[index + 1][usize::from(first)].previous;
            let order = &self.best_orders[index][usize::from(last)][..map.towns.len()];
            let map = index as u8;
            stops.extend(order.iter().rev().map(|&town| TownId { map, town }));
            first = order[0];
        }
        stops.reverse();
    }
}
