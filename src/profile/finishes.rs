//! The best end to which each scenario's voyages have been flown, which a pack shows.

use rules::Medal;

/// The scenarios in which the balloon has come home. It outlasts the logbook, which is by world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finishes {
    /// From the one that was improved longest ago.
    results: heapless::Vec<Finish, { Finishes::CAPACITY }, u8>,
}

/// The best homecoming of one scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The scenario's identity.
    pub identity: u32,
    /// The medal, if one was won.
    pub medal: Option<Medal>,
}

impl Finishes {
    /// The most scenarios that are remembered.
    pub const CAPACITY: usize = 250;

    pub(super) const fn new() -> Self {
        Self { results: heapless::Vec::new() }
    }

    /// Every result, from the one that was improved longest ago.
    pub fn all(&self) -> &[Finish] {
        &self.results
    }

    /// Keeps a `result` unless an earlier one is as good. When there is no room, the oldest gives way.
    pub fn record(&mut self, result: Finish) {
        match self.results.iter().position(|old| old.identity == result.identity) {
            Some(old) if self.results[old].medal >= result.medal => return,
            Some(old) => _ = self.results.remove(old),
            None if self.results.is_full() => _ = self.results.remove(0),
            None => {}
        }
        self.results.extend([result]);
    }

    pub(super) fn clear(&mut self) {
        self.results.clear();
    }
}
