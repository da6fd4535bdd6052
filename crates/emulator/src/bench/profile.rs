//! Where instructions went.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::arm::{Symbols, Trace};

/// Instructions by the offset of the code that spent them.
#[derive(Default)]
pub struct Profile(HashMap<u32, u64>);

impl Profile {
    pub(super) fn add(&mut self, trace: &Trace) {
        for (code, instructions) in &trace.blocks {
            *self.0.entry(code.start).or_default() += instructions;
        }
    }

    /// Each function's own instructions, the most first.
    pub fn by_function<'a>(&self, symbols: &'a Symbols) -> Vec<(&'a str, u64)> {
        let mut functions = BTreeMap::<_, u64>::new();
        for (&offset, instructions) in &self.0 {
            *functions.entry(symbols.name_at(offset)).or_default() += instructions;
        }
        let mut functions = Vec::from_iter(functions);
        functions.sort_by_key(|&(_, instructions)| Reverse(instructions));
        functions
    }
}
