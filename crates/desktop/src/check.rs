//! `westerlies check`: says what is wrong with scenario files.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use westerlies::draw::Font;
use westerlies::{FRAME_RATE, Scene};
use worldgen::Review;

use crate::scenario::{self, ScenarioFile};
use crate::terminal;

/// The worlds that are timed in the game itself.
const TIMED_SEEDS: RangeInclusive<u32> = 1..=20;
/// The longest that a player should have to wait for a world.
const PATIENT_SECONDS: u32 = 10;

#[derive(Args)]
#[command(after_help = "\
A fault is printed as file:line:column: message, and the exit status is 1. What is allowed but
doubtful, such as a step that never does anything, earns a warning, which leaves the status 0.

Example:
  westerlies check scenarios/*.xml")]
pub struct CheckOptions {
    /// Apply the looser limits of `maps --terrain-only`
    #[arg(long)]
    terrain_only: bool,
    /// The scenario files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

/// Checks every file, and fails if any has a fault.
pub fn run(options: &CheckOptions) -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for path in &options.files {
        match check(path, options.terrain_only) {
            Ok(()) => {
                // The exit status must not depend on whether standard output is still open.
                let path = toolkit::printable(path.display());
                let _ = writeln!(io::stdout(), "{path}: ok");
            }
            Err(error) => {
                terminal::say(scenario::describe(&error));
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

fn check(path: &Path, terrain_only: bool) -> Result<()> {
    let file = ScenarioFile::read(path)?;
    let scenario = file.parse(scenario::purpose(terrain_only))?;
    let review = if terrain_only { Review::of_text } else { Review::of_worlds };
    let review = review(&scenario, Font::has_glyph);
    if let Some((seed, error)) = review.failure() {
        return Err(file.fault_in_seed(error, seed));
    }
    for warning in review.warnings() {
        let (path, line, column) = (path.display(), warning.line(), warning.column());
        terminal::say(format!("{path}:{line}:{column}: warning: {warning}"));
    }
    let seeds = scenario.seed().map_or(TIMED_SEEDS, |only| only..=only).filter(|_| !terrain_only);
    let mut waits = seeds.filter_map(|seed| Some((seed, generating_frames(&file, seed)?)));
    if let Some((seed, frames)) = waits.find(|&(_, frames)| frames > PATIENT_SECONDS * FRAME_RATE) {
        terminal::say(format!(
            "{}: warning: the world takes {} seconds to generate in the game (seed {seed}); try \
             fewer or smaller stamps, or fewer steps",
            path.display(),
            frames.div_ceil(FRAME_RATE)
        ));
    }
    Ok(())
}

/// The frames for which the game shows "generating...", if it gives a world.
fn generating_frames(file: &ScenarioFile, seed: u32) -> Option<u32> {
    let (mut headless, mut autopilot) = file.launch_headless(seed);
    let mut frames = 0;
    while headless.game.scene() != Scene::WorldReady {
        frames += u32::from(headless.game.scene() == Scene::Generating);
        headless.step(autopilot.input(&headless.game)?);
    }
    Some(frames)
}
