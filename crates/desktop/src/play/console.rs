//! The console as the window has it: worked by the keyboard, above a strip that names the keys.

use std::time::Instant;

use gfx::{HEIGHT, WIDTH};
use toolkit::picture::{Inks, Picture};
use westerlies::{Game, SystemEvent, Typing};

use super::audio::Audio;
use super::clipboard::Clipboard;
use super::controls::{self, Controls};
use super::key_strip;
use super::platform::Desktop;
use super::storage::DataFolder;
use crate::window::Activity;

/// The width and height of the console's picture.
pub const SIZE: (usize, usize) = (WIDTH, HEIGHT + key_strip::HEIGHT as usize);

/// A game being played.
pub struct Console {
    inner: toolkit::console::Console,
    desktop: Desktop,
    controls: Controls,
}

impl Console {
    /// Takes a game that has yet to run its first frame.
    pub fn new(storage: DataFolder, audio: Option<Audio>, game: Box<Game>) -> Self {
        Self {
            inner: toolkit::console::Console::new(game),
            desktop: Desktop {
                storage,
                audio,
                clipboard: Clipboard::default(),
                frame_start: Instant::now(),
                pause_picture: None,
            },
            controls: Controls::default(),
        }
    }

    /// Runs one frame of the game or of the menu, and returns whether the picture changed.
    pub fn update(&mut self, activity: &Activity) -> bool {
        let (is_typing, legend) = (self.inner.is_typing(), self.inner.legend());
        if is_typing {
            let pasted = activity.pasted.then(|| Typing::Paste(self.desktop.clipboard.text()));
            controls::typing(activity).chain(pasted).for_each(|it| self.inner.take_typing(&it));
        }
        let controls = self.controls.read(activity, self.inner.degrees_per_notch(), is_typing);
        let menu = controls.menu || (activity.lost_focus && self.inner.is_in_the_air());
        self.desktop.frame_start = Instant::now();
        self.inner.update(controls.input, menu, &mut self.desktop) || legend != self.inner.legend()
    }

    /// What the player sees.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::filled(SIZE.0, SIZE.1, Inks::SCREEN.black());
        picture.paste(&key_strip::picture(&self.inner), 0, HEIGHT);
        picture.paste(&self.inner.picture(), 0, 0);
        picture
    }

    /// Whether the player has chosen to quit.
    pub fn has_quit(&self) -> bool {
        self.inner.has_quit()
    }

    /// Ends the game, which saves.
    pub fn shut_down(mut self) {
        self.inner.send(SystemEvent::Terminate, &mut self.desktop);
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use westerlies::world_code::{WorldCode, WorldKey};
    use westerlies::{Launch, Scene};

    use super::*;
    use crate::scenario::ScenarioFile;
    use crate::window::Key;

    fn launch(folder: &Path, file: Option<&ScenarioFile>) -> Console {
        let storage = DataFolder::at(
            folder.to_owned(),
            Vec::from_iter(file.and_then(ScenarioFile::virtual_file)),
        );
        let mut game = Box::<Game>::default();
        game.preselect(Launch {
            scenario: file.map(ScenarioFile::choice),
            seed: file.map(|_| 7),
            licence: None,
        });
        Console::new(storage.unwrap(), None, game)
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
            console.inner.game().scene() == Scene::Flight
        });
        assert!(flew, "stuck on {:?}", console.inner.game().scene());
        wait(console, 90);
    }

    #[test]
    fn a_voyage_in_a_named_file_is_saved_on_closing_and_outlives_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let (path, data) = (folder.path().join("mine.xml"), folder.path().join("data"));
        std::fs::write(&path, worldgen::BUILT_IN_SCENARIOS[1].xml).unwrap();
        let mut console = launch(&data, Some(&ScenarioFile::read(&path).unwrap()));
        take_off(&mut console);
        let (world, steps) =
            (console.inner.game().world().clone(), console.inner.game().voyage().steps);
        assert_eq!((world.seed, world.maps.len()), (7, 4));
        assert!(steps > 1);
        console.shut_down();
        assert!(!data.join("scenarios/mine.xml").exists());

        let mut console = launch(&data, None);
        wait(&mut console, 30);
        tap(&mut console, &[Key::X]);
        assert!(*console.inner.game().world() == world);
        assert_eq!(console.inner.game().voyage().steps, steps);
    }

    #[test]
    fn a_file_in_a_folder_of_the_data_folder_is_listed_even_beside_a_loop_of_links() {
        let data = tempfile::tempdir().unwrap();
        let folder = data.path().join("scenarios/trips");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("zest.xml.txt"), worldgen::BUILT_IN_SCENARIOS[1].xml).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(&folder, folder.join("again")).unwrap();
        let console = &mut launch(data.path(), None);
        for key in [Key::Z, Key::Down, Key::X, Key::Up] {
            wait(console, 30);
            tap(console, &[key]);
        }
        take_off(console);
        assert_eq!(
            console.inner.game().world().scenario_name,
            worldgen::BUILT_IN_SCENARIOS[1].title
        );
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
        assert_eq!(
            console.inner.game().world().scenario_name,
            worldgen::BUILT_IN_SCENARIOS[2].title
        );
        turn(console, 1);
        assert_eq!(console.inner.game().voyage().balloon.place.aloft.layer, rules::Layer::High);
        turn(console, -1);
        assert_eq!(console.inner.game().voyage().balloon.place.aloft.layer, rules::Layer::Mid);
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
            assert_eq!(console.inner.game().attempt().map(|attempt| attempt.steps()), Some(steps));
        }
    }

    #[test]
    fn a_code_is_typed_with_its_x_and_z_and_backspace_takes_back_one_symbol() {
        let folder = tempfile::tempdir().unwrap();
        let console = &mut launch(folder.path(), None);
        wait(console, 30);
        tap(console, &[Key::Z, Key::Up, Key::X, Key::Down, Key::Down, Key::Down, Key::X]);
        wait(console, 30);
        for character in "1xx2-rOka-ab7z\u{8}\u{8}7d".chars() {
            let keys = [('x', Key::X), ('z', Key::Z), ('\u{8}', Key::Backspace)].into_iter();
            let key = keys.filter(|it| it.0 == character).map(|it| it.1);
            let keys = key.flat_map(|key| [(key, true), (key, false)]).collect();
            console.update(&Activity { keys, text: character.into(), ..Activity::default() });
        }
        tap(console, &[Key::Enter]);
        wait(console, 120);
        let key = WorldKey::of(console.inner.game().world());
        assert_eq!(WorldCode::of(key).to_string(), "1XX2-R0KA-AB7D");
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
        assert_eq!(
            (console.inner.is_menu_open(), console.inner.game().scene()),
            (false, Scene::Paused)
        );

        console.update(&Activity { keys: vec![(Key::X, false)], ..Activity::default() });
        tap(console, &[Key::Escape]);
        console.update(&press(Key::Escape));
        tap(console, &[Key::X]);
        assert_eq!(console.inner.game().scene(), Scene::Flight);
    }

    #[test]
    fn losing_focus_in_flight_stops_the_voyage_behind_the_menu() {
        let folder = tempfile::tempdir().unwrap();
        let file = ScenarioFile::find(None).unwrap();
        let console = &mut launch(folder.path(), Some(&file));
        let blur = Activity { lost_focus: true, ..Activity::default() };
        console.update(&blur);
        assert!(!console.inner.is_menu_open(), "nothing moves on the title");
        take_off(console);
        let (steps, flight) = (console.inner.game().voyage().steps, console.picture());
        console.update(&blur);
        wait(console, 90);
        assert_eq!(console.inner.game().voyage().steps, steps);
        assert!(console.picture() != flight);

        tap(console, &[Key::Escape]);
        assert_eq!(console.inner.game().scene(), Scene::Paused);
        tap(console, &[Key::Escape, Key::Up, Key::Up, Key::X]);
        assert_eq!((console.inner.game().scene(), console.has_quit()), (Scene::Title, false));
        tap(console, &[Key::Escape, Key::Up, Key::X]);
        assert!(console.has_quit());
    }
}
