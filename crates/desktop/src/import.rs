//! `westerlies import`: turns a Tiled map back into a scenario.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use toolkit::import::Import;

use crate::input::read;
use crate::output::{self, Output, STANDARD_OUTPUT};
use crate::{scenario, terminal};

#[derive(Args)]
#[command(after_help = "\
Example:
  westerlies maps --seed 7 --out ring.tmx
  tiled ring.tmx
  westerlies import ring.tmx --out mine.xml")]
pub struct ImportOptions {
    /// A map that `maps --format tmx` wrote, after any edit in Tiled
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// The scenario to write, or - for standard output
    #[arg(long, value_name = "FILE", default_value = STANDARD_OUTPUT)]
    out: PathBuf,
    /// Apply the looser limits of `maps --terrain-only`
    #[arg(long)]
    terrain_only: bool,
}

/// Writes the scenario, and warns of each way in which it differs from the map.
pub fn run(options: &ImportOptions) -> Result<()> {
    let ImportOptions { file, out, terrain_only } = options;
    output::ensure_distinct([out.as_path()], Some(file))?;
    let tmx = read(file).with_context(|| format!("{}: cannot be read", file.display()))?;
    let read_beside = |name: &str| read(&file.parent().unwrap_or(file).join(name));
    let import = Import::from_tmx(&tmx, read_beside, scenario::purpose(*terrain_only))
        .with_context(|| file.display().to_string())?;
    for warning in import.warnings() {
        terminal::say(format_args!("{}: warning: {warning}", file.display()));
    }
    let mut output = Output::create(out)?;
    output.write_all(import.scenario().as_bytes())?;
    output.finish()
}
