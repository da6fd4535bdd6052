//! The game with all that surrounds it on a Playdate: buttons, screen and system menu.

use std::time::Instant;

use toolkit::picture::{Inks, Picture};
use toolkit::system_menu::{Choice, SystemMenu};
use westerlies::draw::{HEIGHT, WIDTH};
use westerlies::{Frame, Game, Input, Launch, Scene, SystemEvent};

use super::audio::Audio;
use super::controls::Controls;
use super::key_strip;
use super::platform::Desktop;
use super::storage::DataFolder;
use crate::window::Activity;

/// The width and height of the console's picture.
pub const SIZE: (usize, usize) = (WIDTH, HEIGHT + key_strip::HEIGHT as usize);
/// The crank's turn from one layer to the next. Clockwise climbs.
const DEGREES_PER_LAYER: i32 = 60;
/// The crank's turn from one row of a list to the next. Clockwise goes down.
const DEGREES_PER_ROW: i32 = 30;

/// A game being played.
pub struct Console {
    game: Box<Game>,
    desktop: Desktop,
    controls: Controls,
    menu: Option<SystemMenu>,
    /// What the game draws on.
    frame: Frame,
    /// A copy of the rows that the game has marked as changed, above the strip of keys.
    screen: Picture,
    has_quit: bool,
}

impl Console {
    /// A game that has yet to run its first frame.
    pub fn new(storage: DataFolder, audio: Option<Audio>, launch: Launch) -> Self {
        let mut game = Box::<Game>::default();
        game.preselect(launch);
        let mut screen = Picture::filled(SIZE.0, SIZE.1, Inks::SCREEN.black());
        screen.paste(&key_strip::picture(), 0, HEIGHT);
        Self {
            game,
            desktop: Desktop { storage, audio, frame_start: Instant::now(), pause_picture: None },
            controls: Controls::default(),
            menu: None,
            frame: Frame::BLACK,
            screen,
            has_quit: false,
        }
    }

    /// Runs one frame of the game or of the menu, and returns whether the picture changed.
    pub fn update(&mut self, activity: &Activity) -> bool {
        // A notch of the wheel away from the player is one layer up, one step on, or one row up.
        let degrees_per_notch = match self.game.scene() {
            _ if self.menu.is_some() => -DEGREES_PER_ROW,
            Scene::Chart => DEGREES_PER_ROW,
            Scene::Landed | Scene::Paused => DEGREES_PER_LAYER,
            _ if self.is_in_the_air() => DEGREES_PER_LAYER,
            _ => -DEGREES_PER_ROW,
        };
        let controls = self.controls.read(activity, degrees_per_notch);
        if let Some(menu) = &mut self.menu {
            if let Some(choice) = menu.update(controls.input, controls.menu) {
                self.close_menu(choice, controls.input);
            }
            return !activity.keys.is_empty() || activity.notches != 0;
        }
        if controls.menu || (activity.lost_focus && self.is_in_the_air()) {
            self.open_menu();
            return true;
        }
        self.update_game(controls.input)
    }

    /// What the player sees.
    pub fn picture(&self) -> Picture {
        let mut picture = self.screen.clone();
        if let Some(menu) = &self.menu {
            let menu = Picture::from_screen(&menu.draw(), Inks::SCREEN);
            picture.paste(&menu, 0, 0);
        }
        picture
    }

    /// Whether the player has chosen to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Ends the game, which saves.
    pub fn shut_down(mut self) {
        self.send(SystemEvent::Terminate);
    }

    fn update_game(&mut self, input: Input) -> bool {
        self.desktop.frame_start = Instant::now();
        let rows = self.game.update(input, &mut self.desktop, &mut self.frame);
        self.screen.copy_rows(&self.frame, &rows, Inks::SCREEN);
        rows.count() > 0
    }

    /// Whether the voyage would go on without the player.
    fn is_in_the_air(&self) -> bool {
        matches!(self.game.scene(), Scene::Flight | Scene::Slide | Scene::Chart | Scene::Cutscene)
    }

    fn open_menu(&mut self) {
        self.send(SystemEvent::Pause);
        let backdrop = self.desktop.pause_picture.as_ref().unwrap_or(&self.frame);
        self.menu = Some(SystemMenu::over(backdrop));
        self.set_muted(true);
    }

    fn close_menu(&mut self, choice: Choice, input: Input) {
        if choice == Choice::Quit {
            self.has_quit = true;
            return;
        }
        for event in choice.events() {
            self.send(event);
        }
        self.menu = None;
        self.set_muted(false);
        // The game drops its first input after the menu, so let that be the one that closed it.
        self.update_game(input);
    }

    fn set_muted(&self, muted: bool) {
        if let Some(audio) = &self.desktop.audio {
            audio.set_muted(muted);
        }
    }

    fn send(&mut self, event: SystemEvent) {
        self.game.handle(event, &mut self.desktop);
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::scenario::ScenarioFile;
    use crate::window::Key;

    fn launch(folder: &Path, file: Option<&ScenarioFile>) -> Console {
        let storage = DataFolder::at(folder.to_owned(), file.and_then(ScenarioFile::virtual_file));
        let launch = Launch { scenario: file.map(ScenarioFile::choice), seed: file.map(|_| 7) };
        Console::new(storage.unwrap(), None, launch)
    }

    fn tap(console: &mut Console, keys: &[Key]) {
        for &key in keys {
            console
                .update(&Activity { keys: vec![(key, true), (key, false)], ..Activity::default() });
            wait(console, 3);
        }
    }

    fn wait(console: &mut Console, frames: u32) {
        for _ in 0..frames {
            console.update(&Activity::default());
        }
    }

    /// Taps X until the balloon is flying, and lets it drift for three seconds.
    fn take_off(console: &mut Console) {
        let flew = (0..200).any(|_| {
            tap(console, &[Key::X]);
            console.game.scene() == Scene::Flight
        });
        assert!(flew, "stuck on {:?}", console.game.scene());
        wait(console, 90);
    }

    #[test]
    fn a_voyage_in_a_named_file_is_saved_on_closing_and_outlives_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let (path, data) = (folder.path().join("mine.xml"), folder.path().join("data"));
        std::fs::write(&path, worldgen::BUILT_IN[1].xml).unwrap();
        let mut console = launch(&data, Some(&ScenarioFile::read(&path).unwrap()));
        take_off(&mut console);
        let (world, steps) = (console.game.world().clone(), console.game.voyage().steps);
        assert_eq!((world.seed, world.maps.len()), (7, 4));
        assert!(steps > 1);
        console.shut_down();
        assert!(!data.join("scenarios/mine.xml").exists());

        let mut console = launch(&data, None);
        wait(&mut console, 30);
        tap(&mut console, &[Key::X]);
        assert!(*console.game.world() == world);
        assert_eq!(console.game.voyage().steps, steps);
    }

    #[test]
    fn a_file_in_a_folder_of_the_data_folder_is_listed_even_beside_a_loop_of_links() {
        let data = tempfile::tempdir().unwrap();
        let folder = data.path().join("scenarios/trips");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("zest.xml.txt"), worldgen::BUILT_IN[1].xml).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(&folder, folder.join("again")).unwrap();
        let console = &mut launch(data.path(), None);
        for key in [Key::Z, Key::X, Key::Up] {
            wait(console, 30);
            tap(console, &[key]);
        }
        take_off(console);
        assert_eq!(console.game.world().scenario_name, worldgen::BUILT_IN[1].title);
    }

    #[test]
    fn a_notch_of_the_wheel_is_one_row_of_a_list_and_one_layer_of_the_sky() {
        let folder = tempfile::tempdir().unwrap();
        let console = &mut launch(folder.path(), Some(&ScenarioFile::find(None).unwrap()));
        let turn = |console: &mut Console, notches| {
            console.update(&Activity { notches, ..Activity::default() });
            wait(console, 60);
        };
        wait(console, 30);
        tap(console, &[Key::X]);
        turn(console, -1);
        take_off(console);
        assert_eq!(console.game.world().scenario_name, worldgen::BUILT_IN[1].title);
        turn(console, 1);
        assert_eq!(console.game.voyage().place.aloft.layer, worldgen::Layer::High);
        turn(console, -1);
        assert_eq!(console.game.voyage().place.aloft.layer, worldgen::Layer::Mid);
    }

    #[test]
    fn a_notch_of_the_wheel_is_one_step_of_a_puzzle() {
        let folder = tempfile::tempdir().unwrap();
        let console = &mut launch(folder.path(), None);
        for _ in 0..2 {
            wait(console, 30);
            tap(console, &[Key::X]);
        }
        for (notches, steps) in [(1, 1), (2, 3), (-1, 2)] {
            console.update(&Activity { notches, ..Activity::default() });
            wait(console, 30);
            assert_eq!(console.game.attempt().map(|attempt| attempt.steps()), Some(steps));
        }
    }

    #[test]
    fn the_key_that_closes_the_menu_does_no_more_and_the_next_frame_counts() {
        let folder = tempfile::tempdir().unwrap();
        let console = &mut launch(folder.path(), Some(&ScenarioFile::find(None).unwrap()));
        let press = |key| Activity { keys: vec![(key, true)], ..Activity::default() };
        take_off(console);
        tap(console, &[Key::Escape]);
        console.update(&press(Key::X));
        wait(console, 9);
        assert_eq!((console.menu.is_some(), console.game.scene()), (false, Scene::Paused));

        console.update(&Activity { keys: vec![(Key::X, false)], ..Activity::default() });
        tap(console, &[Key::Escape]);
        console.update(&press(Key::Escape));
        tap(console, &[Key::X]);
        assert_eq!(console.game.scene(), Scene::Flight);
    }

    #[test]
    fn losing_focus_in_flight_stops_the_voyage_behind_the_menu() {
        let folder = tempfile::tempdir().unwrap();
        let file = ScenarioFile::find(None).unwrap();
        let console = &mut launch(folder.path(), Some(&file));
        let blur = Activity { lost_focus: true, ..Activity::default() };
        console.update(&blur);
        assert!(console.menu.is_none(), "nothing moves on the title");
        take_off(console);
        let (steps, flight) = (console.game.voyage().steps, console.picture());
        console.update(&blur);
        wait(console, 90);
        assert_eq!(console.game.voyage().steps, steps);
        assert!(console.picture() != flight);

        tap(console, &[Key::Escape]);
        assert_eq!(console.game.scene(), Scene::Paused);
        tap(console, &[Key::Escape, Key::Up, Key::Up, Key::X]);
        assert_eq!((console.game.scene(), console.has_quit()), (Scene::Title, false));
        tap(console, &[Key::Escape, Key::Up, Key::X]);
        assert!(console.has_quit());
    }
}
