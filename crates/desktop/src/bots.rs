//! `westerlies bots`: flies the bots round many worlds, on every core.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::{panic, thread};

use anyhow::{Result, ensure};
use clap::Args;
use rules::{FullWorld, Licence};
use toolkit::bots::{RoundTable, Table};
use worldgen::{Scenario, Use};

use crate::flags::{self, SCENARIO_HELP, parse_count, parse_licence};
use crate::scenario::ScenarioFile;
use crate::terminal;

#[derive(Args)]
#[command(after_help = "\
Examples:
  westerlies bots
  westerlies bots --scenario my-world.xml --count 100
  westerlies bots --scenario round --licence all")]
#[command(allow_negative_numbers = true)]
pub struct BotsOptions {
    #[arg(long, value_name = "S", help = SCENARIO_HELP)]
    scenario: Option<PathBuf>,
    /// How many worlds to fly, from seed 1 up
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = parse_count)]
    count: u32,
    /// How hard a round is, from 1 to 6, or all [default: 1]. Fittings are compared at 4
    #[arg(long, value_name = "N", value_parser = parse_licences)]
    licence: Option<RangeInclusive<Licence>>,
}

/// Flies every bot round the same worlds, and prints how they did.
pub fn run(options: &BotsOptions) -> Result<()> {
    let file = ScenarioFile::find(options.scenario.as_deref())?;
    let scenario = file.parse(Use::Flying)?;
    ensure!(
        !scenario.rules().is_puzzle(),
        "the bots fly voyages, and this is a puzzle; `check` gives its par, and `fly` flies that"
    );
    flags::check_licence(options.licence.is_some(), scenario.rules())?;
    let worlds = Worlds { file: &file, scenario: &scenario, count: options.count };
    let table = if scenario.rules().is_round {
        let licences = options.licence.clone().unwrap_or(Licence::FIRST..=Licence::FIRST);
        let blank = || RoundTable::new(&scenario, &licences);
        worlds.measure(blank, RoundTable::add, RoundTable::append)?.to_string()
    } else {
        let add = |table: &mut Table, world| table.add(&world);
        worlds.measure(|| Table::new(&scenario), add, Table::append)?.to_string()
    };
    Ok(write!(io::stdout(), "{table}")?)
}

/// Those of seeds 1 to `count`.
struct Worlds<'a> {
    file: &'a ScenarioFile,
    scenario: &'a Scenario,
    count: u32,
}

impl Worlds<'_> {
    /// Has each core `add` its share of them to a `blank` table, and joins those with `append`.
    fn measure<T: Send>(
        &self,
        blank: impl Fn() -> T + Sync,
        add: fn(&mut T, FullWorld),
        append: fn(&mut T, T),
    ) -> Result<T> {
        let progress = terminal::progress_bar(self.count);
        // Each thread takes consecutive seeds, so the first fault is the same on any number of cores.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let seeds_per_thread = (self.count as usize).div_ceil(cores);
        let measure_from = &|first_seed| -> Result<T> {
            let mut table = blank();
            for seed in (first_seed..=self.count).take(seeds_per_thread) {
                add(&mut table, self.file.generate(self.scenario, seed)?);
                progress.inc(1);
            }
            Ok(table)
        };
        thread::scope(|scope| {
            let first_seeds = (1..=self.count).step_by(seeds_per_thread);
            let threads: Vec<_> =
                first_seeds.map(|seed| scope.spawn(move || measure_from(seed))).collect();
            let mut table = blank();
            for thread in threads {
                let share = thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
                append(&mut table, share);
            }
            Ok(table)
        })
    }
}

fn parse_licences(text: &str) -> Result<RangeInclusive<Licence>, String> {
    if text.eq_ignore_ascii_case("all") {
        return Ok(Licence::FIRST..=Licence::LAST);
    }
    parse_licence(text).map(|only| only..=only).map_err(|advice| format!("{advice}, or all"))
}
