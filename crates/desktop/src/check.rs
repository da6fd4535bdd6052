//! `westerlies check`: says what is wrong with scenario files.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use crate::scenario::{self, ScenarioFile};
use crate::terminal;

/// Some faults, such as a town that a later step always floods, show only when a recipe runs.
const TRIAL_SEEDS: RangeInclusive<u32> = 1..=20;

#[derive(Args)]
#[command(after_help = "\
A fault is printed as file:line:column: message, and the exit status is 1.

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
    if !terrain_only {
        for seed in TRIAL_SEEDS {
            file.generate(&scenario, seed)?;
        }
    }
    Ok(())
}
