//! `westerlies fly`: the autopilot plays the whole game, with no window.

pub mod gif;
pub mod results;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use rules::{Attempt, FullWorld, Licence};
use toolkit::picture::{Inks, Picture};
use westerlies::flight::{Flight, FlightError};
use westerlies::recording::Recording;
use westerlies::world_code::WorldCode;
use westerlies::{FRAME_RATE, Game, Launch, Scene};
use worldgen::Use;

use self::gif::GifOptions;
use crate::flags::{self, CODE_HELP, LICENCE_HELP, SCENARIO_HELP, parse_licence};
use crate::output::{self, Output};
use crate::scenario::ScenarioFile;
use crate::world_choice;

/// Five minutes of frames. An autopilot that takes no step for so long is stuck.
const MOST_IDLE_FRAMES: u32 = 5 * 60 * FRAME_RATE;

#[derive(Args)]
#[command(after_help = "\
Examples:
  westerlies fly --seed 7 --inputs voyage.txt --last-frame result.png
  westerlies fly --scenario daily-puzzle --seed 20270101 --flight par.flight
  westerlies fly --gif clip.gif --gif-start 10 --gif-length 20 --gif-scale 2")]
#[command(allow_negative_numbers = true)]
pub struct FlyOptions {
    #[arg(long, value_name = "S", help = SCENARIO_HELP)]
    scenario: Option<PathBuf>,
    /// The world's seed, which is also the time on the clock
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    #[arg(long, conflicts_with = "seed", help = CODE_HELP)]
    code: Option<WorldCode>,
    #[arg(long, value_name = "N", value_parser = parse_licence, help = LICENCE_HELP)]
    licence: Option<Licence>,
    /// Write the flight as one line, for `replay` or to be raced
    #[arg(long, value_name = "FILE")]
    flight: Option<PathBuf>,
    /// Write every frame's input as a recording
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Write the last screen, 400x240 in black and white
    #[arg(long, value_name = "PNG")]
    last_frame: Option<PathBuf>,
    #[command(flatten)]
    gif: GifOptions,
}

/// Flies the voyage that the options describe.
pub fn run(options: &FlyOptions) -> Result<()> {
    let file =
        world_choice::find_scenario(options.scenario.as_deref(), options.code, Use::Flying, None)?;
    fly(&file, options)
}

/// Flies a voyage and keeps only its animation.
pub fn record_gif(file: &ScenarioFile, seed: u32, gif: PathBuf) -> Result<()> {
    let options = FlyOptions {
        scenario: None,
        seed,
        code: None,
        licence: None,
        inputs: None,
        last_frame: None,
        flight: None,
        gif: GifOptions::whole(gif),
    };
    fly(file, &options)
}

fn fly(file: &ScenarioFile, options: &FlyOptions) -> Result<()> {
    let seed = options.code.map_or(options.seed, WorldCode::seed);
    // The game would show these faults on its screen, where nobody is looking.
    let mut world = file.generate(&file.parse(Use::Flying)?, seed)?;
    flags::check_licence(options.licence.is_some(), world.rules)?;
    world.licence = options.licence.unwrap_or(Licence::FIRST);
    ensure!(
        world.licence == Licence::FIRST || options.inputs.is_none(),
        "--inputs records a first launch, which holds only licence 1"
    );
    let screens = [options.inputs.as_deref(), options.last_frame.as_deref(), options.gif.path()];
    let paths = Vec::from_iter(screens.into_iter().flatten().chain(options.flight.as_deref()));
    output::ensure_distinct(paths.iter().copied(), file.path())?;
    let flight_file = options.flight.as_deref().map(Output::create).transpose()?;

    let mut flight = Flight::new();
    let line = if world.rules.is_puzzle() {
        if screens.iter().any(Option::is_some) {
            play(file, seed, &world, options)?;
        }
        flight.take_attempt(&world, &par_attempt(&world));
        results::of_flight(&world, &flight)?
    } else {
        let (game, frames) = play(file, seed, &world, options)?;
        flight.take_voyage(&world, game.voyage());
        let (line, seconds) = (results::of_voyage(&world, game.voyage()), frames / FRAME_RATE);
        format!("{line}; {frames} frames ({}:{:02})", seconds / 60, seconds % 60)
    };
    if let Some(mut flight_file) = flight_file {
        ensure!(flight.choices.is_whole(), FlightError::TooLong);
        writeln!(flight_file, "{flight}")?;
        flight_file.finish()?;
    }
    results::print(&line, &paths)
}

fn par_attempt(world: &FullWorld) -> Attempt {
    let mut attempt = Attempt::new();
    attempt.begin(world);
    for &setting in &world.par.settings {
        attempt.step(world, setting);
    }
    attempt
}

/// Has the autopilot play `world` to its result, and returns the game and the frames that it took.
fn play(
    file: &ScenarioFile,
    seed: u32,
    world: &FullWorld,
    options: &FlyOptions,
) -> Result<(Box<Game>, u32)> {
    let create = |path: &Option<PathBuf>| path.as_deref().map(Output::create).transpose();
    let (inputs, last_frame) = (create(&options.inputs)?, create(&options.last_frame)?);
    let mut recorder = options.gif.recorder()?;

    let (mut headless, mut autopilot) = file.launch_headless(seed);
    headless.game.preselect(Launch { licence: options.licence, ..Launch::default() });
    let mut recording = Recording { clock: seed, inputs: Vec::new() };
    let steps_of =
        |game: &Game| game.attempt().map_or(game.voyage().steps as usize, Attempt::steps);
    let mut idle_frames = 0;
    while idle_frames < MOST_IDLE_FRAMES
        && let Some(input) = autopilot.input(&headless.game)
    {
        let steps = steps_of(&headless.game);
        let rows = headless.step(input);
        if let Some(recorder) = &mut recorder {
            recorder.add(recording.inputs.len() as u32, &headless.screen, &rows)?;
        }
        recording.inputs.push(input);
        // Generating may take far longer, and is sure to end.
        let is_idle =
            steps_of(&headless.game) == steps && headless.game.scene() != Scene::Generating;
        idle_frames = if is_idle { idle_frames + 1 } else { 0 };
    }
    let frames = recording.inputs.len() as u32;

    // The files are written even if the voyage failed, since they show how.
    if let Some(mut inputs) = inputs {
        write!(inputs, "{recording}")?;
        inputs.finish()?;
    }
    if let Some(last_frame) = last_frame {
        last_frame.finish_with_png(&Picture::from_screen(&headless.screen, Inks::PLAIN))?;
    }
    if let Some(recorder) = recorder {
        recorder.finish(frames)?;
    }

    let game = headless.game;
    match world.rules.is_puzzle() {
        true => ensure_result(&game, frames)?,
        false => ensure_home(&game, frames)?,
    }
    ensure!(game.world() == world, "the autopilot flew the wrong world");
    Ok((game, frames))
}

fn ensure_home(game: &Game, frames: u32) -> Result<()> {
    ensure!(
        game.scene() == Scene::Result && game.voyage().balloon.is_home(game.world()),
        "the autopilot did not get home: it stopped at frame {frames}, step {}, on the {:?} \
         screen (--last-frame shows it)",
        game.voyage().steps,
        game.scene()
    );
    Ok(())
}

fn ensure_result(game: &Game, frames: u32) -> Result<()> {
    ensure!(
        game.scene() == Scene::Result,
        "the autopilot did not finish the puzzle: it stopped at frame {frames}, on the {:?} screen \
         (--last-frame shows it)",
        game.scene()
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voyage_that_stops_short_of_home_is_an_error_that_says_where() {
        let (mut headless, mut autopilot) = ScenarioFile::find(None).unwrap().launch_headless(1);
        while headless.game.voyage().steps < 3 {
            headless.step(autopilot.input(&headless.game).unwrap());
        }
        let message = ensure_home(&headless.game, 99).unwrap_err().to_string();
        let place = "did not get home: it stopped at frame 99, step 3, on the Flight screen";
        assert!(message.contains(place), "{message}");
    }
}
