//! The best order in which to visit one map's towns, for each town that might come last.
//!
//! This is the Held–Karp method: the best way to have visited a set of towns, ending at one of
//! them, extends a best way through the rest. It finds what trying all 720 orders of six would.

use crate::repair::Approaches;
use crate::{Budget, MAX_TOWNS, Status};

/// Steps for a route that does not exist. It is large, and safe to add a leg to.
pub(super) const NO_ROUTE: u16 = u16::MAX / 2;

/// The resumable search over one map's orders.
pub(super) struct Orders {
    town_count: usize,
    /// The next set of towns to work out, as a bit for each.
    next_set: usize,
    /// For each set of towns and the one of them visited last, the best way there.
    best: [[Way; MAX_TOWNS]; 1 << MAX_TOWNS],
}

/// The best way to land at some town.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// Steps since the voyage began.
    pub steps: u16,
    /// The town landed at before.
    pub previous: u8,
}

impl Way {
    pub const START: Self = Self {
        steps: 0,
        previous: 0,
    };
    pub const NONE: Self = Self {
        steps: NO_ROUTE,
        previous: 0,
    };

    /// Takes the way through `previous` if it is shorter.
    pub fn consider(&mut self, previous: usize, steps: u16) {
        if steps < self.steps {
            let previous = previous as u8;
            *self = Self { steps, previous };
        }
    }
}

impl Orders {
    pub const fn new() -> Self {
        Self {
            town_count: 0,
            next_set: 0,
            best: [[Way::START; MAX_TOWNS]; 1 << MAX_TOWNS],
        }
    }

    /// Starts on a map, given the best way to make each of its towns the first.
    pub fn start(&mut self, arrivals: &[Way]) {
        (self.town_count, self.next_set) = (arrivals.len(), 1);
        for (town, &arrival) in arrivals.iter().enumerate() {
            self.best[1 << town][town] = arrival;
        }
    }

    pub fn advance(&mut self, approaches: &[Approaches], budget: &mut Budget) -> Status {
        while self.next_set <= self.all_towns() {
            if !budget.remains() {
                return Status::Working;
            }
            let set = self.next_set;
            self.next_set += 1;
            budget.spend(4 + 3 * set.count_ones().pow(2));
            if set.is_power_of_two() {
                continue;
            }
            for last in members(set) {
                let rest = set & !(1 << last);
                let mut best = Way::NONE;
                for previous in members(rest) {
                    let leg = u16::from(approaches[last].from_town[previous]);
                    best.consider(previous, self.best[rest][previous].steps + leg);
                }
                self.best[set][last] = best;
            }
        }
        Status::Done
    }

    /// The fewest steps to have visited every town, ending at `last`.
    pub fn steps(&self, last: usize) -> u16 {
        self.best[self.all_towns()][last].steps
    }

    /// The order that takes those steps. It means nothing if they are [`NO_ROUTE`].
    pub fn order(&self, last: usize) -> [u8; MAX_TOWNS] {
        let mut order = [0; MAX_TOWNS];
        let (mut set, mut town) = (self.all_towns(), last);
        for stop in order[..self.town_count].iter_mut().rev() {
            *stop = town as u8;
            (set, town) = (set & !(1 << town), self.best[set][town].previous.into());
        }
        order
    }

    fn all_towns(&self) -> usize {
        (1 << self.town_count) - 1
    }
}

/// The numbers of the bits of `set`.
fn members(mut set: usize) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let member = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}
