//! A round and another voyage can both be under way. One is in hand, and the other waits here.

use rules::{FullWorld, Voyage};

use super::State;
use crate::save::VoyageNotes;

/// The voyage that is not in hand.
pub struct Shelf {
    pub world: FullWorld,
    pub voyage: Voyage,
    /// There are none unless it is under way.
    pub notes: Option<VoyageNotes>,
    /// Whether it is the round.
    is_round: bool,
}

impl Shelf {
    pub const fn new() -> Self {
        Self { world: FullWorld::new(), voyage: Voyage::new(), notes: None, is_round: true }
    }
}

impl State {
    /// The world of the round that is under way, or else of the other voyage, with its notes.
    pub fn under_way_in(&self, is_round: bool) -> Option<(&FullWorld, VoyageNotes)> {
        match is_round != self.shelf.is_round {
            true => self.under_way.then(|| (&self.world, self.notes())),
            false => self.shelf.notes.map(|notes| (&self.shelf.world, notes)),
        }
    }

    /// Takes the round in hand, or else the other voyage, whether or not it is under way.
    pub fn take_up(&mut self, is_round: bool) {
        if is_round == self.shelf.is_round {
            self.shelf.is_round = !is_round;
            let in_hand = self.under_way.then(|| self.notes());
            core::mem::swap(&mut self.world, &mut self.shelf.world);
            core::mem::swap(&mut self.voyage, &mut self.shelf.voyage);
            let notes = core::mem::replace(&mut self.shelf.notes, in_hand);
            self.adopt(notes);
            self.flight.forget_plan();
        }
    }

    /// What is saved with the voyage in hand.
    pub(super) fn notes(&self) -> VoyageNotes {
        VoyageNotes { setting: self.flight.setting(), daily: self.daily, feats: self.feats }
    }

    /// Takes the `notes` of the voyage in hand, which has none unless it is under way.
    pub(super) fn adopt(&mut self, notes: Option<VoyageNotes>) {
        let VoyageNotes { setting, daily, feats } = notes.unwrap_or_default();
        (self.under_way, self.daily, self.feats) = (notes.is_some(), daily, feats);
        self.flight.set_lever(setting);
    }
}
