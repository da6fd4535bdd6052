//! Loads the saves, and decides when each is written.
//!
//! Only this file knows what is unsaved. The rest of the game asks for saves, and the store knows
//! which of its writes have failed.

use super::State;
use crate::Storage;
use crate::flight::files::{Path, Unwritten};
use crate::profile::{Entry, Hints};

/// Frames between tries at a save that has failed.
const RETRY_FRAMES: u16 = 150;

/// What has changed since storage was last written.
pub(super) struct Unsaved {
    profile: Due,
    /// Whether the voyage is to be written, or cleared if it has ended.
    voyage: bool,
    /// The logbook's newest entry with its flight, and whether that is to be tried when it can be.
    entry: Option<Entry>,
    flight: Unwritten,
    is_flight_due: bool,
    /// The hints as they were last read or saved, since the flight adds to them without asking.
    saved_hints: Hints,
    /// Frames since the profile was last tried, while the store still owes a write.
    frames_owed: u16,
}

/// When the profile is to be written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    Never,
    /// When the voyage next is, since a write in mid-air would jolt the flight.
    WithVoyage,
    Now,
}

impl Unsaved {
    pub const NOTHING: Self = Self {
        profile: Due::Never,
        voyage: false,
        entry: None,
        flight: Unwritten::NONE,
        is_flight_due: false,
        saved_hints: Hints::NONE,
        frames_owed: 0,
    };
}

impl State {
    pub fn load_profile(&mut self, storage: &mut dyn Storage) {
        self.store.load_profile(storage, &mut self.profile);
        self.unsaved.saved_hints = self.profile.hints;
    }

    /// Reads the saved voyage, if there is one.
    pub fn load_voyage(&mut self, storage: &mut dyn Storage) {
        let notes = self.store.load_voyage(storage, &mut self.world, &mut self.voyage);
        self.adopt(notes);
    }

    /// Reads the saved round, if there is one, after the voyage. It is in hand unless that is under way.
    pub fn load_round(&mut self, storage: &mut dyn Storage) {
        let shelf = &mut self.shelf;
        shelf.notes = self.store.load_round(storage, &mut shelf.world, &mut shelf.voyage);
        self.take_up(self.shelf.notes.is_some() && !self.under_way);
    }

    /// Asks for the profile to be saved in the next frame.
    pub fn request_profile_save(&mut self) {
        self.unsaved.profile = Due::Now;
    }

    /// Asks for the profile to be saved when the voyage next is.
    pub(super) fn save_profile_with_voyage(&mut self) {
        self.unsaved.profile = self.unsaved.profile.max(Due::WithVoyage);
    }

    /// Asks for any voyage under way to be saved, and for the profile if it has been waiting.
    pub fn request_voyage_save(&mut self) {
        if self.unsaved.profile == Due::WithVoyage
            || self.unsaved.saved_hints != self.profile.hints
            || self.store.needs_profile_save()
        {
            self.request_profile_save();
        }
        self.unsaved.voyage |= self.under_way;
        self.unsaved.is_flight_due = self.unsaved.entry.is_some();
    }

    /// Asks for the profile to be saved, and then for the voyage that has ended to be cleared.
    pub(super) fn request_ending_save(&mut self) {
        (self.unsaved.profile, self.unsaved.voyage) = (Due::Now, true);
    }

    /// Asks for the flight of the voyage that has ended in `entry` to be written, in place of a
    /// `dropped` file.
    pub(super) fn request_flight_save(&mut self, entry: Entry, dropped: Option<Path>) {
        self.unsaved.entry = Some(entry);
        self.own_flight.take_voyage(&self.world, &self.voyage);
        self.unsaved.flight.set(&self.own_flight, dropped);
        self.unsaved.is_flight_due = true;
    }

    /// Does one requested save, and tells whether there was one.
    ///
    /// The profile goes first and then any flight, so that both are safe before their voyage is cleared.
    pub fn write_one_pending(&mut self, storage: &mut dyn Storage) -> bool {
        self.unsaved.frames_owed += u16::from(self.store.needs_profile_save());
        if self.unsaved.profile == Due::Now || self.unsaved.frames_owed == RETRY_FRAMES {
            self.unsaved.frames_owed = 0;
            self.store.save_profile(storage, &mut self.profile);
            (self.unsaved.profile, self.unsaved.saved_hints) = (Due::Never, self.profile.hints);
        } else if self.unsaved.is_flight_due && !self.store.needs_profile_save() {
            self.write_flight(storage);
        } else if !core::mem::take(&mut self.unsaved.voyage) {
            return false;
        } else if self.under_way {
            let notes = self.notes();
            self.store.save_voyage(storage, &self.world, &self.voyage, notes);
        } else if self.world.rules.is_round {
            self.store.clear_round(storage);
        } else {
            self.store.clear_voyage(storage);
        }
        true
    }

    /// Writes the newest entry's flight, unless a profile that was read late has a better one.
    fn write_flight(&mut self, storage: &mut dyn Storage) {
        let Unsaved { entry, flight, is_flight_due, .. } = &mut self.unsaved;
        *is_flight_due = false;
        let is_wanted = entry.as_ref().is_some_and(|entry| self.profile.logbook.has_equal(entry));
        if is_wanted && flight.write(storage).is_err() {
            self.store.note_failure();
        } else {
            *entry = None;
        }
    }

    /// Saves at once, since there may be no next frame.
    pub fn write_everything(&mut self, storage: &mut dyn Storage) {
        self.request_puzzle_save();
        self.request_voyage_save();
        while self.write_one_pending(storage) {}
        // Its last save may have failed.
        if let Some(notes) = self.shelf.notes {
            self.store.save_voyage(storage, &self.shelf.world, &self.shelf.voyage, notes);
        }
    }
}
