//! The limits that the game must keep to on the device.

use std::fmt;

use super::{Bench, WorldCost};
use crate::Cost;

/// Thirty frames a second hold on a 168 MHz processor even at nine cycles for each of these.
pub const FRAME_LIMIT: u64 = 600_000;
/// The bytes of stack that the game may use, of about 10 KB that it shares with the OS.
pub const STACK_LIMIT: u64 = 6 * KILOBYTE;
/// Storage slows as it fills, and a call that takes ten seconds trips the watchdog.
pub const READ_LIMIT: u64 = 200 * KILOBYTE;
const KILOBYTE: u64 = 1024;
const MEGABYTE: u64 = 1024 * KILOBYTE;

/// A measurement and its limit.
pub struct Figure {
    name: &'static str,
    measured: u64,
    limit: u64,
}

impl Bench {
    /// Every figure for which something has been measured.
    pub fn figures(&self) -> Vec<Figure> {
        let work = || self.worlds.iter().map(|world| world.work);
        let expeditions = || self.expeditions.iter().map(|world| world.work);
        let frames = |worlds: &[WorldCost]| median(worlds.iter().map(|world| world.frames));
        let usual = |frames: &[Cost]| median(frames.iter().map(|cost| cost.instructions));
        let flight = usual(&self.flight);
        let redraw = median(self.redraws.iter().copied());
        let share = flight.zip(redraw).map(|(flight, redraw)| (100 * flight).div_ceil(redraw));
        let rows = |frames: &[Cost]| {
            let rows: u64 = frames.iter().map(|cost| cost.rows as u64).sum();
            (!frames.is_empty()).then(|| rows.div_ceil(frames.len() as u64))
        };
        let still_rows = self.still_rows.values().map(|&rows| rows as u64).max();
        let worst = self.worst.values().map(|worst| worst.instructions).max();
        let memory = (self.executable.size() + self.most_heap) as u64;
        [
            ("Whole world, median (instructions)", median(work()), 4_000_000),
            ("Whole world, worst (instructions)", work().max(), 8_000_000),
            ("\"generating...\" on screen, median (frames)", frames(&self.worlds), 10),
            ("Expedition's world, median (instructions)", median(expeditions()), 8_000_000),
            ("Expedition's world, worst (instructions)", expeditions().max(), 16_000_000),
            ("Expedition's world, median (frames)", frames(&self.expeditions), 20),
            ("Worst frame or event (instructions)", worst, FRAME_LIMIT),
            ("Flight frame, median (instructions)", flight, 20_000),
            ("Flight frame, median (% of a full redraw)", share, 25),
            ("Expedition's flight frame, median (instr.)", usual(&self.expedition_flight), 20_000),
            ("Chart frame, median (instructions)", median(self.chart.iter().copied()), 150_000),
            ("Puzzle frame, median (instructions)", median(self.puzzle.iter().copied()), 150_000),
            ("Rows sent in flight, mean", rows(&self.flight), 100),
            ("Rows sent in an expedition's flight, mean", rows(&self.expedition_flight), 100),
            ("Rows sent by a still screen", still_rows, 0),
            ("Read by the launch call (bytes)", Some(self.read_at_launch), READ_LIMIT),
            ("Read in one frame (bytes)", Some(self.read_in_a_frame), READ_LIMIT),
            ("Stack (bytes)", Some(self.most_stack), STACK_LIMIT),
            ("Heap calls while generating and in flight", Some(self.heap_calls), 0),
            ("Image plus heap, sounds aside (bytes)", Some(memory), 2 * MEGABYTE),
            ("Zip (bytes)", Some(self.bundle.zip_size as u64), 8 * MEGABYTE),
        ]
        .into_iter()
        .filter_map(|(name, measured, limit)| Some(Figure { name, measured: measured?, limit }))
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
        write!(out, "{:<46}{:>10}{:>10}  {verdict}", self.name, self.measured, self.limit)
    }
}

/// The middle value, or the upper of the two in the middle.
pub fn median<T: Ord + Copy>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
