//! The time that code takes on a first-revision Playdate.
//!
//! The two costs were measured on a device by the author of `PLAYDATE_ITCM_GUIDE.md`, in the
//! repository pomettini/vecx. Panic publishes none.

use std::time::Duration;

/// The processor's clock.
pub const MEGAHERTZ: u64 = 168;
/// The cycles of an instruction that is in the cache.
pub const INSTRUCTION_CYCLES: u64 = 3;
/// The cycles that it takes to bring a line of code into the cache.
pub const MISS_CYCLES: u64 = 265;

/// The cycles that the processor spends on this work.
pub fn cycles(instructions: u64, cache_misses: u64) -> u64 {
    instructions * INSTRUCTION_CYCLES + cache_misses * MISS_CYCLES
}

/// How long the processor takes over `cycles`.
pub fn duration(cycles: u64) -> Duration {
    Duration::from_nanos(cycles * 1000 / MEGAHERTZ)
}
