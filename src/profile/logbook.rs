//! The best voyage flown in each world.

use core::cmp::Reverse;

use hashbrown::HashMap;
use rules::{Medal, Name};
use rustc_hash::FxBuildHasher;

use crate::world_code::{Day, WorldKey};

/// Best voyages by world, with relaxed and timed ones kept apart.
#[derive(Clone, Debug, Default)]
pub struct Logbook {
    entries: HashMap<Key, Entry, FxBuildHasher>,
    /// Each entry's time of finishing and its key, in the order in which they were recorded, which a
    /// wrong clock cannot upset.
    order: heapless::Vec<(u32, Key), { Logbook::CAPACITY }, u8>,
    /// How many of the first in that order came from a save. One that is read late goes before the
    /// rest.
    stored: usize,
}

/// A world, and whether it was flown at the relaxed pace.
type Key = (WorldKey, bool);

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
    /// The letters and parcels delivered.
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

    /// An empty logbook. Its room is reserved when the profile is loaded.
    pub const fn new() -> Self {
        Self {
            entries: HashMap::with_hasher(FxBuildHasher),
            order: heapless::Vec::new(),
            stored: 0,
        }
    }

    /// Keeps `entry` if it is the best yet for its world and pace, and tells whether it did.
    ///
    /// The better medal wins, then the higher score, then the fewer days. A full logbook drops
    /// the entry without a medal that was recorded first; if all have medals, only a medal
    /// displaces the first.
    pub fn record(&mut self, entry: Entry) -> bool {
        self.make_room_for(&entry) && self.insert(self.len(), entry)
    }

    /// Records an `entry` of a save, as older than any that has been won since the launch.
    pub(crate) fn add_stored(&mut self, entry: Entry) {
        if self.make_room_for(&entry) && self.insert(self.stored, entry) {
            self.stored += 1;
        }
    }

    /// Whether a world has been flown as a daily voyage.
    pub(crate) fn is_daily(&self, key: &WorldKey) -> bool {
        [false, true].iter().any(|&relaxed| self.best(key, relaxed).is_some_and(|best| best.daily))
    }

    /// The best voyage in a world at the given pace.
    pub fn best(&self, key: &WorldKey, relaxed: bool) -> Option<&Entry> {
        self.entries.get(&(*key, relaxed))
    }

    /// The entries, from the latest finish to the earliest.
    pub fn newest_first(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        let mut places: [u8; Self::CAPACITY] = core::array::from_fn(|place| place as u8);
        let at = |place: u8| &self.order[usize::from(place)];
        places[..self.len()].sort_unstable_by_key(|&place| (at(place).0, place));
        (0..self.len()).rev().map(move |row| &self.entries[&at(places[row]).1])
    }

    /// The entries in the order in which they were recorded.
    pub(crate) fn oldest_first(&self) -> impl Iterator<Item = &Entry> {
        self.order.iter().map(|(_, key)| &self.entries[key])
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether no voyage has been finished.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Takes all the heap that it will ever need, however many entries come and go.
    pub(crate) fn reserve(&mut self) {
        // A table at most half full reclaims removed entries in place and never grows.
        self.entries.reserve(2 * Self::CAPACITY - self.len());
    }

    /// Empties the logbook, and leaves room to read a full one into it.
    pub(super) fn reset(&mut self) {
        self.entries.clear();
        self.entries.reserve(Self::CAPACITY);
        self.order.clear();
        self.stored = 0;
    }

    /// Drops whatever `entry` displaces, and tells whether it is to be kept.
    fn make_room_for(&mut self, entry: &Entry) -> bool {
        let key = entry.logbook_key();
        let displaced = match self.entries.get(&key) {
            Some(best) if best.merit() >= entry.merit() => return false,
            Some(_) => self.order.iter().position(|&(_, kept)| kept == key),
            None if !self.order.is_full() => return true,
            None => match self.oldest_first().position(|kept| kept.medal.is_none()) {
                None if entry.medal.is_none() => return false,
                late => late,
            },
        };
        let place = displaced.unwrap_or(0);
        self.entries.remove(&self.order.remove(place).1);
        self.stored -= usize::from(place < self.stored);
        true
    }

    /// Puts `entry` at `place` in the order, and tells whether there was room.
    fn insert(&mut self, place: usize, entry: Entry) -> bool {
        let key = entry.logbook_key();
        self.order.insert(place, (entry.finished_at, key)).is_ok()
            && self.entries.insert(key, entry).is_none()
    }
}

impl PartialEq for Logbook {
    fn eq(&self, other: &Self) -> bool {
        self.oldest_first().eq(other.oldest_first())
    }
}

impl Eq for Logbook {}

impl Entry {
    /// The day that it belongs to, if it was a daily voyage.
    pub(crate) fn day(&self) -> Option<Day> {
        self.daily.then(|| Day::of_daily_seed(self.key.seed))?
    }

    fn logbook_key(&self) -> Key {
        (self.key, self.relaxed)
    }

    fn merit(&self) -> impl Ord {
        (self.medal, self.score, Reverse(self.days))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_never_grows_after_start_up() {
        let mut logbook = Logbook::new();
        logbook.reserve();
        let reserved = logbook.entries.allocation_size();
        for seed in 0..20_000 {
            assert!(logbook.record(Entry {
                key: WorldKey { generator_version: 1, scenario_identity: 0, seed },
                scenario_name: Name::new(),
                score: 0,
                par_score: 0,
                days: 0,
                letters: 0,
                medal: None,
                relaxed: false,
                daily: false,
                finished_at: seed,
            }));
        }
        assert_eq!(logbook.entries.len(), Logbook::CAPACITY);
        assert_eq!(logbook.entries.allocation_size(), reserved);
    }
}
