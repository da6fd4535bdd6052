//! The best voyage flown in each world.

use core::cmp::Reverse;

use hashbrown::HashMap;
use rules::{Fitting, HOOKS, Licence, MAX_MAPS, Medal, Name, Verdict, Way};
use rustc_hash::FxBuildHasher;

use crate::world_code::{Day, WorldKey};

/// Best voyages by world, with each pace and each licence kept apart.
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

/// A world, whether it was flown at the relaxed pace, and a round's licence.
type Key = (WorldKey, bool, Option<Licence>);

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
    /// What else there is to tell, if it was a round.
    pub round: Option<RoundEntry>,
}

/// How a round went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundEntry {
    /// How hard it was.
    pub licence: Licence,
    /// Whether the balloon came home.
    pub is_won: bool,
    /// What was on each hook at the end.
    pub fittings: [Option<Fitting>; HOOKS],
    /// Each map after home: the way that led to it, and how it ended.
    pub route: heapless::Vec<(Option<Way>, Verdict), MAX_MAPS, u8>,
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
    /// A win or the better medal counts first, then the higher score, then the fewer days. A full
    /// logbook drops the first of its entries that are least worth keeping, unless `entry` is less so.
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
        self.entries.get(&(*key, relaxed, None))
    }

    /// The best round in a world at the given pace and licence.
    pub fn best_round(&self, key: &WorldKey, relaxed: bool, licence: Licence) -> Option<&Entry> {
        self.entries.get(&(*key, relaxed, Some(licence)))
    }

    /// The entry that would be dropped to make room for `entry`, which is for another world or pace.
    pub(crate) fn dropped_for(&self, entry: &Entry) -> Option<&Entry> {
        let needs_room = self.order.is_full() && !self.has_rival(entry);
        self.least_worth().filter(|_| needs_room).map(|(_, least)| least)
    }

    /// Whether it has `entry`, or one for the same world that is just as good.
    pub(crate) fn has_equal(&self, entry: &Entry) -> bool {
        self.entries.get(&entry.logbook_key()).is_some_and(|best| best.merit() == entry.merit())
    }

    /// Whether `entry` has another to beat.
    pub(crate) fn has_rival(&self, entry: &Entry) -> bool {
        self.entries.contains_key(&entry.logbook_key())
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
            None => match self.least_worth() {
                Some((_, least)) if least.worth() > entry.worth() => return false,
                least => least.map(|(place, _)| place),
            },
        };
        let place = displaced.unwrap_or(0);
        self.entries.remove(&self.order.remove(place).1);
        self.stored -= usize::from(place < self.stored);
        true
    }

    /// The first of the entries that are least worth keeping, with its place in the order.
    fn least_worth(&self) -> Option<(usize, &Entry)> {
        self.oldest_first().enumerate().min_by_key(|(_, entry)| entry.worth())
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

    /// Whether the balloon came home, which only a lost round's did not.
    pub(crate) fn is_home(&self) -> bool {
        self.round.as_ref().is_none_or(|round| round.is_won)
    }

    fn logbook_key(&self) -> Key {
        (self.key, self.relaxed, self.round.as_ref().map(|round| round.licence))
    }

    fn merit(&self) -> impl Ord {
        (self.worth(), self.medal, self.score, Reverse(self.days))
    }

    /// A lost round is the least worth keeping, and then a voyage without a medal.
    fn worth(&self) -> u8 {
        match &self.round {
            Some(round) => 2 * u8::from(round.is_won),
            None => 1 + u8::from(self.medal.is_some()),
        }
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
                round: None,
            }));
        }
        assert_eq!(logbook.entries.len(), Logbook::CAPACITY);
        assert_eq!(logbook.entries.allocation_size(), reserved);
    }
}
