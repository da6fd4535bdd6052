//! What outlives a launch: the voyage under way, the logbook, the options, the album and the
//! puzzles.
//!
//! No call here fails or panics. Whatever the player should know becomes a [`Notice`], and
//! `docs/contributing/save-format.md` describes the files.

mod aside;
mod envelope;
mod format;
mod logbook;
mod notice;
mod profile;
mod slots;
mod stars;

use worldgen::{FullWorld, Layer, Rules, World};

use crate::Storage;
use crate::album::{Album, Dailies, Watch};
use crate::puzzle::Attempt;
use crate::voyage::{FullVoyage, Voyage};
use format::{Extras, Heading, Keepsakes, Schoolwork};
use slots::{Desk, Reach, Slots};

pub use crate::world_code::WorldKey;
pub use logbook::{Entry, Logbook};
pub use notice::{Cause, Notice, Subject};
pub use profile::{Options, Profile};
pub use stars::{Solved, Stars};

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
    /// What the profile's files hold besides a [`Profile`].
    schoolwork: Schoolwork,
    keepsakes: Keepsakes,
    /// What is saved with a full voyage besides.
    pub(crate) watch: Watch,
    desk: Desk,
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
            voyage: const { Slots::new(Subject::Voyage) },
            profile: const { Slots::new(Subject::Profile) },
            clearing_owed: false,
            profile_owed: false,
            stored_voyage: None,
            schoolwork: const { Schoolwork::new() },
            keepsakes: Keepsakes::NONE,
            watch: Watch::UNSEEN,
            desk: const { Desk::new() },
        }
    }

    /// Fills `profile` from storage, or with the defaults, and reserves the logbook's room.
    ///
    /// The stars, the puzzle under way, the album, the record of daily voyages and the music
    /// option are read too. The store keeps them, and saves them with every profile.
    pub fn load_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        profile.reset();
        self.schoolwork.reset();
        self.keepsakes = Keepsakes::NONE;
        self.profile.forget();
        self.merge_stored_profile(storage, profile);
    }

    /// Saves `profile`, unless storage already holds just that.
    ///
    /// If a file that could not be read at launch can be read now, what it holds is first added
    /// to `profile`, so that a passing fault costs nothing from the logbook.
    pub fn save_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        self.merge_stored_profile(storage, profile);
        let encode = |room: &mut [u8]| {
            format::write_profile(room, profile, &self.schoolwork, &self.keepsakes)
        };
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
    /// After `None` they are not to be flown: a save that was refused may have emptied them. A
    /// voyage that these types cannot hold gives `None` too, and is moved aside before it would be
    /// replaced.
    pub fn load_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &mut World,
        voyage: &mut Voyage,
    ) -> Option<Cockpit> {
        let Heading { cockpit, has_sections, .. } =
            self.read_voyage(storage, (world, voyage), None)?;
        if has_sections {
            self.voyage.disown();
            self.stored_voyage = None;
            world.maps.clear();
        }
        (!has_sections).then_some(cockpit)
    }

    /// The same for any voyage.
    pub fn load_full_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &mut FullWorld,
        voyage: &mut FullVoyage,
    ) -> Option<Cockpit> {
        voyage.make_classic();
        let (FullVoyage { voyage, basket, airdrops }, (maps, added)) =
            (voyage, world.refill(Rules::Classic));
        let heading = self.read_voyage(storage, (maps, voyage), Some((added, basket, airdrops)))?;
        world.set_rules(heading.rules);
        self.watch = heading.watch;
        Some(heading.cockpit)
    }

    /// Saves a voyage with its world, unless storage already holds just that.
    ///
    /// One that replaces another goes into both slots, so that the other cannot come back.
    pub fn save_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &World,
        voyage: &Voyage,
        cockpit: Cockpit,
    ) {
        self.write_voyage(storage, (world, voyage), None, cockpit);
    }

    /// The same for any voyage.
    pub fn save_full_voyage(
        &mut self,
        storage: &mut dyn Storage,
        world: &FullWorld,
        voyage: &FullVoyage,
        cockpit: Cockpit,
    ) {
        self.write_voyage(storage, (world, voyage), Some((world, voyage, self.watch)), cockpit);
    }

    /// Forgets a finished or abandoned voyage, in both slots so that it cannot come back.
    pub fn clear_voyage(&mut self, storage: &mut dyn Storage) {
        self.clearing_owed = !self.voyage.clear(storage, &mut self.desk);
        self.stored_voyage = None;
    }

    /// Whether music plays in flight, as it does unless the player has turned it off.
    pub const fn music(&self) -> bool {
        !self.keepsakes.is_music_off
    }

    /// Sets that option, for the next [`save_profile`](Self::save_profile).
    pub const fn set_music(&mut self, music: bool) {
        self.keepsakes.is_music_off = !music;
    }

    /// The stamps that have been earned.
    pub const fn album(&self) -> &Album {
        &self.keepsakes.album
    }

    /// The same, with the room for a file that the store has between saves.
    pub(crate) const fn album_and_room(&mut self) -> (&Album, &mut [u8]) {
        (&self.keepsakes.album, self.desk.room())
    }

    pub(crate) const fn album_mut(&mut self) -> &mut Album {
        &mut self.keepsakes.album
    }

    pub(crate) const fn dailies(&self) -> &Dailies {
        &self.keepsakes.dailies
    }

    pub(crate) const fn dailies_mut(&mut self) -> &mut Dailies {
        &mut self.keepsakes.dailies
    }

    /// The best result in each puzzle.
    pub const fn stars(&self) -> &Stars {
        &self.schoolwork.stars
    }

    /// The identity of the scenario of the puzzle under way, if there is one.
    pub fn puzzle_under_way(&self) -> Option<u32> {
        self.schoolwork.identity()
    }

    /// Fills `world` and `attempt` with the puzzle under way, and tells whether there is one.
    ///
    /// After `false` they are not to be played. One that cannot be right is dropped.
    pub fn load_puzzle(&mut self, world: &mut FullWorld, attempt: &mut Attempt) -> bool {
        let is_sound = self.schoolwork.read_puzzle(world, attempt).is_ok();
        if !is_sound {
            self.schoolwork.puzzle.clear();
        }
        is_sound
    }

    /// Notes how an `attempt` at a puzzle stands, for the next [`save_profile`](Self::save_profile):
    /// its stars if it is solved, and otherwise its steps. A puzzle of the school `is_lesson`.
    ///
    /// One that has taken no step does not replace another puzzle.
    pub fn note_puzzle(&mut self, world: &FullWorld, attempt: &Attempt, is_lesson: bool) {
        if !attempt.has_begun() && self.puzzle_under_way() != Some(world.scenario_identity) {
            return;
        }
        self.schoolwork.puzzle.clear();
        match (attempt.stars(world), attempt.steps() as u16) {
            _ if !attempt.has_begun() => {}
            (0, _) if self.schoolwork.keep_puzzle(world, attempt).is_ok() => {}
            (0, _) => self.desk.notices.storage_failed(),
            (stars, steps) => {
                let identity = world.scenario_identity;
                self.schoolwork.stars.record(Solved { identity, steps, stars, is_lesson });
            }
        }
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
        (world, voyage): (&mut World, &mut Voyage),
        mut extras: Extras,
    ) -> Option<Heading> {
        if self.clearing_owed {
            return None;
        }
        self.voyage.forget();
        let mut loaded = None;
        self.voyage.load(storage, &mut self.desk, &mut |body| {
            if !body.bytes.is_empty() {
                loaded = Some(format::read_voyage(body, (world, voyage), &mut extras)?);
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

    fn write_voyage(
        &mut self,
        storage: &mut dyn Storage,
        (world, voyage): (&World, &Voyage),
        full: Option<(&FullWorld, &FullVoyage, Watch)>,
        cockpit: Cockpit,
    ) {
        let key = WorldKey::of(world);
        let is_another = |(old_key, old_steps)| old_key != key || old_steps > voyage.steps;
        let reach = if self.clearing_owed || self.stored_voyage.is_some_and(is_another) {
            Reach::BothSlots
        } else {
            Reach::OlderSlot
        };
        let encode = |room: &mut [u8]| format::write_voyage(room, (world, voyage), full, cockpit);
        if self.voyage.save(storage, &mut self.desk, &encode, reach) {
            self.clearing_owed = false;
            self.stored_voyage = Some((key, voyage.steps));
        }
    }

    /// Adds to `profile` whatever is newer in the files not yet read.
    fn merge_stored_profile(&mut self, storage: &mut dyn Storage, profile: &mut Profile) {
        self.profile.load(storage, &mut self.desk, &mut |body| {
            format::merge_profile(body, profile, &mut self.schoolwork, &mut self.keepsakes)
        });
    }
}

impl Default for Store {
    fn default() -> Self {
        Self::new()
    }
}
