//! The best order in which to visit one map's towns, for each town that might come first.
//!
//! This is the Held–Karp method: the best way on from a town is a leg to another and then the best
//! way on from there. It finds what trying every order would. A town is visited twice if it is owed
//! a letter that was collected after its first visit.

use rules::{MAX_TOWNS, Map, TownId};

use crate::repair::Approaches;
use crate::{Budget, Status, price};

/// The most landings on one map. Each first visit but the very first may call for a second.
pub(crate) const MAX_STOPS: usize = 2 * MAX_TOWNS - 1;

/// Each set of towns as a number in base 3, with a 1 for each member.
const TERNARY: [u16; 1 << MAX_TOWNS] = {
    let (mut table, mut set) = ([0; _], 1);
    while set < table.len() {
        table[set] = 3 * table[set / 2] + set as u16 % 2;
        set += 1;
    }
    table
};

/// A way through all of a map's towns.
#[derive(Clone)]
pub(super) struct Tour {
    /// The steps from the ground at its first town to the end of the voyage.
    pub steps: u16,
    /// The towns' numbers, in order.
    pub towns: heapless::Vec<u8, MAX_STOPS, u8>,
}

/// The resumable job that finds one map's tours.
pub(super) struct Orders {
    /// For each town, the steps to the end of the voyage if the map is left from there.
    departures: heapless::Vec<u16, MAX_TOWNS, u8>,
    /// For each town, the bit of the town on this map that its letter must reach, if there is one.
    letters: [usize; MAX_TOWNS],
    /// The best way on for each [`Errands`], from each town that is not among them.
    best: [[Way; MAX_TOWNS]; 3_usize.pow(MAX_TOWNS as u32)],
    /// The next to work out. All that can follow it have been.
    next: Errands,
}

/// The landings that are still to be made, as a bit for each town.
#[derive(Clone, Copy)]
struct Errands {
    unvisited: usize,
    /// Those that have been visited, and for which a letter is aboard.
    owed: usize,
}

/// The best way on from some town.
#[derive(Clone, Copy)]
struct Way {
    /// The steps to the end of the voyage.
    steps: u16,
    /// The next town, unless this one is the map's last.
    next: u8,
}

impl Orders {
    pub const fn new() -> Self {
        Self {
            departures: heapless::Vec::new(),
            letters: [0; _],
            best: [[Way { steps: 0, next: 0 }; _]; _],
            next: Errands::NONE,
        }
    }

    /// Prepares for `map`, which has this `index`. Only its written letters have addresses yet.
    pub fn start(&mut self, map: &Map, index: usize, departures: impl Iterator<Item = u16>) {
        (self.departures, self.letters, self.next) = (departures.collect(), [0; _], Errands::NONE);
        for (letter, town) in self.letters.iter_mut().zip(&map.towns) {
            let is_local = |to: &TownId| usize::from(to.map) == index && *to != TownId::HOME;
            *letter = town.letter_to.town().filter(is_local).map_or(0, |to| 1 << to.town);
        }
    }

    pub fn advance(&mut self, approaches: &[Approaches], budget: &mut Budget) -> Status {
        let addressed = self.letters.iter().fold(0, |towns, letter| towns | letter);
        while self.next.unvisited < self.all_towns() {
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(price::TOWN_SET);
            let errands @ Errands { unvisited, owed } = self.next;
            for here in members(self.all_towns() & !errands.towns()) {
                let ways = members(errands.towns()).map(|next| Way {
                    steps: u16::from(approaches[next].from_town[here])
                        + self.way(self.after(errands, next), next).steps,
                    next: next as u8,
                });
                let leaving = Way { steps: self.departures[here], next: 0 };
                self.best[errands.index()][here] =
                    ways.min_by_key(|way| way.steps).unwrap_or(leaving);
            }
            // This counts through the subsets of those that may be owed, and then starts again.
            let may_be_owed = addressed & !unvisited;
            let owed = owed.wrapping_sub(may_be_owed) & may_be_owed;
            self.next = Errands { unvisited: unvisited + usize::from(owed == 0), owed };
        }
        Status::Done
    }

    /// The best tour that starts at each town, once the job is done.
    pub fn tours(&self) -> impl Iterator<Item = Tour> {
        (0..self.departures.len()).map(|mut town| {
            let mut errands = self.after(Errands { unvisited: self.all_towns(), owed: 0 }, town);
            let towns = [town as u8].into_iter().collect();
            let mut tour = Tour { steps: self.way(errands, town).steps, towns };
            while errands.towns() != 0 {
                town = self.way(errands, town).next.into();
                errands = self.after(errands, town);
                tour.towns.extend([town as u8]);
            }
            tour
        })
    }

    /// What is left of `errands` after a landing at `town`.
    const fn after(&self, errands: Errands, town: usize) -> Errands {
        let collected = if errands.unvisited >> town & 1 == 1 { self.letters[town] } else { 0 };
        let unvisited = errands.unvisited & !(1 << town);
        Errands { unvisited, owed: (errands.owed | collected) & !unvisited & !(1 << town) }
    }

    const fn way(&self, errands: Errands, from: usize) -> Way {
        self.best[errands.index()][from]
    }

    fn all_towns(&self) -> usize {
        (1 << self.departures.len()) - 1
    }
}

impl Errands {
    const NONE: Self = Self { unvisited: 0, owed: 0 };

    const fn towns(self) -> usize {
        self.unvisited | self.owed
    }

    const fn index(self) -> usize {
        (TERNARY[self.unvisited] + 2 * TERNARY[self.owed]) as usize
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
