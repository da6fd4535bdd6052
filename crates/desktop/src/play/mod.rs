//! `westerlies` with no command: the game in a window.

mod audio;
mod clipboard;
mod console;
mod controls;
mod key_strip;
mod platform;
mod storage;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};
use clap::Args;
use toolkit::Ring;
use toolkit::map_pictures::{TerrainStyle, ring_picture};
use westerlies::world_code::WorldCode;
use westerlies::{Game, Launch, ScenarioChoice};
use worldgen::Use;

use self::audio::Audio;
use self::console::{Console, SIZE};
pub use self::platform::now;
use self::storage::DataFolder;
pub use self::storage::{users_folder, users_scenarios};
use crate::flags::{CODE_HELP, SCENARIO_HELP};
use crate::given_flight::GivenFlight;
use crate::output::{DEFAULT_FOLDER, Output};
use crate::scenario::ScenarioFile;
use crate::window::{Display, Window};
use crate::{fly, pack, terminal, world_choice};

/// The window opens at this many pixels to each of the game's, or more on a dense screen.
const FIRST_SCALE: usize = 2;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct PlayOptions {
    #[arg(long, value_name = "S", help = format!("{SCENARIO_HELP}. A folder is a pack"))]
    scenario: Option<PathBuf>,
    /// The seed of the first new voyage [default: the clock]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    #[arg(long, conflicts_with = "seed", help = CODE_HELP)]
    code: Option<WorldCode>,
    /// Open on a friend's flight, from its file, line or link
    #[arg(long, value_name = "FLIGHT", conflicts_with_all = ["seed", "code"])]
    race: Option<PathBuf>,
}

/// Plays until the window is closed. Without a display, the autopilot plays instead.
pub fn run(options: &PlayOptions) -> Result<()> {
    let PlayOptions { scenario: name, seed, code, race } = options;
    let (name, mut game) = (name.as_deref(), Box::<Game>::default());
    let mut pack_files = Vec::new();
    // A built-in scenario wins over a folder of its name, as it does over a file.
    let folder =
        name.filter(|it| code.is_none() && it.is_dir() && ScenarioFile::find(name).is_err());
    let file = match (race, folder) {
        (Some(source), _) => {
            let given = GivenFlight::find(source, name, users_scenarios().as_deref())?;
            game.invite_to_race(&given.flight);
            given.scenario
        }
        (None, Some(folder)) => {
            let members = pack::members(folder)?;
            pack_files = pack::virtual_files(folder, &members)?;
            ScenarioFile::read(&members[0].path)?
        }
        (None, None) => {
            world_choice::find_scenario(name, *code, Use::Flying, users_scenarios().as_deref())?
        }
    };
    let seed = code.map(WorldCode::seed).or(*seed);
    let scenario = file.parse(Use::Flying)?;
    let display = match Display::connect() {
        Ok(display) => display,
        Err(cause) if race.is_some() => {
            bail!("there is no display to race on ({cause}); `westerlies replay` needs none")
        }
        Err(cause) => {
            terminal::say(format_args!(
                "There is no display to play on ({cause}), so the autopilot will fly."
            ));
            let seed = seed.unwrap_or(now().seconds);
            let folder = Path::new(DEFAULT_FOLDER);
            let ring = Ring::from_world(file.generate(&scenario, seed)?).with_headings(&scenario);
            let ring = ring_picture(&ring, None, TerrainStyle::default())?;
            Output::create(&folder.join("ring.png"))?.finish_with_png(&ring)?;
            return fly::record_gif(&file, seed, folder.join("voyage.gif"));
        }
    };

    let folder = users_folder()?;
    let (choice, virtual_files) = match pack_files.first() {
        Some(first) => (ScenarioChoice::File(first.name.clone()), pack_files),
        None => (file.choice(), Vec::from_iter(file.virtual_file())),
    };
    let storage = DataFolder::at(folder.clone(), virtual_files)?;
    // The game must start even if standard output is closed.
    let _ = writeln!(
        io::stdout(),
        "Saves and scenarios are in {}",
        toolkit::printable(folder.display())
    );
    let is_chosen = race.is_none() && (name.is_some() || code.is_some());
    game.preselect(Launch { scenario: is_chosen.then_some(choice), seed, licence: None });
    display.open_window("Westerlies", SIZE, FIRST_SCALE, |window| {
        let mut console = Console::new(storage, Audio::open(), game);
        let outcome = play(&mut console, window);
        console.shut_down();
        outcome
    })
}

fn play(console: &mut Console, window: &mut Window) -> Result<()> {
    // Ctrl-C, a shutdown and a closed terminal save and end the game, as closing the window does.
    let was_interrupted = Arc::new(AtomicBool::new(false));
    let signals = [
        signal_hook::consts::SIGINT,
        signal_hook::consts::SIGTERM,
        #[cfg(unix)]
        signal_hook::consts::SIGHUP,
    ];
    for signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&was_interrupted))?;
    }
    window.show(console.picture());
    while !console.has_quit()
        && !was_interrupted.load(Ordering::Relaxed)
        && let Some(activity) = window.next_frame()
    {
        if console.update(&activity) {
            window.show(console.picture());
        }
    }
    Ok(())
}
