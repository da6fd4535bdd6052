//! What outlives a launch: the voyage under way, the logbook, the options, the album and the
//! puzzles.
//!
//! No call here fails or panics. Whatever the player should know becomes a [`Notice`], and
//! `docs/contributing/save-format.md` describes the files.

mod aside;
mod envelope;
mod format;
mod notice;
mod slots;

use rules::{FullWorld, Layer, Voyage};

use crate::Storage;
use crate::profile::{FeatProgress, Profile};
use crate::world_code::WorldKey;
use format::Heading;
pub use notice::{Cause, Notice, Subject};
use slots::{Reach, SaveBuffers, Slots};

/// Reads and writes the saves. Load the profile and the voyage once, before saving either.
///
/// It has room for whole files, so it belongs in a static or a box.
pub struct Store {
    voyage: Slots,
    profile: Slots,
    /// Whether a voyage has ended that storage may still hold.
    clearing_owed: bool,
    /// Whether the last try at saving the profile failed.
    profile_owed: bool,
    /// The world and the step of the stored voyage, by which another voyage is told from it.
    stored_voyage: Option<(WorldKey, u32)>,
    /// Where a profile is read to, so that one that is refused leaves no trace.
    incoming: Profile,
    /// What is saved with a full voyage besides.
    pub(crate) feats: FeatProgress,
    desk: SaveBuffers,
}

/// What a saved voyage holds besides its [`FullWorld`] and [`Voyage`].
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
            voyage: const { Slots::new(Subject::Voyage) },
            profile: const { Slots::new(Subject::Profile) },
            clearing_owed: false,
            profile_owed: false,
            stored_voyage: None,
            incoming: const { Profile::new() },
            feats: FeatProgress::UNSEEN,
            desk: const { SaveBuffers::new() },
        }
    }

    /// Fills `profile` from storage, or with the defaults.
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
        let encode = |room: &mut [u8]| format::write_profile(room, profile);
        self.profile_owed = !self.profile.save(storage, &mut self.desk, &encode, Reach::OlderSlot);
        if self.clearing_owed {
            self.clear_voyage(storage);
        }
    }

    /// Whether storage failed at something that [`save_profile`](Self::save_profile) tries again.
    pub const fn needs_profile_save(&self) -> bool {
        self.profile_owed || self.clearing_owed
    }

    /// Fills `world` and `voyage` from the newest complete save, if there is one.
    ///
    /// After `None` they are not to be flown: a save that was refused may have emptied them.
    pub fn load_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &mut FullWorld,
        voyage: &mut Voyage,
    ) -> Option<Cockpit> {
        let heading = self.read_voyage(storage, world, voyage)?;
        self.feats = heading.feats;
        Some(heading.cockpit)
    }

    /// Saves a voyage with its world, unless storage already holds just that.
    ///
    /// One that replaces another goes into both slots, so that the other cannot come back.
    pub fn save_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &FullWorld,
        voyage: &Voyage,
        cockpit: Cockpit,
    ) {
        let key = WorldKey::of(world);
        let is_another = |(old_key, old_steps)| old_key != key || old_steps > voyage.steps;
        let reach = if self.clearing_owed || self.stored_voyage.is_some_and(is_another) {
            Reach::BothSlots
        } else {
            Reach::OlderSlot
        };
        let encode =
            |room: &mut [u8]| format::write_voyage(room, world, voyage, self.feats, cockpit);
        if self.voyage.save(storage, &mut self.desk, &encode, reach) {
            self.clearing_owed = false;
            self.stored_voyage = Some((key, voyage.steps));
        }
    }

    /// Forgets a finished or abandoned voyage, in both slots so that it cannot come back.
    pub fn clear_voyage(&mut self, storage: &mut dyn Storage) {
        self.clearing_owed = !self.voyage.clear(storage, &mut self.desk);
        self.stored_voyage = None;
    }

    /// Whether loading found no save file of any kind.
    pub(crate) fn found_nothing(&self) -> bool {
        self.profile.are_vacant() && self.voyage.are_vacant() && self.desk.notices.is_empty()
    }

    /// The next thing to tell the player, oldest first.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.desk.notices.take()
    }

    /// The newest complete voyage.
    fn read_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &mut FullWorld,
        voyage: &mut Voyage,
    ) -> Option<Heading> {
        if self.clearing_owed {
            return None;
        }
        self.voyage.forget();
        let mut loaded = None;
        self.voyage.load(storage, &mut self.desk, &mut |body| {
            if !body.bytes.is_empty() {
                loaded = Some(format::read_voyage(body, world, voyage)?);
            }
            Ok(())
        });
        self.stored_voyage = loaded.map(|_| (WorldKey::of(world), voyage.steps));
        // Power may have been lost between the two writes that clear a voyage.
        if loaded.is_none() && !self.voyage.has_unread() && self.voyage.may_hold_something() {
            self.clear_voyage(storage);
        }
        loaded
    }

    /// Adds to `profile` whatever is newer in the files not yet read.
    fn merge_stored_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        self.profile.load(storage, &mut self.desk, &mut |body| {
            format::read_profile(body, &mut self.incoming).map(|()| profile.merge(&self.incoming))
        });
    }
}

impl Default for Store {
    fn default() -> Self {
        Self::new()
    }
}
