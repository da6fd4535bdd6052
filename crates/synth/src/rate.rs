//! The rate at which every sound is made.

/// Samples in a second.
pub const SAMPLE_RATE: u32 = 22_050;
/// [`SAMPLE_RATE`] as a float, for working out times and pitches.
pub const RATE: f64 = SAMPLE_RATE as f64;
