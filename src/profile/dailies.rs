//! The days whose daily voyage or puzzle has been finished, and the best voyage of them.
//!
//! A voyage counts for the day in its seed, whenever it ends. So no clock can take a day away: one
//! that is wrong only looks at another part of the calendar until it is put right.

use crate::Clock;
use crate::world_code::Day;

/// The record of daily voyages, which outlasts their entries in the logbook.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dailies {
    /// From the earliest, with a gap between each two.
    pub runs: heapless::Vec<Run, { Dailies::MOST_RUNS }, u8>,
    /// The days in the longest run that there has been.
    pub longest: u16,
    pub best: Option<DailyScore>,
    /// The best of the day last flown, for which a full logbook may have had no room.
    pub latest: Option<DailyScore>,
    /// The time zone in which that was flown.
    pub utc_offset: i32,
}

/// Days in a row, with both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub first: Day,
    pub last: Day,
}

/// A score, and the day whose voyage won it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DailyScore {
    pub score: u32,
    pub day: Day,
}

impl Run {
    fn days(self) -> u16 {
        (self.last.0 - self.first.0).saturating_add(1)
    }
}

impl Dailies {
    /// Beyond so many, the earliest run is forgotten.
    pub const MOST_RUNS: usize = 32;
    pub const NONE: Self =
        Self { runs: heapless::Vec::new(), longest: 0, best: None, latest: None, utc_offset: 0 };

    /// The days in the run that holds `day`, which are none if it was not flown.
    pub fn run_through(&self, day: Day) -> u16 {
        let run = self.runs.iter().find(|run| (run.first..=run.last).contains(&day));
        run.map_or(0, |run| run.days())
    }

    /// The days in the run that today's voyage has lengthened, or still can.
    pub fn streak(&self, clock: Clock) -> u16 {
        let today = Day::local(clock);
        let before = self.skipped_day(clock).unwrap_or(today).plus(-1);
        self.run_through(today).max(self.run_through(before))
    }

    /// Notes a voyage that has just been finished.
    pub fn finish(&mut self, flown: DailyScore, clock: Clock) {
        if let Some(day) = self.skipped_day(clock).filter(|day| day.plus(1) == flown.day) {
            self.add_run(Run { first: day, last: day });
        }
        self.record(flown);
        // An old one that is flown again says nothing of where the streak has reached.
        if flown.day.plus(1) >= Day::local(clock) {
            self.latest = self.latest.filter(|latest| latest.day == flown.day).max(Some(flown));
            self.utc_offset = clock.utc_offset;
        }
    }

    /// Notes a voyage from any time. To do so again changes nothing.
    pub fn record(&mut self, flown: DailyScore) {
        self.add_run(Run { first: flown.day, last: flown.day });
        self.best = self.best.max(Some(flown));
    }

    /// Adds a `stored` record.
    pub fn merge(&mut self, stored: &Self) {
        stored.runs.iter().for_each(|&run| self.add_run(run));
        self.longest = self.longest.max(stored.longest);
        self.best = self.best.max(stored.best);
        if self.latest.is_none() {
            (self.latest, self.utc_offset) = (stored.latest, stored.utc_offset);
        }
    }

    /// Yesterday, if it is missing only because the player has since travelled into a later date.
    fn skipped_day(&self, clock: Clock) -> Option<Day> {
        let left_behind = Day::local(Clock { utc_offset: self.utc_offset, ..clock });
        let follows_a_run = self.latest?.day.plus(1) == left_behind;
        (follows_a_run && left_behind.plus(1) == Day::local(clock)).then_some(left_behind)
    }

    fn add_run(&mut self, mut new: Run) {
        let mut place = self.runs.partition_point(|run| run.last.plus(1) < new.first);
        while self.runs.get(place).is_some_and(|run| run.first <= new.last.plus(1)) {
            let joined = self.runs.remove(place);
            new = Run { first: new.first.min(joined.first), last: new.last.max(joined.last) };
        }
        if self.runs.is_full() {
            self.runs.remove(0);
            place = place.saturating_sub(1);
        }
        // There is room now.
        let _ = self.runs.insert(place, new);
        self.longest = self.longest.max(new.days());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: i32 = 3_600;

    /// At `hour` in UTC on a day that is counted from 2020, in a zone so many hours ahead.
    fn at(day: u32, hour: u32, zone: i32) -> Clock {
        Clock { seconds: ((7_305 + day) * 24 + hour) * 3_600, utc_offset: zone * HOUR }
    }

    fn flown(clocks: impl IntoIterator<Item = Clock>) -> Dailies {
        let mut dailies = Dailies::NONE;
        for clock in clocks {
            dailies.finish(DailyScore { score: 1, day: Day::local(clock) }, clock);
        }
        dailies
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let dailies = flown((0..400).map(|day| at(day, 12, 0)));
        assert_eq!([399, 400, 401].map(|day| dailies.streak(at(day, 23, 0))), [400, 400, 0]);
    }

    #[test]
    fn a_wrong_clock_takes_nothing_away_and_counts_no_day_twice() {
        let dailies = flown([50, 51, 3, 9_000, 51, 50, 52].map(|day| at(day, 12, 0)));
        assert_eq!((dailies.streak(at(52, 13, 0)), dailies.longest), (3, 3));
    }

    #[test]
    fn a_date_lost_in_travelling_breaks_no_streak() {
        // Two evenings in Hawaii, and a day later a morning in New Zealand.
        let (before, after) = ([at(1, 5, -10), at(2, 5, -10)], at(3, 5, 13));
        assert_eq!(flown(before).streak(after), 2);
        assert_eq!(flown(before.into_iter().chain([after])).streak(after), 4);
        assert_eq!(flown(before).streak(at(4, 5, 13)), 0);
        let mut replayed = flown(before);
        replayed.finish(DailyScore { score: 1, day: Day(100) }, before[1]);
        assert_eq!(replayed.streak(after), 2);
        // The other way, a date comes twice.
        assert_eq!(flown([at(1, 5, 13), at(2, 5, 13)]).streak(at(2, 6, -10)), 2);
    }

    #[test]
    fn old_runs_give_way_but_the_longest_is_remembered() {
        let days = (0..9).chain((10..200).step_by(2)).chain([199]);
        let dailies = flown(days.map(|day| at(day, 12, 0)));
        assert_eq!((dailies.streak(at(200, 0, 0)), dailies.longest), (2, 9));
    }

    #[test]
    fn merging_joins_the_runs_of_two_records() {
        let mut dailies = flown([1, 2, 5].map(|day| at(day, 12, 0)));
        dailies.merge(&flown([2, 3, 4].map(|day| at(day, 12, 0))));
        assert_eq!((dailies.runs.len(), dailies.streak(at(6, 0, 0))), (1, 5));
    }
}
