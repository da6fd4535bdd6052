//! One launch of the game, as far as the saves can tell.

use rules::{Attempt, FullWorld, Layer, Voyage};
use westerlies::profile::{Profile, Solved};
use westerlies::save::{Notice, Store, VoyageNotes};

use crate::disk::{Disk, Fault};
use crate::samples;

pub struct Session {
    pub disk: Disk,
    pub store: Box<Store>,
    pub profile: Box<Profile>,
    pub world: Box<FullWorld>,
    pub voyage: Voyage,
    /// `None` when no voyage is under way.
    pub notes: Option<VoyageNotes>,
}

impl Session {
    pub fn launch(mut disk: Disk) -> Self {
        let (mut store, mut world) = (Box::<Store>::default(), Box::<FullWorld>::default());
        let (mut profile, mut voyage) = (Box::<Profile>::default(), Voyage::new());
        store.load_profile(&mut disk, &mut profile);
        let notes = match store.load_voyage(&mut disk, &mut world, &mut voyage) {
            None => store.load_round(&mut disk, &mut world, &mut voyage),
            notes => notes,
        };
        Self { disk, store, profile, world, voyage, notes }
    }

    /// A first launch that has saved `saves` times, with one step and one entry between saves.
    pub fn after_saves(saves: u32) -> Self {
        let mut session = Self::launch(Disk::default());
        for _ in 0..saves {
            session.play_and_save();
        }
        session
    }

    /// A first launch that has saved a solved puzzle, a step in weather and 7 steps of a puzzle.
    pub fn with_puzzles_and_weather() -> Self {
        let mut session = Self::launch(Disk::default());
        session.solve(&samples::puzzle(1), true);
        session.begin(samples::unsettled_ring());
        session.fly_on();
        session.try_puzzle(&samples::puzzle(2), 7);
        session
    }

    /// The next launch on the same files.
    pub fn relaunch(&self, fault: Fault) -> Self {
        Self::launch(self.disk.with(fault))
    }

    pub fn begin(&mut self, world: FullWorld) {
        *self.world = world;
        self.voyage.begin(&self.world, false);
        self.notes = Some(VoyageNotes::default());
    }

    /// Takes a step, in a new voyage if there is none, and adds an entry to the logbook.
    pub fn play(&mut self) {
        if self.notes.is_none() {
            self.begin(samples::small_world());
        }
        self.voyage.step(&self.world, Layer::Mid);
        let entries = self.profile.logbook.len() as u32;
        self.profile.logbook.record(samples::entry(entries));
    }

    pub fn play_and_save(&mut self) {
        self.play();
        self.save();
    }

    /// Takes a step of the voyage, and saves it.
    pub fn fly_on(&mut self) {
        self.voyage.step(&self.world, Layer::Mid);
        self.save_voyage();
    }

    /// Flies so many `steps` of par in a puzzle, and saves them.
    pub fn try_puzzle(&mut self, world: &FullWorld, steps: usize) {
        let mut attempt = Box::<Attempt>::default();
        attempt.begin(world);
        for &setting in &world.par.settings[..steps] {
            attempt.step(world, setting);
        }
        self.profile.puzzle.keep(world, &attempt);
        self.save_profile();
    }

    /// Saves the stars for par in a puzzle, which ends any that is under way.
    pub fn solve(&mut self, world: &FullWorld, is_lesson: bool) {
        let (identity, steps) = (world.scenario_identity, world.par.settings.len() as u16);
        self.profile.stars.record(Solved { identity, steps, stars: 3, is_lesson });
        self.profile.puzzle.clear();
        self.save_profile();
    }

    pub fn save(&mut self) {
        self.save_voyage();
        self.save_profile();
    }

    pub fn save_voyage(&mut self) {
        let notes = self.notes.expect("a voyage is under way");
        self.store.save_voyage(&mut self.disk, &self.world, &self.voyage, notes);
    }

    pub fn save_profile(&mut self) {
        self.store.save_profile(&mut self.disk, &mut self.profile);
    }

    pub fn give_up(&mut self) {
        self.notes = None;
        self.store.clear_voyage(&mut self.disk);
    }

    /// The steps flown, if a voyage is under way, and the entries in the logbook.
    pub fn progress(&self) -> (Option<u32>, usize) {
        (self.notes.map(|_| self.voyage.steps), self.profile.logbook.len())
    }

    /// The puzzles solved, and the steps of any that is under way.
    pub fn puzzle_progress(&self) -> (usize, Option<usize>) {
        (self.profile.stars.all().len(), self.puzzle().map(|(_, attempt)| attempt.steps()))
    }

    /// The puzzle under way, if it can be resumed.
    pub fn puzzle(&self) -> Option<(Box<FullWorld>, Box<Attempt>)> {
        self.profile.puzzle.identity()?;
        let (mut world, mut attempt) = (Box::<FullWorld>::default(), Box::<Attempt>::default());
        self.profile.puzzle.clone().resume(&mut world, &mut attempt).then_some((world, attempt))
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        std::iter::from_fn(|| self.store.take_notice()).collect()
    }

    pub fn file(&mut self, path: &str) -> &mut Vec<u8> {
        self.disk.files.get_mut(path).unwrap_or_else(|| panic!("there is no {path}"))
    }

    /// Whether `other` has the same voyage under way in the same world, or neither has one.
    pub fn has_the_voyage_of(&self, other: &Self) -> bool {
        self.notes == other.notes
            && (self.notes.is_none() || self.world == other.world && self.voyage == other.voyage)
    }

    /// Checks that the next launch finds everything as it now stands, and has nothing to report.
    #[track_caller]
    pub fn assert_saved(&self) {
        let mut next = self.relaunch(Fault::None);
        assert_eq!((next.notices(), next.progress()), (vec![], self.progress()));
        assert_eq!(next.profile, self.profile);
        assert!(next.has_the_voyage_of(self), "the voyage or its world differs");
    }
}
