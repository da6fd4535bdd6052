//! `westerlies fly`: the autopilot plays the whole game, with no window.

mod puzzle;

use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use gfx::{Frame, HEIGHT, RowSet, WIDTH};
use rules::{Attempt, FullWorld, Licence, Score, Voyage};
use toolkit::picture::{Animation, Inks, Picture};
use westerlies::recording::Recording;
use westerlies::world_code::WorldCode;
use westerlies::{FRAME_RATE, Game, Launch, Scene};
use worldgen::Use;

use crate::flags::{self, CODE_HELP, LICENCE_HELP, SCENARIO_HELP, parse_count, parse_licence};
use crate::output::{self, Output};
use crate::scenario::ScenarioFile;
use crate::{terminal, world_choice};

/// Five minutes of frames. An autopilot that takes no step for so long is stuck.
const MOST_IDLE_FRAMES: u32 = 5 * 60 * FRAME_RATE;
/// How long an animation of the whole voyage shows the result before it loops.
const RESULT_FRAMES: u32 = 4 * FRAME_RATE;

#[derive(Args)]
#[command(after_help = "\
Examples:
  westerlies fly --seed 7 --inputs voyage.txt --last-frame result.png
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
    /// Write every frame's input as a recording
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Write the last screen, 400x240 in black and white
    #[arg(long, value_name = "PNG")]
    last_frame: Option<PathBuf>,
    /// Write the voyage as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Start the animation this long after launch
    #[arg(long, value_name = "SECONDS", default_value_t = 0, requires = "gif")]
    gif_start: u32,
    /// End the animation after this long [default: at the result screen]
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = parse_count)]
    gif_length: Option<u32>,
    /// Enlarge the animation, from 1 to 8 times
    #[arg(long, value_name = "TIMES", default_value_t = 1, requires = "gif")]
    #[arg(value_parser = value_parser!(u8).range(1..=8))]
    gif_scale: u8,
}

/// Writes a range of the voyage's frames as a GIF.
struct GifRecorder {
    animation: Animation<Output>,
    screen: Picture,
    frames: Range<u32>,
    scale: usize,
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
        gif: Some(gif),
        gif_start: 0,
        gif_length: None,
        gif_scale: 1,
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
    let paths = [&options.inputs, &options.last_frame, &options.gif].map(Option::as_deref);
    let solution = match world.rules.is_puzzle() {
        true => Some(puzzle::fly(&world, &world.par.settings)?),
        false => None,
    };
    if let Some(solution) = &solution
        && paths.iter().all(Option::is_none)
    {
        return report(solution, &paths);
    }
    output::ensure_distinct(paths.into_iter().flatten(), file.path())?;
    let [inputs, last_frame, gif] = paths.map(|path| path.map(Output::create).transpose());
    let (inputs, last_frame) = (inputs?, last_frame?);
    let mut recorder = gif?.map(|gif| GifRecorder::new(gif, options)).transpose()?;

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

    let game = &headless.game;
    match solution {
        Some(_) => ensure_result(game, frames)?,
        None => ensure_home(game, frames)?,
    }
    ensure!(*game.world() == world, "the autopilot flew the wrong world");
    report(&solution.unwrap_or_else(|| summary(game, &world, frames)), &paths)
}

/// Prints the line of results: on standard output, unless one of the `paths` took that.
fn report(line: &str, paths: &[Option<&Path>]) -> Result<()> {
    if paths.contains(&Some(Path::new(output::STANDARD_OUTPUT))) {
        terminal::say(line);
    } else {
        writeln!(io::stdout(), "{}", toolkit::printable(line))?;
    }
    Ok(())
}

impl GifRecorder {
    fn new(output: Output, options: &FlyOptions) -> Result<Self> {
        let scale = usize::from(options.gif_scale);
        let start = options.gif_start.saturating_mul(FRAME_RATE);
        let length = (options.gif_length.unwrap_or(u32::MAX)).saturating_mul(FRAME_RATE);
        Ok(Self {
            animation: Animation::new(output, (WIDTH * scale, HEIGHT * scale), FRAME_RATE)?,
            screen: Picture::from_screen(&Frame::BLACK, Inks::SCREEN),
            frames: start..start.saturating_add(length),
            scale,
        })
    }

    /// Records the voyage's frame number `index`, of which `rows` have changed.
    fn add(&mut self, index: u32, frame: &Frame, rows: &RowSet) -> Result<()> {
        if index == self.frames.start {
            self.screen = Picture::from_screen(frame, Inks::SCREEN);
        }
        if self.frames.contains(&index) {
            self.screen.copy_rows(frame, rows, Inks::SCREEN);
            self.show_for(1)?;
        }
        Ok(())
    }

    fn finish(mut self, voyage_frames: u32) -> Result<()> {
        ensure!(
            self.frames.start < voyage_frames,
            "--gif-start is past the end of the voyage, which lasts {} seconds",
            voyage_frames / FRAME_RATE
        );
        self.show_for((self.frames.end.saturating_sub(voyage_frames)).min(RESULT_FRAMES))?;
        self.animation.finish()?.finish()
    }

    fn show_for(&mut self, frames: u32) -> io::Result<()> {
        match self.scale {
            1 => self.animation.add(&self.screen, frames),
            scale => self.animation.add(&self.screen.enlarged(scale), frames),
        }
    }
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

fn summary(game: &Game, world: &FullWorld, frames: u32) -> String {
    let (voyage, seconds) = (game.voyage(), frames / FRAME_RATE);
    let score = voyage.score(world);
    let outcome = if world.rules.is_round { round_outcome } else { outcome };
    format!(
        "{}, seed {}: {}, score {}; {frames} frames ({}:{:02})",
        world.scenario_name,
        world.seed,
        outcome(world, voyage, score),
        score.points(),
        seconds / 60,
        seconds % 60,
    )
}

fn outcome(world: &FullWorld, _: &Voyage, score: Score) -> String {
    let (days, letters) = (world.deadline_days, world.town_count());
    let mut words = format!(
        "home in {} of {days} days with {} of {letters} letters",
        score.days,
        score.deliveries()
    );
    if world.rules.has_parcels {
        words += &format!(" ({} as parcels)", score.parcels);
    }
    if world.rules.has_airdrops {
        words += &format!(", {} of {} outposts hit", score.hits, Score::par(world).hits);
    }
    words
}

fn round_outcome(world: &FullWorld, voyage: &Voyage, _: Score) -> String {
    let (maps, marks) = (voyage.ledger.route().skip(1).count(), voyage.ledger.marks().count());
    let (licence, steps) = (world.licence.number(), voyage.steps);
    format!(
        "won at licence {licence} in {steps} steps, with {} of {maps} contracts met",
        maps - marks
    )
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
