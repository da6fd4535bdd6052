//! The order of a puzzle's landings. A town may be visited again, for its fuel.

use rules::MAX_TOWNS;

/// The steps of a leg or a route that cannot be flown.
pub(super) const NEVER: u16 = u16::MAX;

/// The steps from the ground at each town to each other, with no landing between.
pub(super) type Legs = [[u16; MAX_TOWNS]; MAX_TOWNS];

/// The fewest steps that finish the puzzle, for each set of towns that have been landed at and each
/// town of the set. A set has a bit for each town.
pub(super) struct Routes([[u16; MAX_TOWNS]; 1 << MAX_TOWNS]);

impl Routes {
    pub const fn new() -> Self {
        Self([[NEVER; _]; _])
    }

    /// Works out the set `visited` of so many `towns`. Every larger number must have been done.
    pub fn work_out(&mut self, visited: usize, towns: usize, legs: &Legs) {
        let is_all = visited + 1 == 1 << towns;
        self.0[visited] = [if is_all { 0 } else { NEVER }; _];
        let mut has_changed = !is_all;
        while core::mem::take(&mut has_changed) {
            for from in (0..towns).filter(|town| visited >> town & 1 == 1) {
                let (steps, _) = self.best(visited, from, towns, legs);
                has_changed |= steps < core::mem::replace(&mut self.0[visited][from], steps);
            }
        }
    }

    /// The fewest steps that are left after `visited`, `from` one of them.
    pub const fn left(&self, visited: usize, from: usize) -> u16 {
        self.0[visited][from]
    }

    /// The fewest steps that are left after `visited`, `from` one of them, and the next town.
    pub fn best(&self, visited: usize, from: usize, towns: usize, legs: &Legs) -> (u16, usize) {
        let by = |to: usize| (legs[from][to].saturating_add(self.0[visited | 1 << to][to]), to);
        (0..towns).filter(|&to| to != from).map(by).min().unwrap_or((NEVER, from))
    }
}

/// A town that no series of `legs` reaches from the first of so many `towns`, if there is one.
pub(super) fn out_of_reach(towns: usize, legs: &Legs) -> Option<usize> {
    let mut reached = [false; MAX_TOWNS];
    reached[0] = true;
    for from in (0..towns).cycle().take(towns * towns) {
        for to in 0..towns {
            reached[to] |= reached[from] && legs[from][to] != NEVER;
        }
    }
    reached[..towns].iter().position(|&is_reached| !is_reached)
}
