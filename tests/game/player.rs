//! A player for tests: it presses buttons and waits for things to happen.

use rules::{Attempt, FullWorld, Voyage};
use westerlies::headless::Headless;
use westerlies::profile::Profile;
use westerlies::save::Store;
use westerlies::world_code::WorldCode;
use westerlies::{
    Autopilot, Buttons, Input, Launch, MenuItem, ScenarioChoice, Scene, Sound, SystemEvent,
};

/// The clock of most tests, and so the seed of their first world: 25 December 2026.
pub const CLOCK: u32 = 851_515_200;
/// The classic voyage, which most tests fly.
pub const EIGHTY_DAYS: ScenarioChoice = ScenarioChoice::BuiltIn(0);
pub const EXPEDITION: ScenarioChoice = ScenarioChoice::BuiltIn(4);
/// More frames than any voyage takes.
const PATIENCE: u32 = 200_000;

pub struct Player {
    pub machine: Headless,
    pub docked: bool,
    /// Every sound that has been played.
    pub heard: Vec<Sound>,
    pilot: Autopilot,
    /// The scenario that the list opens on in each launch, if not its first row.
    scenario: Option<ScenarioChoice>,
}

impl Player {
    /// At the title of a first launch, whose list opens on Eighty days.
    pub fn new() -> Self {
        Self::choosing(EIGHTY_DAYS)
    }

    /// At the title of a first launch, whose list opens on `scenario`.
    pub fn choosing(scenario: ScenarioChoice) -> Self {
        Self::launch_on(Headless::new(CLOCK), Some(scenario))
    }

    /// Before the first frame of a first launch.
    pub fn unlaunched() -> Self {
        Self {
            machine: Headless::new(CLOCK),
            docked: false,
            heard: Vec::new(),
            pilot: Autopilot::new(),
            scenario: None,
        }
    }

    /// At the title's *Voyages*, with these files in the data folder. The list opens on its first row.
    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        let mut machine = Headless::new(CLOCK);
        machine
            .platform
            .storage
            .files
            .extend(files.iter().map(|&(path, bytes)| (path.into(), bytes.into())));
        Self::at_voyages(machine)
    }

    /// At the title's *Voyages*, on a `machine` that has nothing under way.
    pub fn at_voyages(machine: Headless) -> Self {
        let mut player = Self::launch(machine);
        player.press(Buttons::DOWN);
        player
    }

    /// Landed at home in the world of `xml`.
    pub fn in_scenario(xml: &str) -> Self {
        let mut player = Self::at_the_ticket(xml);
        player.press(Buttons::A);
        player
    }

    /// Offered the world of `xml`, which has just been made.
    pub fn at_the_ticket(xml: &str) -> Self {
        let mut player = Self::with_files(&[("scenarios/test.xml", xml.as_bytes())]);
        player.press_all(&[Buttons::A, Buttons::UP, Buttons::UP, Buttons::A]);
        // A puzzle has no ticket before its prologue.
        player.wait_until(|player| [Scene::WorldReady, Scene::Story].contains(&player.scene()));
        player.wait(4);
        player
    }

    /// In the first step after take-off.
    pub fn airborne() -> Self {
        let mut player = Self::new();
        player.fly_to(Scene::Flight);
        player
    }

    /// In the first step after take-off, having seen every hint on an earlier voyage.
    pub fn seasoned() -> Self {
        let mut player = Self::new();
        player.fly_to(Scene::Result);
        let mut player = player.relaunch();
        player.fly_to(Scene::Flight);
        player
    }

    /// Cuts the power, and launches again on the same storage.
    pub fn relaunch(&self) -> Self {
        let mut machine = Headless::new(self.machine.platform.clock.seconds);
        machine.platform.storage = self.machine.platform.storage.clone();
        Self::launch_on(machine, self.scenario.clone())
    }

    /// Launches the game on `machine`, with the list opening on `scenario`.
    pub fn launch_on(mut machine: Headless, scenario: Option<ScenarioChoice>) -> Self {
        machine.game.preselect(Launch { scenario: scenario.clone(), ..Launch::default() });
        Self { scenario, ..Self::launch(machine) }
    }

    /// At the title's menu, having skipped any offer of the school.
    pub fn launch(machine: Headless) -> Self {
        let mut player = Self { machine, ..Self::unlaunched() };
        let is_new =
            player.machine.platform.storage.files.keys().all(|path| !path.ends_with(".sav"));
        player.wait(6);
        if is_new && player.scene() == Scene::Title {
            player.press(Buttons::B);
        }
        player
    }

    /// From now on, lets this `pilot` fly.
    pub fn hand_over(&mut self, pilot: Autopilot) {
        self.pilot = pilot;
    }

    pub fn attempt(&self) -> &Attempt {
        self.machine.game.attempt().expect("a puzzle should be on the screen")
    }

    /// What a new launch would find in the profile's files.
    pub fn saved(&self) -> Profile {
        let (mut store, mut profile) = (Box::<Store>::default(), Profile::new());
        store.load_profile(&mut self.machine.platform.storage.clone(), &mut profile);
        profile
    }

    pub fn scene(&self) -> Scene {
        self.machine.game.scene()
    }

    pub fn world(&self) -> &FullWorld {
        self.machine.game.world()
    }

    pub fn voyage(&self) -> &Voyage {
        self.machine.game.voyage()
    }

    /// Each playing of any of `sounds`, in order.
    pub fn heard_of(&self, sounds: &[Sound]) -> Vec<Sound> {
        self.heard.iter().copied().filter(|sound| sounds.contains(sound)).collect()
    }

    /// Runs a frame, checks that no changed row went unmarked, and counts the marked ones.
    pub fn step(&mut self, input: Input) -> usize {
        let rows = self.machine.step(Input { docked: self.docked, ..input });
        self.heard.extend(&self.machine.platform.sounds);
        assert!(self.machine.screen == self.machine.frame, "a row is stale in {:?}", self.scene());
        rows.count()
    }

    /// Holds `buttons` for some frames, and counts the rows sent to the screen.
    pub fn hold(&mut self, buttons: Buttons, frames: u32) -> usize {
        (0..frames).map(|_| self.step(Input { held: buttons, ..Input::default() })).sum()
    }

    pub fn wait(&mut self, frames: u32) -> usize {
        self.hold(Buttons::empty(), frames)
    }

    /// Presses a button, and waits for any save and for the screen to follow.
    pub fn press(&mut self, button: Buttons) {
        self.hold(button, 1);
        self.wait(4);
    }

    pub fn press_all(&mut self, buttons: &[Buttons]) {
        buttons.iter().for_each(|&button| self.press(button));
    }

    /// From the list's first choice, goes up past the story and round to the last file.
    pub fn go_to_last_row(&mut self) {
        self.press_all(&[Buttons::UP; 2]);
    }

    /// Turns the crank at an easy pace.
    pub fn crank(&mut self, degrees: i32) {
        for _ in 0..degrees.abs() / 10 {
            self.step(Input { crank: 10 * degrees.signum(), ..Input::default() });
        }
    }

    /// Picks an item from the system menu.
    pub fn choose(&mut self, item: MenuItem) {
        for event in [SystemEvent::Pause, SystemEvent::Menu(item), SystemEvent::Resume] {
            self.machine.send(event);
        }
        self.wait(4);
    }

    /// Picks an item from the title's first menu.
    pub fn open(&mut self, item: title::Item) {
        // The cursor is a black bar, and this pixel is in the last row.
        for _ in 0..6 {
            if self.machine.screen.is_white(255, 214) {
                self.press(Buttons::UP);
            }
        }
        self.press_all(&vec![Buttons::UP; item.from_end]);
        self.press(Buttons::A);
        if let Some(row) = item.within {
            self.press_all(&vec![Buttons::DOWN; row]);
            self.press(Buttons::A);
        }
    }

    /// Dials `code` from the title, and waits for what comes of it.
    pub fn enter_code(&mut self, code: WorldCode) {
        self.open(title::WORLD_CODE);
        self.wait(10);
        for symbol in code.symbols() {
            self.crank(30 * i32::from(symbol));
            self.press(Buttons::A);
        }
        self.wait_until(|player| player.scene() != Scene::Generating);
    }

    /// Chooses the world under the cursor, waits for it, and sets off.
    pub fn fly_from_menu(&mut self) {
        self.press(Buttons::A);
        self.wait_for(Scene::WorldReady);
        self.press(Buttons::A);
    }

    /// Touches nothing until `done`.
    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        self.play_until(done, |_| Input::default());
    }

    #[track_caller]
    pub fn wait_for(&mut self, scene: Scene) {
        self.wait_until(|player| player.scene() == scene);
        self.wait(4);
    }

    /// Lets the autopilot play until `done`.
    #[track_caller]
    pub fn fly_until(&mut self, done: impl Fn(&Self) -> bool) {
        self.play_until(done, |player| {
            player.pilot.input(&player.machine.game).expect("the autopilot gave up")
        });
    }

    #[track_caller]
    pub fn fly_a_frame(&mut self) {
        let input = self.pilot.input(&self.machine.game).expect("the autopilot gave up");
        self.step(input);
    }

    #[track_caller]
    pub fn fly_to(&mut self, scene: Scene) {
        self.fly_until(|player| player.scene() == scene);
        self.wait(4);
    }

    #[track_caller]
    fn play_until(&mut self, done: impl Fn(&Self) -> bool, input: impl Fn(&mut Self) -> Input) {
        for _ in 0..PATIENCE {
            if done(self) {
                return;
            }
            let input = input(self);
            self.step(input);
        }
        panic!("it never happened; the game is at {:?}", self.scene());
    }
}

/// A scenario of one small map.
pub fn islet(name: &str) -> String {
    islet_with(&format!(r#"name="{name}""#))
}

/// A scenario of one small map, with these `attributes` in its first tag.
pub fn islet_with(attributes: &str) -> String {
    format!(
        r#"<scenario {attributes}><map name="islet"><clear/><town/><town/><country/></map></scenario>"#
    )
}

/// The items of the title's menu.
pub mod title {
    #[derive(Clone, Copy)]
    pub struct Item {
        /// Its row of the first menu, counted from the end.
        pub from_end: usize,
        /// Its row of the menu that this opens.
        pub within: Option<usize>,
    }

    const fn more(row: usize) -> Item {
        Item { from_end: 0, within: Some(row) }
    }

    pub const LOGBOOK: Item = more(0);
    pub const ALBUM: Item = more(1);
    pub const HOW_TO_FLY: Item = more(2);
    pub const WORLD_CODE: Item = more(3);
    pub const FLIGHTS: Item = more(4);
    pub const ATLAS: Item = more(5);
    pub const OPTIONS: Item = more(6);
    pub const DAILY: Item = Item { from_end: 1, within: None };
    pub const SCHOOL: Item = Item { from_end: 2, within: None };
    pub const NEW_VOYAGE: Item = Item { from_end: 3, within: None };
    pub const THE_ROUND: Item = Item { from_end: 4, within: None };
    /// Beside a voyage that is under way.
    pub const LAST_PUZZLE: Item = Item { from_end: 5, within: Some(1) };
}
