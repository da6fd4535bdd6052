//! What outlives a launch: the voyage under way, the logbook and the options.
//!
//! No call here fails or panics. Whatever the player should know becomes a [`Notice`], and
//! `docs/save-format.md` describes the files.

mod aside;
mod envelope;
mod format;
mod logbook;
mod notice;
mod profile;
mod slots;

use worldgen::{Layer, World};

use crate::Storage;
use crate::voyage::Voyage;
use envelope::Buffer;
use notice::Notices;
use slots::{Desk, Slots};

pub use logbook::{Entry, Logbook, WorldKey};
pub use notice::{Cause, Notice, Subject};
pub use profile::{Options, Profile};

/// Reads and writes the saves. Load the profile and the voyage once, before saving either.
///
/// It holds two files' worth of buffer, so it belongs in a static or a box.
pub struct Store {
    voyage: Slots,
    profile: Slots,
    /// Whether a voyage has ended that storage may still hold.
    clearing_owed: bool,
    buffers: [Buffer; 2],
    notices: Notices,
}

/// What a saved voyage holds besides its [`World`] and [`Voyage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cockpit {
    /// Where the height control stands.
    pub setting: Layer,
    /// Whether this is a daily voyage.
    pub daily: bool,
}

impl Store {
    /// A store that has read nothing yet.
    pub const fn new() -> Self {
        Self {
            voyage: Slots::new(Subject::Voyage),
            profile: Slots::new(Subject::Profile),
            clearing_owed: false,
            buffers: [Buffer::new(), Buffer::new()],
            notices: Notices::new(),
        }
    }

    /// Fills `profile` from storage, or with the defaults, and reserves the logbook's room.
    pub fn load_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        profile.reset();
        self.profile.forget();
        self.merge_stored_profile(storage, profile);
    }

    /// Saves `profile`, unless storage already holds just that.
    ///
    /// If a file that could not be read at launch can be read now, what it holds is first added
    /// to `profile`, so that a passing fault costs nothing from the logbook.
    pub fn save_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        self.merge_stored_profile(storage, profile);
        let mut desk = Desk::new(storage, &mut self.notices);
        self.profile.save(&mut desk, &mut self.buffers, &|room| {
            format::write_profile(room, profile)
        });
        if self.clearing_owed {
            self.clear_voyage(storage);
        }
    }

    /// Fills `world` and `voyage` from the newest complete save, if there is one.
    ///
    /// After `None` they are not to be flown: a save that was refused may have emptied them.
    pub fn load_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &mut World,
        voyage: &mut Voyage,
    ) -> Option<Cockpit> {
        if self.clearing_owed {
            return None;
        }
        self.voyage.forget();
        let mut cockpit = None;
        let mut desk = Desk::new(storage, &mut self.notices);
        self.voyage.load(&mut desk, &mut self.buffers, &mut |body| {
            if !body.is_empty() {
                cockpit = Some(format::read_voyage(body, world, voyage)?);
            }
            Ok(())
        });
        // Power may have been lost between the two writes that clear a voyage.
        if cockpit.is_none() && !self.voyage.has_unread() && self.voyage.may_hold_something() {
            self.clear_voyage(storage);
        }
        cockpit
    }

    /// Saves a voyage with its world, unless storage already holds just that.
    pub fn save_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &World,
        voyage: &Voyage,
        cockpit: Cockpit,
    ) {
        let mut desk = Desk::new(storage, &mut self.notices);
        let saved = self.voyage.save(&mut desk, &mut self.buffers, &|room| {
            format::write_voyage(room, world, voyage, cockpit)
        });
        self.clearing_owed &= !saved;
    }

    /// Forgets a finished or abandoned voyage, in both slots so that it cannot come back.
    pub fn clear_voyage(&mut self, storage: &mut dyn Storage) {
        let mut desk = Desk::new(storage, &mut self.notices);
        self.clearing_owed = !self.voyage.clear(&mut desk, &mut self.buffers);
    }

    /// The next thing to tell the player, oldest first.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notices.take()
    }

    /// Adds to `profile` whatever is newer in the files not yet read.
    fn merge_stored_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        let mut desk = Desk::new(storage, &mut self.notices);
        self.profile
            .load(&mut desk, &mut self.buffers, &mut |body| {
                format::merge_profile(body, profile)
            });
    }
}

impl Default for Store {
    fn default() -> Self {
        Self::new()
    }
}
