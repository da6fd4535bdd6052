//! The best voyage flown in each world.

use core::cmp::Reverse;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use worldgen::{Name, World};

use crate::voyage::Medal;

/// Best voyages by world, with relaxed and timed ones kept apart.
#[derive(Clone, Debug, Default)]
pub struct Logbook {
    /// The entries, in no order. They are kept out of the table, which must stay half empty.
    entries: heapless::Vec<Entry, { Self::CAPACITY }, u8>,
    /// Each page's place in `entries`.
    places: HashMap<Page, u8, FxBuildHasher>,
    /// Every place, oldest first, since a table's own order is not stable.
    by_age: heapless::Vec<u8, { Self::CAPACITY }, u8>,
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

/// Everything that decides a world. Two worlds with one key are the same world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WorldKey {
    /// The version of the generator that made it.
    pub generator_version: u8,
    /// The digest of its scenario.
    pub scenario_identity: u32,
    /// The seed it grew from.
    pub seed: u32,
}

/// A world, and whether it was flown at the relaxed pace.
type Page = (WorldKey, bool);

impl Logbook {
    /// The most entries that it keeps.
    pub const CAPACITY: usize = 100;

    /// An empty logbook. Its room is reserved when the profile is loaded.
    pub const fn new() -> Self {
        Self {
            entries: heapless::Vec::new(),
            places: HashMap::with_hasher(FxBuildHasher),
            by_age: heapless::Vec::new(),
        }
    }

    /// Keeps `entry` if it is the best yet for its world and pace, and tells whether it did.
    ///
    /// The better medal wins, then the higher score, then the fewer days. A full logbook drops
    /// its oldest entry without a medal; if all have medals, only a medal displaces the oldest.
    pub fn record(&mut self, entry: Entry) -> bool {
        let displaced = match self.best(&entry.key, entry.relaxed) {
            Some(best) if best.merit() >= entry.merit() => return false,
            Some(_) => self.oldest_first().position(|kept| kept.page() == entry.page()),
            None if self.by_age.is_full() => {
                let without_medal = self.oldest_first().position(|kept| kept.medal.is_none());
                if without_medal.is_none() && entry.medal.is_none() {
                    return false;
                }
                without_medal.or(Some(0))
            }
            None => None,
        };
        let place = displaced.map_or(self.len() as u8, |age| self.by_age.remove(age));
        let newer =
            self.newest_first().take_while(|kept| kept.finished_at > entry.finished_at).count();
        let (age, page) = (self.len() - newer, entry.page());
        match self.entries.get_mut(usize::from(place)) {
            Some(old) => {
                self.places.remove(&old.page());
                *old = entry;
            }
            None => self.entries.extend([entry]),
        }
        self.places.insert(page, place);
        self.by_age.insert(age, place).is_ok()
    }

    /// The best voyage in a world at the given pace.
    pub fn best(&self, key: &WorldKey, relaxed: bool) -> Option<&Entry> {
        self.places.get(&(*key, relaxed)).map(|&place| &self.entries[usize::from(place)])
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
        self.by_age.iter().map(|&place| &self.entries[usize::from(place)])
    }

    /// Empties the logbook and takes all the heap that it will ever need.
    pub(super) fn reset(&mut self) {
        self.by_age.clear();
        self.entries.clear();
        self.places.clear();
        // A table at most half full reclaims removed entries in place and never grows.
        self.places.reserve(2 * Self::CAPACITY);
    }
}

impl PartialEq for Logbook {
    fn eq(&self, other: &Self) -> bool {
        self.oldest_first().eq(other.oldest_first())
    }
}

impl Eq for Logbook {}

impl Entry {
    const fn page(&self) -> Page {
        (self.key, self.relaxed)
    }

    fn merit(&self) -> impl Ord {
        (self.medal, self.score, Reverse(self.days))
    }
}

impl WorldKey {
    /// The key of `world`.
    pub const fn of(world: &World) -> Self {
        Self {
            generator_version: world.generator_version,
            scenario_identity: world.scenario_identity,
            seed: world.seed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_never_grows_after_start_up() {
        let mut logbook = Logbook::new();
        logbook.reset();
        let reserved = logbook.places.allocation_size();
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
        assert_eq!(logbook.places.len(), Logbook::CAPACITY);
        assert_eq!(logbook.places.allocation_size(), reserved);
    }
}
