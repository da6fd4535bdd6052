//! The player's calendar date, and the world that belongs to it.

use core::fmt;

use crate::Clock;

const SECONDS_PER_DAY: i64 = 24 * 60 * 60;
/// The day that the Playdate's clock counts from, as `datealgo` numbers days.
const EPOCH_DAY: i32 = datealgo::date_to_rd((2000, 1, 1));
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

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

/// A day by its number from the start of 1970, which reaches past the end of the Playdate's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub u16);

/// The seed of the daily voyage and puzzle: the local date's digits, such as 20261225.
pub fn daily_seed(clock: Clock) -> u32 {
    Date::local(clock).daily_seed()
}

impl Date {
    /// The date where the player is.
    pub fn local(clock: Clock) -> Self {
        Self::numbered(local_day_number(clock))
    }

    pub(crate) fn daily_seed(self) -> u32 {
        u32::from(self.year) * 10_000 + u32::from(self.month) * 100 + u32::from(self.day)
    }

    pub(crate) fn month_name(self) -> &'static str {
        MONTHS.get(usize::from(self.month).wrapping_sub(1)).unwrap_or(&"?")
    }

    fn numbered(number: i32) -> Self {
        let (year, month, day) = datealgo::rd_to_date(number);
        Self { year: year as u16, month, day }
    }
}

impl Day {
    /// The day where the player is.
    pub fn local(clock: Clock) -> Self {
        Self(0).plus(local_day_number(clock))
    }

    /// The day whose daily voyage has `seed`, if there is one.
    pub fn of_daily_seed(seed: u32) -> Option<Self> {
        rules::day_spelt_by(seed)?.try_into().ok().map(Self)
    }

    /// So many `days` later, or the nearest day that has a number.
    pub fn plus(self, days: i32) -> Self {
        Self((i32::from(self.0) + days).clamp(0, u16::MAX.into()) as u16)
    }

    pub fn date(self) -> Date {
        Date::numbered(self.0.into())
    }

    /// The day of the week, such as "Monday".
    pub fn weekday(self) -> &'static str {
        WEEKDAYS[self.days_since_monday() as usize]
    }

    pub fn days_since_monday(self) -> i32 {
        i32::from(datealgo::rd_to_weekday(self.0.into())) - 1
    }
}

fn local_day_number(clock: Clock) -> i32 {
    let seconds = i64::from(clock.seconds) + i64::from(clock.utc_offset);
    EPOCH_DAY + seconds.div_euclid(SECONDS_PER_DAY) as i32
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {} {}", self.day, self.month_name(), self.year)
    }
}
