//! The game in a window, beside a headless twin that says what the window should show.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use gfx::{Frame, HEIGHT, WIDTH};
use rules::{FullWorld, Layer, Voyage};
use rustix::process::Signal;
use tempfile::TempDir;
use toolkit::picture::{Inks, Picture};
use toolkit::system_menu::SystemMenu;
use westerlies::headless::{Headless, MemoryStorage};
use westerlies::profile::Profile;
use westerlies::save::Store;
use westerlies::{Autopilot, Buttons, Input, ScenarioChoice, Scene, SystemEvent};

use crate::process::{Process, wait_for};
use crate::screen::{ESCAPE, Screen, X};

/// `cargo xtask` sets this variable if it had to install X's libraries in a folder of its own.
pub const X_LIBRARIES: &str = "WESTERLIES_X_LIBRARIES";
/// The game's screen, and the strip of keys below it.
pub const PICTURE_SIZE: (usize, usize) = (WIDTH, HEIGHT + 28);
/// The left, top, right and bottom of parts of the game's screen that stand still.
const TITLE_MENU: [usize; 4] = [244, 84, 392, 233];
pub const PANEL: [usize; 4] = [320, 0, WIDTH, HEIGHT];
const SYSTEM_MENU: [usize; 4] = [200, 0, WIDTH, HEIGHT];

/// A saved voyage, taken up in a window and paused in the air at Low.
pub struct Player {
    pub game: Process,
    pub screen: Screen,
    twin: Headless,
    data: TempDir,
}

/// What the data folder holds of the voyage.
pub struct Save {
    pub setting: Layer,
    pub steps: u32,
}

impl Player {
    pub fn start() -> Self {
        let (screen, data) = (Screen::start(), tempfile::tempdir().unwrap());
        let mut twin = Headless::new(1);
        twin.platform.storage = voyage_in_the_air();
        for (name, bytes) in &twin.platform.storage.files {
            if !name.contains('/') {
                fs::write(data.path().join(name), bytes).unwrap();
            }
        }
        let game = launch(&screen, data.path(), &[]);
        screen.enter_window();
        let mut player = Self { game, screen, twin, data };
        player.step_twin(Input::default());
        player.wait_for_part("the title", &player.twin.screen, TITLE_MENU);
        player.screen.tap(X);
        player.step_twin(Input { tapped: Buttons::A, ..Input::default() });
        assert_eq!(player.twin.game.scene(), Scene::Paused);
        player.wait_for_panel();
        assert_eq!(player.save().setting, Layer::Low);
        player
    }

    /// Starts another game with the same screen and data folder.
    pub fn launch_again(&self) -> Process {
        launch(&self.screen, self.data.path(), &[])
    }

    /// Turns the wheel, and waits for the lever to move by as many layers.
    pub fn turn_wheel(&mut self, notches: i32) {
        self.screen.turn_wheel(notches);
        let tapped = if notches > 0 { Buttons::UP } else { Buttons::DOWN };
        for _ in 0..notches.abs() {
            self.step_twin(Input { tapped, ..Input::default() });
        }
        self.wait_for_panel();
    }

    /// Opens the system menu, which saves, and closes it again.
    pub fn visit_menu(&self) {
        self.screen.tap(ESCAPE);
        self.wait_for_part("the menu", &SystemMenu::over(&Frame::BLACK).draw(), SYSTEM_MENU);
        self.screen.tap(ESCAPE);
        self.wait_for_panel();
    }

    pub fn wait_for_panel(&self) {
        self.wait_for_part("the panel", &self.twin.screen, PANEL);
    }

    /// Whether the flight's panel is as it was when the twin last moved.
    pub fn shows_panel(&self) -> bool {
        shows(&self.screen, &self.twin.screen, PANEL)
    }

    pub fn save(&self) -> Save {
        let mut storage = MemoryStorage::default();
        for entry in fs::read_dir(&self.data).unwrap().map(Result::unwrap) {
            if let Ok(bytes) = fs::read(entry.path()) {
                storage.files.insert(entry.file_name().into_string().unwrap(), bytes);
            }
        }
        let (mut world, mut voyage) = (FullWorld::new(), Voyage::new());
        let notes = Store::new().load_voyage(&mut storage, &mut world, &mut voyage);
        Save { setting: notes.expect("no voyage is saved").setting, steps: voyage.steps }
    }

    fn step_twin(&mut self, input: Input) {
        self.twin.step(input);
        for _ in 0..60 {
            self.twin.step(Input::default());
        }
    }

    fn wait_for_part(&self, name: &str, frame: &Frame, part: [usize; 4]) {
        wait_for(name, || shows(&self.screen, frame, part));
    }
}

/// Whether that part of `frame` is in the window, centred at the largest whole scale.
pub fn shows(screen: &Screen, frame: &Frame, [left, top, right, bottom]: [usize; 4]) -> bool {
    let (window, (width, height)) = (screen.picture(), PICTURE_SIZE);
    let scale = (window.width() / width).min(window.height() / height);
    let corner = ((window.width() - width * scale) / 2, (window.height() - height * scale) / 2);
    let expected = Picture::from_screen(frame, Inks::SCREEN).enlarged(scale);
    let columns = left * scale..right * scale;
    (top * scale..bottom * scale).all(|y| {
        window.row(corner.1 + y)[corner.0..][columns.clone()] == expected.row(y)[columns.clone()]
    })
}

/// Starts the program on `screen`, in the folder `data`, which is also its data folder.
pub fn launch(screen: &Screen, data: &Path, arguments: &[&str]) -> Process {
    Process::start(program(screen, data).args(arguments), Signal::KILL)
}

/// The command that [`launch`] runs.
pub fn program(screen: &Screen, data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_westerlies"));
    command
        .current_dir(data)
        .env("DISPLAY", &screen.name)
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .env("WESTERLIES_DATA", data)
        .stdout(Stdio::null());
    command.envs(env::var_os(X_LIBRARIES).map(|folder| ("LD_LIBRARY_PATH", folder)));
    command
}

/// The saves of a game with its sound off, a few steps into a voyage and asking for Low.
fn voyage_in_the_air() -> MemoryStorage {
    let mut headless = Headless::new(1);
    let mut autopilot = Autopilot::with_scenario(ScenarioChoice::BuiltIn(0));
    while headless.game.voyage().steps < 2 || headless.game.scene() != Scene::Flight {
        headless.step(autopilot.input(&headless.game).unwrap());
    }
    headless.step(Input { crank: -360, ..Input::default() });
    headless.send(SystemEvent::Terminate);

    let (mut storage, mut store) = (headless.platform.storage, Store::new());
    let mut profile = Profile::new();
    store.load_profile(&mut storage, &mut profile);
    profile.options.sound = false;
    store.save_profile(&mut storage, &mut profile);
    storage
}
