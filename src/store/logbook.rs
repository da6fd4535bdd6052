//! The best voyage flown in each world.

use core::cmp::Reverse;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use worldgen::Name;

use crate::voyage::Medal;
use crate::world_code::WorldKey;

/// Best voyages by world, with relaxed and timed ones kept apart.
#[derive(Clone, Debug, Default)]
pub struct Logbook {
    entries: HashMap<Key, Entry, FxBuildHasher>,
    /// Each entry's time of finishing and its key, oldest first, since a table has no order.
    by_age: heapless::Vec<(u32, Key), { Self::CAPACITY }>,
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

/// A world, and whether it was flown at the relaxed pace.
type Key = (WorldKey, bool);

impl Logbook {
    /// The most entries that it keeps.
    pub const CAPACITY: usize = 100;

    /// An empty logbook. Its room is reserved when the profile is loaded.
    pub const fn new() -> Self {
        Self { entries: HashMap::with_hasher(FxBuildHasher), by_age: heapless::Vec::new() }
    }

    /// Keeps `entry` if it is the best yet for its world and pace, and tells whether it did.
    ///
    /// The better medal wins, then the higher score, then the fewer days. A full logbook drops
    /// its oldest entry without a medal; if all have medals, only a medal displaces the oldest.
    pub fn record(&mut self, entry: Entry) -> bool {
        let key = (entry.key, entry.relaxed);
        let displaced = match self.entries.get(&key) {
            Some(best) if best.merit() >= entry.merit() => return false,
            Some(best) => {
                let earlier = self.by_age.partition_point(|&(time, _)| time < best.finished_at);
                (earlier..self.len()).find(|&age| self.by_age[age].1 == key)
            }
            None if self.by_age.is_full() => {
                match self.oldest_first().position(|kept| kept.medal.is_none()) {
                    None if entry.medal.is_none() => return false,
                    without_medal => without_medal.or(Some(0)),
                }
            }
            None => None,
        };
        if let Some(age) = displaced {
            self.entries.remove(&self.by_age.remove(age).1);
        }
        let finished_at = entry.finished_at;
        self.entries.insert(key, entry);
        let age = self.by_age.partition_point(|&(time, _)| time <= finished_at);
        self.by_age.insert(age, (finished_at, key)).is_ok()
    }

    /// The best voyage in a world at the given pace.
    pub fn best(&self, key: &WorldKey, relaxed: bool) -> Option<&Entry> {
        self.entries.get(&(*key, relaxed))
    }

    /// The entries, from the latest finish to the earliest.
    pub fn newest_first(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        self.oldest_first().rev()
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.by_age.len()
    }

    /// Whether no voyage has been finished.
    pub fn is_empty(&self) -> bool {
        self.by_age.is_empty()
    }

    pub(super) fn oldest_first(
        &self,
    ) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        self.by_age.iter().map(|(_, key)| &self.entries[key])
    }

    /// Empties the logbook and takes all the heap that it will ever need.
    pub(super) fn reset(&mut self) {
        self.by_age.clear();
        self.entries.clear();
        // A table at most half full reclaims removed entries in place and never grows.
        self.entries.reserve(2 * Self::CAPACITY);
    }
}

impl PartialEq for Logbook {
    fn eq(&self, other: &Self) -> bool {
        self.oldest_first().eq(other.oldest_first())
    }
}

impl Eq for Logbook {}

impl Entry {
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
