//! `westerlies replay`: flies a flight again, and says how it went.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use westerlies::Scene;

use crate::fly::gif::{GifOptions, GifRecorder};
use crate::fly::results;
use crate::given_flight::GivenFlight;
use crate::{output, play};

#[derive(Args)]
#[command(after_help = "\
A flight that is cut short, impossible or too long is refused, and the exit status is 1.

Examples:
  westerlies replay friend.flight
  westerlies replay 'https://example.com/#flight=WF1-...' --gif race.gif")]
#[command(allow_negative_numbers = true)]
pub struct ReplayOptions {
    /// A flight's file, line or link, or - for standard input
    flight: PathBuf,
    /// Its scenario's file, unless that is built in or in the data folder
    #[arg(long, value_name = "S")]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    gif: GifOptions,
}

/// Flies the flight that the options name.
pub fn run(options: &ReplayOptions) -> Result<()> {
    let (name, folder) = (options.scenario.as_deref(), play::users_scenarios());
    let given = GivenFlight::find(&options.flight, name, folder.as_deref())?;
    for input in [options.flight.is_file().then_some(&*options.flight), given.scenario.path()] {
        output::ensure_distinct(options.gif.path(), input)?;
    }
    if let Some(recorder) = options.gif.recorder()? {
        watch(&given, recorder)?;
    }
    results::print(&given.results, options.gif.path().as_slice())
}

/// Records the game's review of the flight, which winds itself through it beside par's.
fn watch(given: &GivenFlight, mut recorder: GifRecorder) -> Result<()> {
    let (mut headless, mut autopilot) = given.scenario.launch_headless(given.flight.code.seed());
    headless.game.invite_to_watch(&given.flight);
    let mut frames = 0;
    while let Some(input) = autopilot.input(&headless.game) {
        let is_watching = headless.game.scene() == Scene::Review;
        let rows = headless.step(input);
        if is_watching {
            recorder.add(frames, &headless.screen, &rows)?;
            frames += 1;
        }
    }
    ensure!(frames > 0, "the game stopped on the {:?} screen", headless.game.scene());
    recorder.finish(frames)
}
