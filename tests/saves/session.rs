//! One launch of the game, as far as the saves can tell.

use rules::{FullWorld, Layer, Voyage};
use westerlies::profile::Profile;
use westerlies::save::{Cockpit, Notice, Store};

use crate::disk::{Disk, Fault};
use crate::samples;

pub struct Session {
    pub disk: Disk,
    pub store: Box<Store>,
    pub profile: Profile,
    pub world: Box<FullWorld>,
    pub voyage: Voyage,
    /// `None` when no voyage is under way.
    pub cockpit: Option<Cockpit>,
}

impl Session {
    pub fn launch(mut disk: Disk) -> Self {
        let (mut store, mut world) = (Box::new(Store::new()), Box::new(FullWorld::new()));
        let (mut profile, mut voyage) = (Profile::new(), Voyage::new());
        store.load_profile(&mut disk, &mut profile);
        let cockpit = store.load_voyage(&mut disk, &mut world, &mut voyage);
        Self { disk, store, profile, world, voyage, cockpit }
    }

    /// A first launch that has saved `saves` times, with one step and one entry between saves.
    pub fn after_saves(saves: u32) -> Self {
        let mut session = Self::launch(Disk::default());
        for _ in 0..saves {
            session.play_and_save();
        }
        session
    }

    /// The next launch on the same files.
    pub fn relaunch(&self, fault: Fault) -> Self {
        Self::launch(self.disk.with(fault))
    }

    pub fn begin(&mut self, world: FullWorld) {
        *self.world = world;
        self.voyage.begin(&self.world, false);
        self.cockpit = Some(Cockpit { setting: Layer::Mid, daily: false });
    }

    /// Takes a step, in a new voyage if there is none, and adds an entry to the logbook.
    pub fn play(&mut self) {
        if self.cockpit.is_none() {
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

    pub fn save(&mut self) {
        self.save_voyage();
        self.save_profile();
    }

    pub fn save_voyage(&mut self) {
        let cockpit = self.cockpit.expect("a voyage is under way");
        self.store.save_voyage(&mut self.disk, &self.world, &self.voyage, cockpit);
    }

    pub fn save_profile(&mut self) {
        self.store.save_profile(&mut self.disk, &mut self.profile);
    }

    pub fn give_up(&mut self) {
        self.cockpit = None;
        self.store.clear_voyage(&mut self.disk);
    }

    /// The steps flown, if a voyage is under way, and the entries in the logbook.
    pub fn progress(&self) -> (Option<u32>, usize) {
        (self.cockpit.map(|_| self.voyage.steps), self.profile.logbook.len())
    }

    pub fn notices(&mut self) -> Vec<Notice> {
        std::iter::from_fn(|| self.store.take_notice()).collect()
    }

    pub fn file(&mut self, path: &str) -> &mut Vec<u8> {
        self.disk.files.get_mut(path).unwrap_or_else(|| panic!("there is no {path}"))
    }

    /// Checks that the next launch finds everything as it now stands, and has nothing to report.
    #[track_caller]
    pub fn assert_saved(&self) {
        let mut next = self.relaunch(Fault::None);
        assert_eq!(next.progress(), self.progress());
        assert_eq!((&next.profile, next.cockpit), (&self.profile, self.cockpit));
        if self.cockpit.is_some() {
            assert!(next.world == self.world, "the world differs");
            assert!(next.voyage == self.voyage, "the voyage differs");
        }
        assert_eq!(next.notices(), []);
    }
}
