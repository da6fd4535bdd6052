//! Reads and writes the voyage and the round under way, and the [`Profile`]. It holds none: it knows only what
//! state the files are in.
//!
//! No call here fails or panics. Whatever the player should know becomes a [`Notice`], and
//! `docs/contributing/save-format.md` describes the files.

mod aside;
mod codec;
mod envelope;
mod notice;
mod slots;
mod subject;
mod voyage_slots;

use rules::{FullWorld, Layer, Voyage};

use crate::Storage;
use crate::profile::{FeatProgress, Options, Profile};
use codec::ProfileReader;
use slots::{Reach, SaveBuffers, Slots};
use voyage_slots::VoyageSlots;

pub use notice::{Cause, Notice};
pub use subject::Subject;

/// Reads and writes the saves. Load the profile, the voyage and the round once, before saving any.
///
/// It is too large for the device's stack. The first load takes room for two files from the heap,
/// and nothing after that uses the heap.
pub struct Store {
    voyage: VoyageSlots,
    round: VoyageSlots,
    profile: Slots,
    /// Whether the last try at saving the profile failed.
    profile_owed: bool,
    /// The options of the last profile that was read. Any that differ now are the player's choice.
    options_read: Options,
    profile_reader: ProfileReader,
    buffers: SaveBuffers,
}

/// What the game saves with a voyage, and the rules know nothing of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VoyageNotes {
    /// Where the height control stands.
    pub setting: Layer,
    /// Whether this is a daily voyage.
    pub daily: bool,
    /// How near it has come to the stamps that take several steps.
    pub feats: FeatProgress,
}

impl Store {
    /// A store that has read nothing yet.
    pub const fn new() -> Self {
        Self {
            voyage: VoyageSlots::new(Subject::Voyage),
            round: VoyageSlots::new(Subject::Round),
            profile: Slots::new(Subject::Profile),
            profile_owed: false,
            options_read: Options::DEFAULT,
            profile_reader: const { ProfileReader::new() },
            buffers: SaveBuffers::new(),
        }
    }

    /// Fills `profile` from storage, or with the defaults.
    pub fn load_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        profile.logbook.reserve();
        profile.reset();
        self.profile.forget();
        self.options_read = Options::DEFAULT;
        self.merge_unread_profile(storage, profile);
    }

    /// Saves `profile`, unless storage already holds just that.
    ///
    /// If a file that could not be read at launch can be read now, what it holds is first added
    /// to `profile`, so that a passing fault costs nothing from the logbook.
    pub fn save_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        self.merge_unread_profile(storage, profile);
        let encode = |room: &mut [u8]| codec::write_profile(room, profile);
        self.profile_owed =
            !self.profile.save(storage, &mut self.buffers, &encode, Reach::OlderSlot);
        if self.voyage.is_clearing_owed() {
            self.clear_voyage(storage);
        }
        if self.round.is_clearing_owed() {
            self.clear_round(storage);
        }
    }

    /// Whether storage failed at something that [`save_profile`](Self::save_profile) tries again.
    pub(crate) const fn needs_profile_save(&self) -> bool {
        self.profile_owed || self.voyage.is_clearing_owed() || self.round.is_clearing_owed()
    }

    /// Fills `world` and `voyage` from the newest complete save, if there is one.
    ///
    /// After `None` the world has no maps.
    pub fn load_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &mut FullWorld,
        voyage: &mut Voyage,
    ) -> Option<VoyageNotes> {
        self.voyage.load(storage, &mut self.buffers, world, voyage)
    }

    /// As [`load_voyage`](Self::load_voyage), for the round.
    pub fn load_round(
        &mut self,
        storage: &mut dyn Storage,
        world: &mut FullWorld,
        voyage: &mut Voyage,
    ) -> Option<VoyageNotes> {
        self.round.load(storage, &mut self.buffers, world, voyage)
    }

    /// Saves a voyage or a round with its world, unless storage already holds just that.
    ///
    /// One that replaces another goes into both slots, so that the other cannot come back.
    pub fn save_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &FullWorld,
        voyage: &Voyage,
        notes: VoyageNotes,
    ) {
        let slots = if world.rules.is_round { &mut self.round } else { &mut self.voyage };
        slots.save(storage, &mut self.buffers, world, voyage, notes);
    }

    /// Forgets a finished or abandoned voyage, in both slots so that it cannot come back.
    ///
    /// While the profile is unsaved this waits, since the voyage may be all there is of its entry.
    pub fn clear_voyage(&mut self, storage: &mut dyn Storage) {
        self.voyage.clear_unless(self.profile_owed, storage, &mut self.buffers);
    }

    /// As [`clear_voyage`](Self::clear_voyage), for the round.
    pub fn clear_round(&mut self, storage: &mut dyn Storage) {
        self.round.clear_unless(self.profile_owed, storage, &mut self.buffers);
    }

    /// Whether loading found no save file of any kind.
    pub(crate) fn found_nothing(&self) -> bool {
        self.profile.are_vacant()
            && self.voyage.are_vacant()
            && self.round.are_vacant()
            && self.buffers.notices.is_empty()
    }

    /// Has the player told that some other file could not be written.
    pub(crate) fn note_failure(&mut self) {
        self.buffers.notices.storage_failed();
    }

    /// The next thing to tell the player, oldest first.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.buffers.notices.take()
    }

    /// Adds to `profile` whatever is newer in the files not yet read.
    fn merge_unread_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        let mut is_puzzle_left_out = false;
        self.profile.load(storage, &mut self.buffers, &mut |body| {
            let stored = self.profile_reader.read(body)?;
            is_puzzle_left_out = profile.merge(stored, self.options_read);
            self.options_read = stored.options;
            Ok(())
        });
        if is_puzzle_left_out {
            self.profile.keep_current();
        }
    }
}

impl Default for Store {
    fn default() -> Self {
        Self::new()
    }
}

impl Default for VoyageNotes {
    fn default() -> Self {
        Self { setting: Layer::Mid, daily: false, feats: FeatProgress::UNSEEN }
    }
}
