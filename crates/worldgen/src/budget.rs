//! The allowance of work that makes long jobs resumable.

/// How much work a call may still do.
///
/// A job runs in slices. It starts a slice only while some budget is left, and then pays for it,
/// so a budget of 1 runs exactly one slice. One unit stands for about ten ARM instructions, and no
/// slice costs more than [`Budget::LARGEST_SLICE`], but for one that decodes 16 KB of a file or
/// reads a very long tag or comment. Prices are counts, never times, so every machine stops at the
/// same places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Budget {
    left: u32,
}

/// Whether a resumable job has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Status {
    /// The budget ran out; call again.
    Working,
    /// The job is complete.
    Done,
}

impl Budget {
    /// The most that one slice of generating may cost, and so the most by which that can overspend.
    pub const LARGEST_SLICE: u32 = 4_000;

    /// An allowance of `units`.
    pub const fn new(units: u32) -> Self {
        Self { left: units }
    }

    /// An allowance for tools that have no frames to keep up.
    pub const fn unlimited() -> Self {
        Self::new(u32::MAX)
    }

    /// Whether another slice may start.
    pub const fn remains(&self) -> bool {
        self.left > 0
    }

    /// The units not yet spent.
    pub const fn left(&self) -> u32 {
        self.left
    }

    /// Pays for one slice, which costs at least one unit.
    pub fn spend(&mut self, units: u32) {
        debug_assert!(units <= Self::LARGEST_SLICE, "a slice cost {units} units");
        self.spend_uncut(units);
    }

    /// Pays for a piece or a token of a file, which is as large as the file makes it.
    pub(crate) fn spend_uncut(&mut self, units: u32) {
        self.left = self.left.saturating_sub(units.max(1));
    }
}
