//! What a recipe is a list of.

use super::Step;
use crate::error::Position;
use crate::random::Span;

/// The most entries in a recipe.
pub(crate) const MAX_ENTRIES: usize = 128;
/// The most steps that may run for one map.
pub(crate) const MAX_STEPS_RUN: u32 = 1000;
/// How deep blocks and calls may nest.
pub(crate) const MAX_NESTING: usize = 16;
/// How many tiles of a drawing one entry holds, and so count as one step.
pub const SYMBOLS_PER_ENTRY: usize = 36;

/// A recipe's entries, each with its place in the file. Calls are written out.
pub(crate) type Entries = heapless::Vec<(Entry, Position), MAX_ENTRIES, u8>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Entry {
    Step(Step),
    /// It holds the entries that follow it, up to the one numbered `end`.
    Block {
        block: Block,
        end: u8,
    },
    /// More of the `draw` step that comes before: the number of each [`Symbol`](super::Symbol).
    Symbols([u8; SYMBOLS_PER_ENTRY]),
}

/// An element that holds steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Repeat(Span<u16>),
    OneOf,
    Group,
    /// A `group` that runs only in an endless puzzle of these grades.
    Graded(Span<u8>),
}

/// The number of whatever follows the entry numbered `start` and all that it holds.
pub(super) fn after(entries: &Entries, start: u8) -> u8 {
    match entries[usize::from(start)].0 {
        Entry::Block { end, .. } => end,
        Entry::Step(Step::Draw(drawing)) => {
            start + 1 + drawing.area().div_ceil(SYMBOLS_PER_ENTRY) as u8
        }
        Entry::Step(_) | Entry::Symbols(_) => start + 1,
    }
}
