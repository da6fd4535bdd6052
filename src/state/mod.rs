//! Everything that outlives a screen, and the saving of it.

mod stamps;

use gfx::globe::Globe;
use gfx::terrain::WindLines;
use rules::{FullWorld, Map, Score, Track, Voyage};
use worldgen::Landscaper;

use crate::library::headings::Headings;
use crate::library::list::{ScenarioChoice, ScenarioList};
use crate::library::maker::WorldMaker;
use crate::play::{Flight, PuzzleView, Solving, VoyageData};
use crate::profile::{Entry, FeatProgress, Hints, Profile, Solved, Stamps};
use crate::save::{Cockpit, Store};
use crate::world_code::{WorldCode, WorldKey};
use crate::{Clock, Storage};

/// Choices that a shell makes for the player before the game starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// The scenario that the list opens on.
    pub scenario: Option<ScenarioChoice>,
    /// The seed of the first new voyage, in place of the clock's seconds.
    pub seed: Option<u32>,
}

/// The game's large state. Screens are small, and borrow this.
pub struct State {
    pub store: Store,
    pub profile: Profile,
    /// The voyage's world, which has no maps before the first.
    pub world: FullWorld,
    pub voyage: Voyage,
    /// Whether `voyage` is unfinished, and so can be continued.
    pub under_way: bool,
    /// Whether it is a daily voyage.
    pub daily: bool,
    pub flight: Flight,
    /// The puzzle that is being played, or was last.
    pub puzzle: Solving,
    pub puzzle_view: PuzzleView,
    /// Par's route, once a voyage has ended.
    pub par_track: Track,
    /// Whether that voyage beat an earlier one in the same world.
    pub new_best: bool,
    /// The stamps earned since the launch that the album has not yet shown.
    pub unseen_stamps: Stamps,
    pub scenarios: ScenarioList,
    pub headings: Headings,
    pub maker: WorldMaker,
    /// The Atlas's half-made map, and what makes it.
    pub sketch: Map,
    /// The winds that it shows.
    pub wind_lines: WindLines,
    pub landscaper: Landscaper,
    pub globe: Globe,
    pub launch: Launch,
    /// The world to offer in place of the title, until it has been.
    pub invitation: Option<WorldCode>,
    last_seed: Option<u32>,
    /// The hints that had been seen when the profile was last read or saved.
    saved_hints: Hints,
    /// The revision of the puzzle's steps that the store last heard of.
    noted_puzzle: u32,
    /// Whether a voyage has changed the album since the profile was last saved.
    unsaved_album: bool,
    unsaved_profile: bool,
    unsaved_voyage: bool,
}

impl State {
    pub const fn new() -> Self {
        Self {
            store: Store::new(),
            profile: Profile::new(),
            world: FullWorld::new(),
            voyage: Voyage::new(),
            under_way: false,
            daily: false,
            flight: Flight::new(),
            puzzle: Solving::new(),
            puzzle_view: PuzzleView::new(),
            par_track: Track::EMPTY,
            new_best: false,
            unseen_stamps: Stamps::NONE,
            scenarios: ScenarioList::new(),
            headings: Headings::new(),
            maker: WorldMaker::new(),
            sketch: Map::new(),
            wind_lines: WindLines::new(),
            landscaper: Landscaper::new(),
            globe: Globe::new(),
            launch: Launch { scenario: None, seed: None },
            invitation: None,
            last_seed: None,
            saved_hints: Hints::NONE,
            noted_puzzle: 0,
            unsaved_album: false,
            unsaved_profile: false,
            unsaved_voyage: false,
        }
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
    pub fn flight_and_data(&mut self) -> (&mut Flight, VoyageData<'_>) {
        let Self { flight, world, voyage, profile, .. } = self;
        (flight, VoyageData { world, voyage, profile })
    }

    pub fn load_profile(&mut self, storage: &mut dyn Storage) {
        self.store.load_profile(storage, &mut self.profile);
        self.saved_hints = self.profile.hints;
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

    /// Gives up any voyage for one through the world that has just been made.
    pub fn set_off(&mut self, daily: bool) {
        core::mem::swap(&mut self.world, &mut self.maker.world);
        self.daily = daily || self.profile.logbook.is_daily(&WorldKey::of(&self.world));
        self.restart_voyage();
    }

    /// Starts the current world from home.
    pub fn restart_voyage(&mut self) {
        self.voyage.begin(&self.world, self.profile.options.relaxed);
        self.flight.forget_plan();
        self.store.feats = FeatProgress::AT_HOME;
        let from_last = core::mem::replace(&mut self.profile.album.from_this_voyage, Stamps::NONE);
        self.unsaved_album |= from_last != Stamps::NONE;
        self.under_way = true;
        self.resume_voyage();
        self.request_voyage_save();
    }

    /// Readies the flight to go on from where the voyage stands.
    pub fn resume_voyage(&mut self) {
        let (flight, data) = self.flight_and_data();
        flight.resume(&data);
    }

    /// Enters the finished voyage in the logbook.
    pub fn finish_voyage(&mut self, clock: Clock) {
        let score = self.voyage.score(&self.world);
        let (key, relaxed) = (WorldKey::of(&self.world), self.voyage.relaxed);
        let flown_before = self.profile.logbook.best(&key, relaxed).is_some();
        let entry = Entry {
            key,
            scenario_name: self.world.scenario_name.clone(),
            score: score.points(),
            par_score: Score::par(&self.world).points(),
            days: score.days,
            letters: score.deliveries(),
            medal: self.voyage.medal(&self.world),
            relaxed,
            daily: self.daily,
            finished_at: clock.seconds,
        };
        self.note_entry(&entry, clock);
        let best = self.profile.logbook.record(entry);
        self.par_track.follow_par(&self.world);
        self.under_way = false;
        (self.unsaved_profile, self.unsaved_voyage) = (true, true);
        self.new_best = best && flown_before;
    }

    /// Starts the puzzle that has just been made, or goes on with it if it is the one under way.
    ///
    /// If that one's save is unsound, it is dropped, and the answer is false: reading it has spoiled
    /// the world, which must be made again.
    pub fn open_puzzle(&mut self) -> bool {
        let (world, attempt) = (&mut self.maker.world, &mut self.puzzle.attempt);
        let is_sound = if self.profile.puzzle.identity() == Some(world.scenario_identity) {
            self.profile.puzzle.resume(world, attempt)
        } else {
            attempt.begin(world);
            true
        };
        self.noted_puzzle = attempt.course().revision();
        self.puzzle.resume(world, self.maker.scenario.about(), self.profile.puzzle.identity());
        is_sound
    }

    /// Goes on with the puzzle under way, and tells whether there is one.
    pub fn resume_puzzle(&mut self) -> bool {
        let (Solving { identity, attempt, hint, .. }, world) =
            (&mut self.puzzle, &mut self.maker.world);
        // A hint is not saved, so only that of the last puzzle played is known.
        let is_last = self.profile.puzzle.identity() == Some(*identity);
        let hint = if is_last { hint.clone() } else { heapless::String::new() };
        let is_loaded = self.profile.puzzle.resume(world, attempt);
        if !is_loaded {
            world.maps.clear();
        }
        self.noted_puzzle = attempt.course().revision();
        self.puzzle.resume(world, &hint, None);
        is_loaded
    }

    /// Asks for the puzzle's steps or stars to be saved, if they have changed. Every way out of a
    /// puzzle calls this, before the maker can replace its world.
    pub fn request_puzzle_save(&mut self) {
        let revision = self.puzzle.attempt.course().revision();
        if self.puzzle.is_players()
            && core::mem::replace(&mut self.noted_puzzle, revision) != revision
        {
            self.note_puzzle();
            self.puzzle.teach(&mut self.profile);
            self.unsaved_profile = true;
        }
    }

    /// Notes how the puzzle stands: its stars if it is solved, and otherwise its steps. One that has
    /// taken no step does not replace another puzzle.
    pub fn note_puzzle(&mut self) {
        let (Solving { attempt, lesson, .. }, world) = (&self.puzzle, &self.maker.world);
        let (saved, identity) = (&mut self.profile.puzzle, world.scenario_identity);
        match attempt.stars(world) {
            0 if attempt.has_begun() => saved.keep(world, attempt),
            0 if saved.identity() == Some(identity) => saved.clear(),
            0 => {}
            stars => {
                saved.clear();
                let (steps, is_lesson) = (attempt.steps() as u16, lesson.is_some());
                self.profile.stars.record(Solved { identity, steps, stars, is_lesson });
            }
        }
    }

    pub fn request_profile_save(&mut self) {
        self.unsaved_profile = true;
    }

    /// Asks for the voyage to be saved, and any hints and stamps that are new since the last save.
    /// Those wait for this, since a write in mid-air would jolt the flight.
    pub fn request_voyage_save(&mut self) {
        self.unsaved_profile |= self.saved_hints != self.profile.hints;
        self.unsaved_profile |= self.unsaved_album || self.store.needs_profile_save();
        self.unsaved_voyage |= self.under_way;
    }

    /// Does one requested save, and tells whether there was one.
    ///
    /// The profile goes first, so that a finished voyage is in the logbook before it is cleared.
    pub fn write_one_pending(&mut self, storage: &mut dyn Storage) -> bool {
        if core::mem::take(&mut self.unsaved_profile) {
            self.store.save_profile(storage, &mut self.profile);
            (self.saved_hints, self.unsaved_album) = (self.profile.hints, false);
        } else if !core::mem::take(&mut self.unsaved_voyage) {
            return false;
        } else if self.under_way {
            let cockpit = Cockpit { setting: self.flight.setting(), daily: self.daily };
            self.store.save_voyage(storage, &self.world, &self.voyage, cockpit);
        } else {
            self.store.clear_voyage(storage);
        }
        true
    }

    /// Saves at once, since there may be no next frame.
    pub fn write_everything(&mut self, storage: &mut dyn Storage) {
        self.request_puzzle_save();
        self.request_voyage_save();
        while self.write_one_pending(storage) {}
    }
}
