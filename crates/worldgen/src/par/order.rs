//! The best order in which to visit one map's towns, for each town that might come first.
//!
//! This is the Held–Karp method: the best way through a set of towns from one of them is a leg to
//! another and then the best way through the rest. It finds what trying every order would.

use crate::repair::Approaches;
use crate::{Budget, MAX_TOWNS, Status};

const SET_PRICE: u32 = 4;
const PAIR_PRICE: u32 = 3;

/// The resumable search over one map's orders.
pub(super) struct Orders {
    town_count: usize,
    /// The next set of towns to work out, as a bit for each.
    next_set: usize,
    /// For each set of towns and the one of them visited first, the best way on.
    best: [[Way; MAX_TOWNS]; 1 << MAX_TOWNS],
}

/// The best way on from some town.
#[derive(Clone, Copy)]
struct Way {
    /// The steps to the end of the voyage.
    steps: u16,
    /// The next town, unless this one is the map's last.
    next: u8,
}

/// A way through all of a map's towns.
#[derive(Clone, Copy)]
pub(super) struct Tour {
    /// The steps from the ground at its first town to the end of the voyage.
    pub steps: u16,
    /// The towns' numbers, in order.
    pub towns: [u8; MAX_TOWNS],
}

impl Orders {
    pub const fn new() -> Self {
        Self {
            town_count: 0,
            next_set: 0,
            best: [[Way { steps: 0, next: 0 }; MAX_TOWNS]; 1 << MAX_TOWNS],
        }
    }

    pub fn start(&mut self, town_count: usize) {
        (self.town_count, self.next_set) = (town_count, 1);
    }

    /// Notes the steps to the end of the voyage if the map is left from `town`.
    pub fn set_departure(&mut self, town: usize, steps: u16) {
        self.best[1 << town][town] = Way { steps, next: 0 };
    }

    /// Works through the sets, once every town has its departure.
    pub fn advance(&mut self, approaches: &[Approaches], budget: &mut Budget) -> Status {
        while self.next_set <= self.all_towns() {
            if !budget.remains() {
                return Status::Working;
            }
            let set = self.next_set;
            self.next_set += 1;
            budget.spend(SET_PRICE + PAIR_PRICE * set.count_ones().pow(2));
            for first in members(set) {
                let rest = set & !(1 << first);
                let ways = members(rest).map(|next| Way {
                    steps: u16::from(approaches[next].from_town[first])
                        + self.best[rest][next].steps,
                    next: next as u8,
                });
                if let Some(best) = ways.min_by_key(|way| way.steps) {
                    self.best[set][first] = best;
                }
            }
        }
        Status::Done
    }

    /// The best tour that starts at town number `first`.
    pub fn tour(&self, first: usize) -> Tour {
        let (mut set, mut town) = (self.all_towns(), first);
        let mut tour = Tour { steps: self.best[set][town].steps, towns: [0; MAX_TOWNS] };
        for stop in &mut tour.towns[..self.town_count] {
            *stop = town as u8;
            (set, town) = (set & !(1 << town), self.best[set][town].next.into());
        }
        tour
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
