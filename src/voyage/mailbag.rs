//! Letters. Each town writes one, so a letter is known by the town that it came from.

use worldgen::{MAX_MAPS, TownId, World};

/// Which letters have been collected, and which of those delivered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mailbag {
    /// For each map, a bit for each town that has given its letter.
    pub collected: [u8; MAX_MAPS],
    /// For each map, a bit for each town whose letter has arrived.
    pub delivered: [u8; MAX_MAPS],
}

impl Mailbag {
    /// No letter collected.
    pub const EMPTY: Self = Self { collected: [0; MAX_MAPS], delivered: [0; MAX_MAPS] };

    /// Whether `town` still has its letter to give.
    pub fn waits_at(&self, town: TownId) -> bool {
        self.collected[usize::from(town.map)] & 1 << town.town == 0
    }

    /// Where each letter in the bag is bound. A town appears once for each of its letters.
    pub fn addresses<'a>(&'a self, world: &'a World) -> impl Iterator<Item = TownId> + 'a {
        world.maps.iter().enumerate().flat_map(|(index, map)| {
            let carried = self.collected[index] & !self.delivered[index];
            let towns = map.towns.iter().enumerate();
            towns.filter(move |(town, _)| carried & 1 << town != 0).map(|(_, town)| town.letter_to)
        })
    }

    /// How many letters have been delivered.
    pub fn delivered_count(&self) -> u32 {
        self.delivered.iter().map(|towns| towns.count_ones()).sum()
    }

    /// Takes `town`'s letter, and tells whether it still had one.
    pub(super) fn collect(&mut self, town: TownId) -> bool {
        let waiting = self.waits_at(town);
        self.collected[usize::from(town.map)] |= 1 << town.town;
        waiting
    }

    /// Hands over every letter bound for `town`, and counts them.
    pub(super) fn deliver(&mut self, world: &World, town: TownId) -> u8 {
        let mut count = 0;
        for (index, map) in world.maps.iter().enumerate() {
            let carried = self.collected[index] & !self.delivered[index];
            for (sender, from) in map.towns.iter().enumerate() {
                if carried & 1 << sender != 0 && from.letter_to == town {
                    self.delivered[index] |= 1 << sender;
                    count += 1;
                }
            }
        }
        count
    }
}
