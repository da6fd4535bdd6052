//! Everything that outlives a screen, and the saving of it.

use worldgen::World;

use super::Launch;
use crate::draw::Canvas;
use crate::flight::{Flight, Trip};
use crate::scenarios::Library;
use crate::store::{Cockpit, Entry, Parked, Profile, Store, WorldKey};
use crate::voyage::{Outcome, Track, Voyage};
use crate::workshop::Workshop;
use crate::{Clock, Frame, Storage};

/// The game's large state. Screens are small, and borrow this.
pub struct State {
    pub store: Store,
    pub profile: Profile,
    /// The voyage's world, except while it is lent to the workshop.
    pub world: World,
    pub voyage: Voyage,
    /// Whether `voyage` is unfinished, and so can be continued.
    pub under_way: bool,
    /// Whether it is a daily voyage.
    pub daily: bool,
    pub flight: Flight,
    /// Par's route, once a voyage has ended.
    pub par_track: Track,
    /// Whether that voyage beat an earlier one in the same world.
    pub new_best: bool,
    pub library: Library,
    pub workshop: Workshop,
    pub launch: Launch,
    /// A frame to compose in. Whoever draws next may overwrite it.
    pub page: Frame,
    /// The voyage, while its world is lent.
    parked: Option<Parked>,
    last_seed: Option<u32>,
    /// The hints that had been seen when the profile was last read or saved.
    saved_hints: u16,
    unsaved_profile: bool,
    unsaved_voyage: bool,
}

impl State {
    pub const fn new() -> Self {
        Self {
            store: Store::new(),
            profile: Profile::new(),
            world: World::new(),
            voyage: Voyage::new(),
            under_way: false,
            daily: false,
            flight: Flight::new(),
            par_track: Track::EMPTY,
            new_best: false,
            library: Library::new(),
            workshop: Workshop::new(),
            launch: Launch { scenario: None, seed: None },
            page: Frame::BLACK,
            parked: None,
            last_seed: None,
            saved_hints: 0,
            unsaved_profile: false,
            unsaved_voyage: false,
        }
    }

    /// Draws a whole screen out of sight, then sends only the rows that differ.
    pub fn present(&mut self, canvas: &mut Canvas, draw: impl FnOnce(&View, &mut Canvas)) {
        let view = View {
            profile: &self.profile,
            world: &self.world,
            voyage: &self.voyage,
            under_way: self.under_way,
            par_track: &self.par_track,
            library: &self.library,
            workshop: &self.workshop,
        };
        draw(&view, &mut Canvas::new(&mut self.page));
        canvas.present(&self.page);
    }

    /// The seed for a new voyage: the clock's seconds, but never the same twice running.
    pub fn next_seed(&mut self, clock: Clock) -> u32 {
        let from_clock = match self.last_seed {
            Some(last) if (clock.seconds..=clock.seconds.saturating_add(1000)).contains(&last) => {
                last.wrapping_add(1)
            }
            _ => clock.seconds,
        };
        *self.last_seed.insert(self.launch.seed.take().unwrap_or(from_clock))
    }

    /// The flight, with what it needs of the rest.
    pub fn flight_and_trip(&mut self) -> (&mut Flight, Trip<'_>, &mut Frame) {
        let trip =
            Trip { world: &self.world, voyage: &mut self.voyage, profile: &mut self.profile };
        (&mut self.flight, trip, &mut self.page)
    }

    pub fn load_profile(&mut self, storage: &mut dyn Storage) {
        self.store.load_profile(storage, &mut self.profile);
        self.saved_hints = self.profile.hints_seen;
    }

    /// Reads the saved voyage, if there is one.
    pub fn load_voyage(&mut self, storage: &mut dyn Storage) {
        match self.store.load_voyage(storage, &mut self.world, &mut self.voyage) {
            Some(Cockpit { setting, daily }) => {
                (self.under_way, self.daily) = (true, daily);
                self.flight.set_lever(setting);
            }
            None => self.world.maps.clear(),
        }
    }

    /// Lends the world to the workshop. Until the player sets off in the new one, the old one can
    /// be taken back, whether or not storage works.
    pub fn lend_world(&mut self) {
        self.parked = Some(self.store.park(&self.world, &self.voyage, self.cockpit()));
    }

    /// Puts the voyage's world back, if it was lent.
    pub fn take_world_back(&mut self) {
        if let Some(parked) = self.parked.take() {
            self.under_way &= self.store.unpark(parked, &mut self.world, &mut self.voyage);
        }
    }

    pub const fn is_world_lent(&self) -> bool {
        self.parked.is_some()
    }

    /// Whether there is a voyage, finished or not, that could be started again.
    pub fn has_voyage(&self) -> bool {
        self.parked.as_ref().map_or(!self.world.maps.is_empty(), |parked| !parked.is_empty())
    }

    /// Gives up any voyage for one through the world that the workshop has made.
    pub fn set_off(&mut self, daily: bool) {
        self.parked = None;
        self.daily = daily;
        self.restart_voyage();
    }

    /// Starts the current world from home.
    pub fn restart_voyage(&mut self) {
        self.take_world_back();
        self.voyage.begin(&self.world, self.profile.options.relaxed);
        self.under_way = true;
        self.resume_voyage();
        self.request_voyage_save();
    }

    /// Readies the flight to go on from where the voyage stands.
    pub fn resume_voyage(&mut self) {
        self.take_world_back();
        let (flight, trip, _) = self.flight_and_trip();
        flight.board(&trip);
    }

    /// Enters the finished voyage in the logbook.
    pub fn finish_voyage(&mut self, clock: Clock) {
        let Outcome { days, letters, score } = self.voyage.outcome(&self.world);
        let (key, relaxed) = (WorldKey::of(&self.world), self.voyage.relaxed);
        let flown_before = self.profile.logbook.best(&key, relaxed).is_some();
        let best = self.profile.logbook.record(Entry {
            key,
            scenario_name: self.world.scenario_name.clone(),
            score,
            par_score: Outcome::par(&self.world).score,
            days,
            letters,
            medal: self.voyage.medal(&self.world),
            relaxed,
            daily: self.daily,
            finished_at: clock.seconds,
        });
        self.par_track.follow_par(&self.world);
        self.under_way = false;
        (self.unsaved_profile, self.unsaved_voyage) = (true, true);
        self.new_best = best && flown_before;
    }

    pub fn request_profile_save(&mut self) {
        self.unsaved_profile = true;
    }

    /// Asks for the voyage to be saved, and any hints seen since the last save. Those wait for
    /// this, since a write in mid-air would jolt the flight.
    pub fn request_voyage_save(&mut self) {
        self.unsaved_profile |= self.saved_hints != self.profile.hints_seen;
        self.unsaved_profile |= self.store.needs_profile_save();
        self.unsaved_voyage |= self.under_way;
    }

    /// Does one requested save, and tells whether there was one.
    ///
    /// The profile goes first, so that a finished voyage is in the logbook before it is cleared.
    pub fn write_one_pending(&mut self, storage: &mut dyn Storage) -> bool {
        // The store is busy holding the voyage, which was saved when it was last flown.
        if self.is_world_lent() {
            return false;
        }
        if core::mem::take(&mut self.unsaved_profile) {
            self.store.save_profile(storage, &mut self.profile);
            self.saved_hints = self.profile.hints_seen;
        } else if !core::mem::take(&mut self.unsaved_voyage) {
            return false;
        } else if self.under_way {
            self.store.save_voyage(storage, &self.world, &self.voyage, self.cockpit());
        } else {
            self.store.clear_voyage(storage);
        }
        true
    }

    /// Saves at once, since there may be no next frame.
    pub fn write_everything(&mut self, storage: &mut dyn Storage) {
        self.request_voyage_save();
        while self.write_one_pending(storage) {}
    }

    fn cockpit(&self) -> Cockpit {
        Cockpit { setting: self.flight.setting(), daily: self.daily }
    }
}

/// The part of the [`State`] that a screen may read while it draws on the page.
pub struct View<'a> {
    pub profile: &'a Profile,
    pub world: &'a World,
    pub voyage: &'a Voyage,
    pub under_way: bool,
    pub par_track: &'a Track,
    pub library: &'a Library,
    pub workshop: &'a Workshop,
}
