//! `westerlies bots`: flies the bots round many worlds, on every core.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{panic, thread};

use anyhow::{Result, ensure};
use clap::Args;
use toolkit::bots::Table;
use worldgen::Use;

use crate::flags::{SCENARIO_HELP, parse_count};
use crate::scenario::ScenarioFile;
use crate::terminal;

#[derive(Args)]
#[command(after_help = "\
Examples:
  westerlies bots
  westerlies bots --scenario my-world.xml --count 100")]
#[command(allow_negative_numbers = true)]
pub struct BotsOptions {
    #[arg(long, value_name = "S", help = SCENARIO_HELP)]
    scenario: Option<PathBuf>,
    /// How many worlds to fly, from seed 1 up
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = parse_count)]
    count: u32,
}

/// Flies every bot round the same worlds, and prints how they did.
pub fn run(options: &BotsOptions) -> Result<()> {
    let file = ScenarioFile::find(options.scenario.as_deref())?;
    let table = measure(&file, options.count)?;
    Ok(write!(io::stdout(), "{table}")?)
}

/// The table for the worlds of seeds 1 to `count`.
fn measure(file: &ScenarioFile, count: u32) -> Result<Table> {
    let scenario = file.parse(Use::Flying)?;
    ensure!(
        !scenario.rules().is_puzzle(),
        "the bots fly voyages, and this is a puzzle; `check` gives its par, and `fly` flies that"
    );
    let progress = terminal::progress_bar(count);
    // Each thread takes consecutive seeds, so the first fault is the same on any number of cores.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let seeds_per_thread = (count as usize).div_ceil(cores);
    let measure_from = |first_seed| -> Result<Table> {
        let mut table = Table::new(&scenario);
        for seed in (first_seed..=count).take(seeds_per_thread) {
            let world = file.generate(&scenario, seed)?;
            progress.inc(1);
            table.add(&world);
        }
        Ok(table)
    };
    thread::scope(|scope| {
        let first_seeds = (1..=count).step_by(seeds_per_thread);
        let threads: Vec<_> =
            first_seeds.map(|seed| scope.spawn(move || measure_from(seed))).collect();
        let mut table = Table::new(&scenario);
        for thread in threads {
            table.append(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
        }
        Ok(table)
    })
}
