//! Where the time went.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::arm::{Symbols, Trace};

/// The cycles of some calls into the game.
#[derive(Default)]
pub struct Profile {
    pub calls: u64,
    /// Cycles by the offset of the code that spent them.
    cycles: HashMap<u32, u64>,
}

impl Profile {
    /// Adds one call.
    pub fn add(&mut self, trace: &Trace) {
        self.calls += 1;
        for &(offset, cycles) in &trace.blocks {
            *self.cycles.entry(offset).or_default() += cycles;
        }
    }

    /// Each function's own cycles, the most first.
    pub fn by_function<'a>(&self, symbols: &'a Symbols) -> Vec<(&'a str, u64)> {
        let mut functions = BTreeMap::<_, u64>::new();
        for (&offset, cycles) in &self.cycles {
            *functions.entry(symbols.name_at(offset)).or_default() += cycles;
        }
        let mut functions = Vec::from_iter(functions);
        functions.sort_by_key(|&(_, cycles)| Reverse(cycles));
        functions
    }
}
