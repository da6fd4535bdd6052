//! The best result in each puzzle that has been solved.

/// A player's stars. A puzzle is known by its scenario's identity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stars {
    /// From the one that was improved longest ago.
    results: heapless::Vec<Solved, { Stars::CAPACITY }, u8>,
}

/// The best solution of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    /// Its scenario's identity.
    pub identity: u32,
    /// The steps taken.
    pub steps: u16,
    /// From 1 to 3.
    pub stars: u8,
    /// Whether it is one of the school's, which never give way.
    pub is_lesson: bool,
}

impl Solved {
    /// A hint can make par in fewer stars than another try that was no shorter.
    fn merit(self) -> impl Ord {
        (self.stars, core::cmp::Reverse(self.steps))
    }
}

impl Stars {
    /// The most puzzles that are remembered.
    pub const CAPACITY: usize = 250;

    pub(super) const fn new() -> Self {
        Self { results: heapless::Vec::new() }
    }

    /// The best solution of the puzzle with this `identity`, if it has been solved.
    pub fn best(&self, identity: u32) -> Option<Solved> {
        self.results.iter().find(|result| result.identity == identity).copied()
    }

    /// Every solved puzzle, from the one that was improved longest ago.
    pub fn all(&self) -> &[Solved] {
        &self.results
    }

    /// Keeps a `result` unless an earlier one is as good. When there is no room, the oldest that is
    /// not the school's gives way.
    pub fn record(&mut self, result: Solved) {
        let mut results = self.results.iter();
        let old = match results.clone().position(|old| old.identity == result.identity) {
            Some(old) if self.results[old].merit() >= result.merit() => return,
            None if self.results.is_full() => results.position(|old| !old.is_lesson).or(Some(0)),
            old => old,
        };
        if let Some(old) = old {
            self.results.remove(old);
        }
        self.results.extend([result]);
    }

    pub(super) fn clear(&mut self) {
        self.results.clear();
    }
}
