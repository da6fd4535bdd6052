//! The order of a map's towns that lets the front start soonest.

use rules::{Front, MAP_WIDTH, MAX_TOWNS, Map};

use crate::repair::Approaches;

/// A way through some of a map's towns.
#[derive(Clone, Copy)]
pub(super) struct Order {
    /// The towns' numbers, as far as `length`.
    pub towns: [u8; MAX_TOWNS],
    length: usize,
    /// The steps to its last landing.
    steps: i32,
    /// How late the front must start for those landings, but for a constant.
    start: i32,
}

/// Tries orders of one map's towns.
pub(super) struct Orders<'a> {
    pub map: &'a Map,
    pub approaches: &'a [Approaches],
    pub has_front: bool,
}

impl Order {
    /// Worse than any.
    pub const NONE: Self = Self { towns: [0; _], length: 0, steps: i32::MAX, start: i32::MAX };
}

impl Orders<'_> {
    /// Makes `best` the best order that starts at town number `first`, if that is better. The
    /// balloon comes in on the worst row for it.
    pub fn try_from(&self, first: usize, best: &mut Order) {
        let steps = self.approaches[first].from_west.into_iter().max().unwrap_or(0);
        self.go_on(Order { steps: 0, start: i32::MIN, ..Order::NONE }, first, steps, best);
    }

    fn go_on(&self, mut order: Order, town: usize, steps: u8, best: &mut Order) {
        let column = self.map.towns[town].spot.x() as i32;
        order.towns[order.length] = town as u8;
        (order.length, order.steps) = (order.length + 1, order.steps + i32::from(steps));
        if self.has_front {
            order.start = order.start.max(order.steps - i32::from(Front::FASTEST_PACE) * column);
        }
        if order.length == self.map.towns.len() {
            order.steps += MAP_WIDTH as i32 - column;
        }
        if (order.start, order.steps) >= (best.start, best.steps) {
            return;
        }
        if order.length == self.map.towns.len() {
            *best = order;
        }
        for next in 0..self.map.towns.len() {
            if !order.towns[..order.length].contains(&(next as u8)) {
                self.go_on(order, next, self.approaches[next].from_town[town], best);
            }
        }
    }
}
