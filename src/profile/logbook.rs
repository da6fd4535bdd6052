//! The best voyage flown in each world.

use core::cmp::Reverse;

use rules::{Medal, Name};

use crate::world_code::{Day, WorldKey};

/// Best voyages by world, with relaxed and timed ones kept apart.
#[derive(Clone, Debug, Default)]
pub struct Logbook {
    /// In the order in which they were recorded, which a wrong clock cannot upset.
    entries: heapless::Vec<Entry, { Logbook::CAPACITY }, u8>,
    /// How many of the first entries came from a save. One that is read late goes before the rest.
    stored: usize,
}

/// One finished voyage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The world that was flown.
    pub key: WorldKey,
    /// What its scenario was called.
    pub scenario_name: Name,
    /// The points won.
    pub score: u32,
    /// The points that par wins.
    pub par_score: u32,
    /// The days taken.
    pub days: u32,
    /// The letters delivered.
    pub letters: u32,
    /// The medal, if the balloon was home in time.
    pub medal: Option<Medal>,
    /// Whether the deadline was waived.
    pub relaxed: bool,
    /// Whether it was a daily voyage.
    pub daily: bool,
    /// When it ended, in seconds since the start of 2000, in UTC.
    pub finished_at: u32,
}

impl Logbook {
    /// The most entries that it keeps.
    pub const CAPACITY: usize = 100;

    /// An empty logbook.
    pub const fn new() -> Self {
        Self { entries: heapless::Vec::new(), stored: 0 }
    }

    /// Keeps `entry` if it is the best yet for its world and pace, and tells whether it did.
    ///
    /// The better medal wins, then the higher score, then the fewer days. A full logbook drops
    /// the entry without a medal that was recorded first; if all have medals, only a medal
    /// displaces the first.
    pub fn record(&mut self, entry: Entry) -> bool {
        self.make_room_for(&entry) && self.entries.push(entry).is_ok()
    }

    /// Records an `entry` of a save, as older than any that has been won since the launch.
    pub(crate) fn add_stored(&mut self, entry: Entry) {
        if self.make_room_for(&entry) && self.entries.insert(self.stored, entry).is_ok() {
            self.stored += 1;
        }
    }

    /// Whether a world has been flown as a daily voyage.
    pub(crate) fn is_daily(&self, key: &WorldKey) -> bool {
        self.entries.iter().any(|entry| entry.key == *key && entry.daily)
    }

    /// The best voyage in a world at the given pace.
    pub fn best(&self, key: &WorldKey, relaxed: bool) -> Option<&Entry> {
        self.place_of(key, relaxed).map(|place| &self.entries[place])
    }

    /// The entries, from the latest finish to the earliest.
    pub fn newest_first(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        let mut places: [u8; Self::CAPACITY] = core::array::from_fn(|place| place as u8);
        let entry = |place: u8| &self.entries[usize::from(place)];
        places[..self.len()].sort_unstable_by_key(|&place| (entry(place).finished_at, place));
        (0..self.len()).rev().map(move |row| entry(places[row]))
    }

    /// The entries in the order in which they were recorded.
    pub(crate) fn oldest_first(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether no voyage has been finished.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.stored = 0;
    }

    /// Drops whatever `entry` displaces, and tells whether it is to be kept.
    fn make_room_for(&mut self, entry: &Entry) -> bool {
        let displaced = match self.place_of(&entry.key, entry.relaxed) {
            Some(best) if self.entries[best].merit() >= entry.merit() => return false,
            Some(best) => best,
            None if !self.entries.is_full() => return true,
            None => match self.entries.iter().position(|kept| kept.medal.is_none()) {
                None if entry.medal.is_none() => return false,
                late => late.unwrap_or(0),
            },
        };
        self.entries.remove(displaced);
        self.stored -= usize::from(displaced < self.stored);
        true
    }

    fn place_of(&self, key: &WorldKey, relaxed: bool) -> Option<usize> {
        self.entries.iter().position(|entry| entry.key == *key && entry.relaxed == relaxed)
    }
}

impl PartialEq for Logbook {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Eq for Logbook {}

impl Entry {
    /// The day that it belongs to, if it was a daily voyage.
    pub(crate) fn day(&self) -> Option<Day> {
        self.daily.then(|| Day::of_daily_seed(self.key.seed))?
    }

    fn merit(&self) -> impl Ord {
        (self.medal, self.score, Reverse(self.days))
    }
}
