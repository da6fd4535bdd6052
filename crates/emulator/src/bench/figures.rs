//! What was measured, beside its limit.

use std::fmt;
use std::time::Duration;

use super::Bench;
use super::limits::{FrameKind, MEMORY_LIMIT, STACK_LIMIT, USUAL_PLAY_LIMIT, WAIT_LIMIT};

/// A measurement and its limit.
pub struct Figure {
    name: String,
    measured: f64,
    limit: f64,
}

impl Bench {
    /// Every limited figure for which something has been measured.
    pub fn figures(&self) -> Vec<Figure> {
        let time = |name: &str, measured: Option<Duration>, limit: Option<Duration>| {
            let (measured, limit) = (milliseconds(measured?), milliseconds(limit?));
            Some(Figure { name: format!("{name} (ms)"), measured, limit })
        };
        let count = |name: &str, measured: u64, limit: u64| {
            Some(Figure { name: name.into(), measured: measured as f64, limit: limit as f64 })
        };
        let worst = |kind: FrameKind| {
            let measured = self.worst.get(&kind).map(|worst| worst.call.cost.time());
            time(kind.title(), measured, kind.limit())
        };
        // Each case is judged alone, so that a long smooth voyage cannot hide a rough puzzle.
        let usual = self.play.values().filter_map(|times| percentile(times.clone(), 99)).max();
        let wait = self.worlds.values().flatten().map(|world| world.wait).max();
        let memory = (self.executable.size() + self.most_heap) as u64;
        [
            time("Frame of play, 99th percentile", usual, Some(USUAL_PLAY_LIMIT)),
            worst(FrameKind::Play),
            worst(FrameKind::GeneratingBuiltIn),
            worst(FrameKind::Other),
            time("\"generating...\" for a built-in", wait, Some(WAIT_LIMIT)),
            count("Image plus heap, sounds aside (bytes)", memory, MEMORY_LIMIT),
            count("Stack (bytes)", self.most_stack, STACK_LIMIT),
            count("Heap calls while generating and flying", self.forbidden_heap_calls, 0),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl Figure {
    /// Whether the measurement is within its limit.
    pub fn holds(&self) -> bool {
        self.measured <= self.limit
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let verdict = if self.holds() { "pass" } else { "FAIL" };
        // Rounded up, so that no failure looks like a pass.
        let measured = (self.measured * 10.0).ceil() / 10.0;
        write!(out, "{:<50}{measured:>10}{:>10}  {verdict}", self.name, self.limit)
    }
}

/// The least of `values` that `percent` in 100 of them do not exceed.
pub fn percentile<T: Ord + Copy>(values: impl IntoIterator<Item = T>, percent: usize) -> Option<T> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.get((values.len() * percent).div_ceil(100).checked_sub(1)?).copied()
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_one_of_the_values() {
        let of_200 = [50, 99, 100].map(|percent| percentile((1..=200).rev(), percent));
        assert_eq!(of_200, [Some(100), Some(198), Some(200)]);
        assert_eq!((percentile(1..=50, 99), percentile(0..0, 99)), (Some(50), None));
    }
}
