//! The player's calendar date, and the world that belongs to it.

use core::fmt;

use crate::Clock;

const SECONDS_PER_DAY: i64 = 24 * 60 * 60;
/// The day that the Playdate's clock counts from, as `datealgo` numbers days.
const EPOCH_DAY: i32 = datealgo::date_to_rd((2000, 1, 1));
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// A day of the calendar. It displays as "25 Dec 2026".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// The year.
    pub year: u16,
    /// The month, from 1.
    pub month: u8,
    /// The day of the month, from 1.
    pub day: u8,
}

/// The daily voyage's seed: the local date's digits, such as 20261225.
pub fn daily_seed(clock: Clock) -> u32 {
    let Date { year, month, day } = Date::local(clock);
    u32::from(year) * 10_000 + u32::from(month) * 100 + u32::from(day)
}

impl Date {
    /// The date where the player is.
    pub fn local(clock: Clock) -> Self {
        let seconds = i64::from(clock.seconds) + i64::from(clock.utc_offset);
        let days = seconds.div_euclid(SECONDS_PER_DAY) as i32;
        let (year, month, day) = datealgo::rd_to_date(EPOCH_DAY + days);
        Self { year: year as u16, month, day }
    }

    /// The date whose daily voyage has `seed`, if there is one.
    pub(crate) fn of_daily_seed(seed: u32) -> Option<Self> {
        let (year, month, day) = (seed / 10_000, (seed / 100 % 100) as u8, (seed % 100) as u8);
        let is_date = year <= 9999 && (1..=12).contains(&month) && (1..=31).contains(&day);
        is_date.then_some(Self { year: year as u16, month, day })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let month = MONTHS.get(usize::from(self.month).wrapping_sub(1));
        let month = month.unwrap_or(&"?");
        write!(formatter, "{} {month} {}", self.day, self.year)
    }
}
