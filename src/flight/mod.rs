//! A flight as players keep it and pass it on: one line of text, a file, a link or a QR code.
//!
//! Unlike a recording it knows no frames or menus, so it opens in every later release.

pub(crate) mod files;
mod line;
mod sharing;

use rules::{Attempt, Choices, FullWorld, Licence, Voyage};

use crate::world_code::{WorldCode, WorldKey};
pub use line::{FlightError, MAX_FLIGHT_BYTES};
pub use sharing::Outcome;

/// A world, and the choices made in it. It displays as its line.
///
/// It is too large for the device's stack, so it is filled in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    /// The world.
    pub code: WorldCode,
    /// Whether the deadline was waived.
    pub relaxed: bool,
    /// How hard it was, if it is a round.
    pub licence: Licence,
    /// Whether a hint was taken, if it is a puzzle.
    pub is_hinted: bool,
    /// If these are not whole, it can be neither flown again nor written.
    pub choices: Choices,
}

impl Flight {
    /// A flight through no world.
    pub const fn new() -> Self {
        Self {
            code: WorldCode::NOWHERE,
            relaxed: false,
            licence: Licence::FIRST,
            is_hinted: false,
            choices: Choices::new(),
        }
    }

    /// Becomes the flight of `voyage`.
    pub fn take_voyage(&mut self, world: &FullWorld, voyage: &Voyage) {
        (self.code, self.licence) = (WorldCode::of(WorldKey::of(world)), world.licence);
        (self.relaxed, self.is_hinted) = (voyage.relaxed, false);
        self.choices.copy_from(&voyage.choices);
    }

    /// Becomes the flight of `attempt`.
    pub fn take_attempt(&mut self, world: &FullWorld, attempt: &Attempt) {
        (self.code, self.licence) = (WorldCode::of(WorldKey::of(world)), world.licence);
        (self.relaxed, self.is_hinted) = (false, attempt.is_hinted);
        attempt.note(&mut self.choices);
    }
}

impl Default for Flight {
    fn default() -> Self {
        Self::new()
    }
}
