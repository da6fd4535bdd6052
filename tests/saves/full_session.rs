//! One launch that uses all of version 2: a voyage with weather, stars and a puzzle under way.

use rules::{Attempt, FullWorld, Layer, Voyage};
use westerlies::profile::{Profile, Solved};
use westerlies::save::{Cockpit, Notice, Store};
use worldgen::{Scenario, Use};

use crate::disk::{Disk, Fault};

const WEATHER: &str =
    "<weather kind='storm' count='2' radius='2'/><weather kind='thermal' count='2'/>";

pub struct FullSession {
    pub disk: Disk,
    pub store: Box<Store>,
    pub profile: Profile,
    pub voyage: Option<(Box<FullWorld>, Voyage)>,
    pub puzzle: Option<(Box<FullWorld>, Box<Attempt>)>,
}

/// The steps of the voyage, the logbook's entries, the puzzles solved, and the puzzle's steps.
pub type Progress = (Option<u32>, usize, usize, Option<usize>);

impl FullSession {
    pub fn launch(mut disk: Disk) -> Self {
        let (mut store, mut profile) = (Box::<Store>::default(), Profile::new());
        store.load_profile(&mut disk, &mut profile);
        let (mut world, mut voyage) = (Box::<FullWorld>::default(), Voyage::new());
        let cockpit = store.load_voyage(&mut disk, &mut world, &mut voyage);
        let voyage = cockpit.map(|_| (world, voyage));
        let (mut world, mut attempt) = (Box::<FullWorld>::default(), Box::<Attempt>::default());
        let puzzle = profile.puzzle.resume(&mut world, &mut attempt).then_some((world, attempt));
        Self { disk, store, profile, voyage, puzzle }
    }

    /// A first launch that has saved some of everything.
    pub fn with_everything() -> Self {
        let mut session = Self::launch(Disk::default());
        session.solve(&puzzle(1), true);
        session.fly_in_weather(&unsettled_ring());
        session.try_puzzle(&puzzle(2), 7);
        session
    }

    pub fn relaunch(&self, fault: Fault) -> Self {
        Self::launch(self.disk.with(fault))
    }

    pub fn progress(&self) -> Progress {
        let steps = self.voyage.as_ref().map(|(_, voyage)| voyage.steps);
        let tried = self.puzzle.as_ref().map(|(_, attempt)| attempt.steps());
        (steps, self.profile.logbook.len(), self.profile.stars.all().len(), tried)
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        std::iter::from_fn(|| self.store.take_notice()).collect()
    }

    /// Starts a voyage in `world`, and saves it after one step.
    pub fn fly_in_weather(&mut self, world: &FullWorld) {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        self.voyage = Some((Box::new(world.clone()), voyage));
        self.fly_on();
    }

    /// Takes a step of the voyage, and saves it.
    pub fn fly_on(&mut self) {
        let (world, voyage) = self.voyage.as_mut().expect("a voyage is under way");
        voyage.step(world, Layer::Mid);
        self.save_voyage();
    }

    pub fn save_voyage(&mut self) {
        let (world, voyage) = self.voyage.as_ref().expect("a voyage is under way");
        let cockpit = Cockpit { setting: Layer::Mid, daily: false };
        self.store.save_voyage(&mut self.disk, world, voyage, cockpit);
    }

    /// Flies so many `steps` of par in a puzzle of the player's own, and saves them.
    pub fn try_puzzle(&mut self, world: &FullWorld, steps: usize) {
        self.note(world, steps, false);
        self.save_profile();
    }

    pub fn solve(&mut self, world: &FullWorld, is_lesson: bool) {
        self.note(world, usize::MAX, is_lesson);
        self.save_profile();
    }

    pub fn save_profile(&mut self) {
        self.store.save_profile(&mut self.disk, &mut self.profile);
    }

    fn note(&mut self, world: &FullWorld, steps: usize, is_lesson: bool) {
        let mut attempt = Box::<Attempt>::default();
        attempt.begin(world);
        for &setting in world.par.settings.iter().take(steps) {
            attempt.step(world, setting);
        }
        match attempt.stars(world) {
            0 => self.profile.puzzle.keep(world, &attempt),
            stars => {
                let (identity, steps) = (world.scenario_identity, attempt.steps() as u16);
                self.profile.stars.record(Solved { identity, steps, stars, is_lesson });
                self.profile.puzzle.clear();
            }
        }
        self.puzzle = self.profile.puzzle.identity().map(|_| (Box::new(world.clone()), attempt));
    }
}

pub fn unsettled_ring() -> Box<FullWorld> {
    let map = format!("<map><continent/><town/><town/>{WEATHER}</map>");
    generate(&format!("<scenario name='Unsettled'>{map}{map}</scenario>"))
}

/// A puzzle with weather. Each `number` has another identity, and the same world otherwise.
pub fn puzzle(number: usize) -> Box<FullWorld> {
    let map = format!(
        "<map><river/><town in='NW'/><town in='SE'/><town in='NE'/><country/>{WEATHER}</map>"
    );
    generate(&format!("<scenario name='Puzzle {number}' rules='puzzle'>{map}</scenario>"))
}

fn generate(xml: &str) -> Box<FullWorld> {
    let scenario = Box::new(Scenario::parse(xml.as_bytes(), Use::Flying).unwrap());
    Box::new(FullWorld::generate(&scenario, 1).unwrap())
}
