//! What is kept of the built-in endless puzzles: each date's stars, and a count of the rest.

use rules::Grade;

use crate::world_code::Day;

/// The days whose stars share a word, at two bits each from the lowest.
const DAYS_IN_A_WORD: usize = 16;

/// The record. It has a place for every date, so nothing ever gives way.
///
/// It is too large for the device's stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endless {
    pub(crate) stars: [u32; (u16::MAX as usize + 1) / DAYS_IN_A_WORD],
    /// The last day whose puzzle was opened on that day. It keeps the streak whenever it is solved.
    pub(crate) begun: Option<Day>,
    /// How many without a date have been solved at each grade.
    pub counts: [u32; Grade::ALL.len()],
    /// The seed of the last of those, which another try does not count again.
    pub(crate) counted: Option<u32>,
}

impl Endless {
    pub(super) const fn new() -> Self {
        Self { stars: [0; _], begun: None, counts: [0; _], counted: None }
    }

    /// The most stars that the puzzle of `day` has earned.
    pub(crate) fn stars_on(&self, day: Day) -> u8 {
        let (word, shift) = locate(day);
        (self.stars[word] >> shift & 3) as u8
    }

    /// Notes that the puzzle of `seed` has been solved for so many `stars`.
    pub fn record(&mut self, seed: u32, stars: u8) {
        match Day::of_daily_seed(seed) {
            Some(day) => self.award(day, stars),
            None if self.counted.replace(seed) == Some(seed) => {}
            None => {
                let count = &mut self.counts[Grade::of(seed).index()];
                *count = count.saturating_add(1);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        self.stars.fill(0);
        (self.begun, self.counts, self.counted) = (None, [0; _], None);
    }

    /// Adds a `stored` record.
    pub(super) fn merge(&mut self, stored: &Self) {
        for (word, _) in stored.stars.iter().enumerate().filter(|&(_, &stars)| stars != 0) {
            let days = (0..DAYS_IN_A_WORD).map(|day| Day((word * DAYS_IN_A_WORD + day) as u16));
            days.for_each(|day| self.award(day, stored.stars_on(day)));
        }
        self.counts.iter_mut().zip(stored.counts).for_each(|(own, it)| *own = it.max(*own));
        (self.begun, self.counted) = (self.begun.or(stored.begun), self.counted.or(stored.counted));
    }

    fn award(&mut self, day: Day, stars: u8) {
        let (word, shift) = locate(day);
        self.stars[word] += u32::from(stars.saturating_sub(self.stars_on(day))) << shift;
    }
}

fn locate(day: Day) -> (usize, usize) {
    (usize::from(day.0) / DAYS_IN_A_WORD, usize::from(day.0) % DAYS_IN_A_WORD * 2)
}
