//! A voyage together with what later rules add to it.

use core::ops::Deref;

use worldgen::{Additions, FullWorld, Layer, Move};

use super::{Events, Phase, Place, Voyage};

/// A [`Voyage`] through a [`FullWorld`]. The game flies one in every mode.
///
/// `Voyage`, which it can be read as, is public in every field and so cannot grow. What a voyage
/// gains goes here, and changes a step through this type's [`Additions`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FullVoyage {
    voyage: Voyage,
}

impl FullVoyage {
    /// A voyage that has not begun.
    pub const fn new() -> Self {
        Self { voyage: Voyage::new() }
    }

    /// Starts afresh at home.
    pub fn begin(&mut self, world: &FullWorld, relaxed: bool) {
        self.make_classic().begin(world, relaxed);
    }

    /// What a step from `place` would come to: a take-off if the balloon is `landed`.
    pub fn move_from(&self, world: &FullWorld, place: Place, landed: bool, setting: Layer) -> Move {
        place.move_with(world, &(world.additions(place.map_index(world)), self), landed, setting)
    }

    /// What the next step would come to with the height control at `setting`.
    pub fn next_move(&self, world: &FullWorld, setting: Layer) -> Move {
        self.move_from(world, self.place, self.phase != Phase::Flying, setting)
    }

    /// Takes one step. A take-off ignores `setting`.
    pub fn step(&mut self, world: &FullWorld, setting: Layer) -> Events {
        self.voyage.make_move(world, self.next_move(world, setting))
    }

    /// Drops every addition, and lends the rest to be filled with a classic voyage.
    pub(crate) fn make_classic(&mut self) -> &mut Voyage {
        &mut self.voyage
    }
}

impl Additions for FullVoyage {}

impl Deref for FullVoyage {
    type Target = Voyage;

    fn deref(&self) -> &Voyage {
        &self.voyage
    }
}
