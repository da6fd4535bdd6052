//! The best voyage flown in each world.

use core::cmp::Reverse;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use worldgen::Name;

use crate::voyage::Medal;
use crate::world_code::{Day, WorldKey};

/// Best voyages by world, with relaxed and timed ones kept apart.
#[derive(Clone, Debug, Default)]
pub struct Logbook {
    entries: HashMap<Key, Entry, FxBuildHasher>,
    /// The entries by their time of finishing, which is how they are listed.
    by_date: Order,
    /// The entries by their turn in being recorded, which a wrong clock cannot upset.
    by_age: Order,
}

/// Keys in the order of a number, since a table has no order.
#[derive(Clone, Debug, Default)]
struct Order(heapless::Vec<(u32, Key), { Logbook::CAPACITY }>);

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

/// A world, and whether it was flown at the relaxed pace.
type Key = (WorldKey, bool);

impl Logbook {
    /// The most entries that it keeps.
    pub const CAPACITY: usize = 100;

    /// An empty logbook. Its room is reserved when the profile is loaded.
    pub const fn new() -> Self {
        let entries = HashMap::with_hasher(FxBuildHasher);
        Self { entries, by_date: Order(heapless::Vec::new()), by_age: Order(heapless::Vec::new()) }
    }

    /// Keeps `entry` if it is the best yet for its world and pace, and tells whether it did.
    ///
    /// The better medal wins, then the higher score, then the fewer days. A full logbook drops
    /// the entry without a medal that was recorded first; if all have medals, only a medal
    /// displaces the first.
    pub fn record(&mut self, entry: Entry) -> bool {
        // The first turns are left for a stored logbook, which may be read after this.
        let latest = self.by_age.0.last().map_or(0, |&(turn, _)| turn);
        self.record_in_turn(entry, latest.max(Self::CAPACITY as u32) + 1)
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
        self.by_date.0.iter().rev().map(|(_, key)| &self.entries[key])
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether no voyage has been finished.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The entries in the order in which they were recorded.
    pub(super) fn oldest_first(&self) -> impl Iterator<Item = &Entry> {
        self.by_age.0.iter().map(|(_, key)| &self.entries[key])
    }

    /// As [`Self::record`], for the entry that stands at `turn` in a stored logbook.
    pub(super) fn record_in_turn(&mut self, entry: Entry, turn: u32) -> bool {
        let key = entry.logbook_key();
        let displaced = match self.entries.get(&key) {
            Some(best) if best.merit() >= entry.merit() => return false,
            Some(_) => Some(key),
            None if self.len() == Self::CAPACITY => {
                match self.oldest_first().find(|kept| kept.medal.is_none()) {
                    None if entry.medal.is_none() => return false,
                    late => late.or(self.oldest_first().next()).map(Entry::logbook_key),
                }
            }
            None => None,
        };
        if let Some(displaced) = displaced {
            self.entries.remove(&displaced);
            self.by_date.remove(displaced);
            self.by_age.remove(displaced);
        }
        self.by_date.insert(entry.finished_at, key);
        self.by_age.insert(turn, key);
        self.entries.insert(key, entry);
        true
    }

    /// Empties the logbook and takes all the heap that it will ever need.
    pub(super) fn reset(&mut self) {
        self.by_date.0.clear();
        self.by_age.0.clear();
        self.entries.clear();
        // A table at most half full reclaims removed entries in place and never grows.
        self.entries.reserve(2 * Self::CAPACITY);
    }
}

impl PartialEq for Logbook {
    fn eq(&self, other: &Self) -> bool {
        self.newest_first().eq(other.newest_first())
    }
}

impl Eq for Logbook {}

impl Order {
    fn insert(&mut self, number: u32, key: Key) {
        let place = self.0.partition_point(|&(other, _)| other <= number);
        // The logbook has made room.
        let _ = self.0.insert(place, (number, key));
    }

    fn remove(&mut self, key: Key) {
        if let Some(place) = self.0.iter().position(|&(_, other)| other == key) {
            self.0.remove(place);
        }
    }
}

impl Entry {
    /// Whether it won the top honour: a gold, with more than par's score.
    pub(crate) fn beats_par(&self) -> bool {
        self.medal == Some(Medal::Gold) && self.score > self.par_score
    }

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
        logbook.reset();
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
