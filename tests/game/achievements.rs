//! The copy of the album that other programs read.

use gfx::Frame;
use serde_json::Value;
use westerlies::headless::MemoryStorage;
use westerlies::profile::Stamp;
use westerlies::{
    Ambience, Autopilot, Clock, Game, MenuItem, NameVisitor, Platform, Scene, Sound, Storage,
    StorageError, SystemEvent,
};

use crate::album::old_regular;
use crate::player::CLOCK;

const FOLDER: &str = "/Shared/Achievements/games.westerlies.westerlies";

/// A machine with a shared folder, which it watches.
#[derive(Default)]
struct Sharing {
    files: MemoryStorage,
    /// The calls that would change the folder, counted from 0, from which they fail.
    fails_from: Option<usize>,
    changes: usize,
    /// Whether this frame has used the shared folder, and the data folder.
    used: [bool; 2],
}

impl Sharing {
    /// With a logbook that is worth five stamps.
    fn new() -> Self {
        Self { files: old_regular(1..=8).machine.platform.storage, ..Self::default() }
    }

    /// Launches a game, lets it idle at the title, and if `flies`, flies a voyage and idles again.
    fn play(&mut self, flies: bool) {
        let (mut game, mut frame) = (Box::<Game>::default(), Box::new(Frame::BLACK));
        let (mut pilot, mut idle) = (Autopilot::new(), 0);
        while idle < 400 && (flies || idle < 90) {
            let input = if idle == 90 { pilot.input(&game) } else { None };
            idle += usize::from(input.is_none());
            self.used = [false; 2];
            let rows = game.update(input.unwrap_or_default(), self, &mut frame);
            assert_ne!(game.scene(), Scene::Notice);
            if self.used[0] {
                assert!(matches!(game.scene(), Scene::Title | Scene::Result));
                assert!(rows.count() == 0 && !self.used[1], "it needs a frame of its own");
            }
            if game.scene() == Scene::Result && idle == 190 {
                game.handle(SystemEvent::Menu(MenuItem::Title), self);
            }
        }
    }

    fn list(&self) -> Value {
        serde_json::from_slice(&self.files.files[&format!("{FOLDER}/Achievements.json")]).unwrap()
    }

    fn granted(&self) -> usize {
        let list = self.list();
        let all = list["achievements"].as_array().unwrap();
        all.iter().filter(|achievement| achievement.get("grantedAt").is_some()).count()
    }

    fn saves(&self) -> Vec<(&String, &Vec<u8>)> {
        self.files.files.iter().filter(|(path, _)| !path.starts_with('/')).collect()
    }

    fn open(&mut self, path: &str, is_change: bool) -> Result<&mut MemoryStorage, StorageError> {
        let is_shared = path.starts_with('/');
        self.used[usize::from(!is_shared)] = true;
        self.changes += usize::from(is_shared && is_change);
        let fails = is_shared && self.fails_from.is_some_and(|from| self.changes > from);
        if fails { Err(StorageError::Failed) } else { Ok(&mut self.files) }
    }
}

impl Platform for Sharing {
    fn storage(&mut self) -> &mut dyn Storage {
        self
    }
    fn shared_folder(&self) -> Option<&'static str> {
        Some("/Shared")
    }
    fn clock(&mut self) -> Clock {
        Clock { seconds: CLOCK, utc_offset: 0 }
    }
    fn frame_microseconds(&mut self) -> u32 {
        0
    }
    fn reduce_flashing(&mut self) -> bool {
        false
    }
    fn keep_awake(&mut self, _: bool) {}
    fn play(&mut self, _: Sound) {}
    fn stop(&mut self, _: Sound) {}
    fn set_ambience(&mut self, _: Option<Ambience>) {}
    fn set_music(&mut self, _: westerlies::Mood, _: u8) {}
    fn set_pause_picture(&mut self, _: Option<&Frame>) {}
}

impl Storage for Sharing {
    fn size(&mut self, path: &str) -> Result<usize, StorageError> {
        self.open(path, false)?.size(path)
    }
    fn read(&mut self, path: &str, at: usize, buffer: &mut [u8]) -> Result<usize, StorageError> {
        self.open(path, false)?.read(path, at, buffer)
    }
    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.open(path, true)?.write(path, bytes)
    }
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.open(to, true)?.rename(from, to)
    }
    fn make_folder(&mut self, path: &str) -> Result<(), StorageError> {
        self.open(path, true)?.make_folder(path)
    }
    fn list(&mut self, folder: &str, visit: NameVisitor) -> Result<(), StorageError> {
        self.open(folder, false)?.list(folder, visit)
    }
}

#[test]
fn the_list_has_every_stamp_with_its_icons_and_the_dates_of_those_earned() {
    let mut machine = Sharing::new();
    machine.play(false);
    let (list, bundle) = (machine.list(), include_str!("../../Crank.toml"));
    assert!(list["specVersion"] == "1.0.0" && list["description"].is_string());
    for (key, field) in
        [("gameID", "bundle_id"), ("name", "name"), ("author", "author"), ("version", "version")]
    {
        assert!(bundle.contains(&format!("\n{field} = {}\n", list[key])), "{key}");
    }
    let has = |folder: &str, name: &Value| {
        machine.files.files.contains_key(&format!("{FOLDER}/{folder}{}", name.as_str().unwrap()))
    };
    for (number, stamp) in Stamp::ALL.iter().enumerate() {
        let achievement = &list["achievements"][number];
        let words = ["id", "name", "description"].map(|key| achievement[key].as_str().unwrap());
        assert_eq!(words, [stamp.id(), stamp.name(), stamp.hint()]);
        assert!(has("AchievementImages/", &achievement["icon"]));
        assert!(has("AchievementImages/", &achievement["iconLocked"]));
    }
    assert!(has("", &list["iconPath"]) && has("", &list["cardPath"]));
    assert_eq!(list["achievements"][Stamp::Gold as usize]["grantedAt"], CLOCK - 2 * 86_400);
    assert_eq!(machine.granted(), 5);
}

#[test]
fn it_is_written_only_when_it_would_change() {
    let mut machine = Sharing::new();
    machine.play(false);
    machine.changes = 0;
    machine.play(false);
    assert_eq!(machine.changes, 0);

    machine.play(true);
    let new_stamps = machine.granted() - 5;
    assert!(new_stamps > 0);
    assert_eq!(machine.changes, 4 + 1, "the folders and the list");

    let whole = machine.list();
    machine.files.files.get_mut(&format!("{FOLDER}/Achievements.json")).unwrap().truncate(100);
    machine.play(false);
    assert_eq!(machine.list(), whole);
}

#[test]
fn a_failure_is_silent_is_not_repeated_and_is_mended_at_the_next_launch() {
    let mut healthy = Sharing::new();
    healthy.play(false);
    for fails_from in 0..healthy.changes {
        let mut machine = Sharing { fails_from: Some(fails_from), ..Sharing::new() };
        machine.play(false);
        assert_eq!(machine.changes, fails_from + 1);
        machine.fails_from = None;
        machine.play(false);
        assert_eq!(machine.files.files, healthy.files.files);
    }
    let mut failing = Sharing { fails_from: Some(0), ..Sharing::new() };
    failing.play(true);
    healthy.play(true);
    assert_eq!((failing.saves(), failing.changes), (healthy.saves(), 1));
}

#[test]
fn a_machine_that_offers_no_shared_folder_gets_no_copy() {
    let mut player = old_regular(1..=8);
    player.wait(40);
    assert!(
        player.machine.platform.storage.files.keys().all(|path| !path.contains("Achievements"))
    );
}
