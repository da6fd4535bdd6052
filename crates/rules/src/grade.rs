//! How hard an endless puzzle is. It follows from the seed, so that a world code carries it.

/// From 1, which is a Monday's, to 7, a Sunday's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

/// The day that `seed` spells in eight digits, such as 20261225, counted from the start of 1970.
pub fn day_spelt_by(seed: u32) -> Option<i32> {
    let (year, month, day) = ((seed / 10_000) as i32, (seed / 100 % 100) as u8, (seed % 100) as u8);
    let is_date = (1000..=9999).contains(&year)
        && (1..=12).contains(&month)
        && (1..=datealgo::days_in_month(year, month)).contains(&day);
    is_date.then(|| datealgo::date_to_rd((year, month, day)))
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// A seed that spells a date has its weekday's. The others take turns, so seeds 1 to 7 have
    /// those grades.
    pub fn of(seed: u32) -> Self {
        let in_turn = (seed % 7 + 6) % 7 + 1;
        Self(day_spelt_by(seed).map_or(in_turn as u8, datealgo::rd_to_weekday))
    }

    /// From 1 to 7.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its place in [`ALL`](Self::ALL).
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}
