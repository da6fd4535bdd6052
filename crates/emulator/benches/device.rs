//! `cargo xtask bench`: prints the device figures, and fails if one is past its limit.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use emulator::bench::{Bench, Figure};
use lexopt::{Arg::Long, ValueExt};
use worldgen::{BUILT_IN_SCENARIOS, EPISODES};

/// The built-in scenarios whose first world is flown to its end.
const FLOWN: [&str; 3] = ["eighty-days", "expedition", "round"];

fn main() -> Result<ExitCode> {
    let (mut seeds, mut functions) = (25, 12);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("seeds") => seeds = parser.value()?.parse()?,
            Long("functions") => functions = parser.value()?.parse()?,
            other => return Err(other.unexpected().into()),
        }
    }
    ensure!(seeds > 0, "--seeds must be at least 1");

    let mut bench = Bench::new()?;
    for (index, built_in) in BUILT_IN_SCENARIOS.iter().enumerate() {
        if FLOWN.contains(&built_in.key) {
            bench.built_in_voyage(index, 1)?;
        } else {
            bench.built_in_world(index, 1)?;
        }
        (2..=seeds).try_for_each(|seed| bench.built_in_world(index, seed))?;
    }
    for index in BUILT_IN_SCENARIOS.len()..BUILT_IN_SCENARIOS.len() + EPISODES.len() {
        bench.built_in_voyage(index, 1)?;
    }
    bench.wordiest_story()?;
    bench.hard_scenarios()?;
    bench.largest_voyage()?;
    bench.largest_expedition()?;
    bench.fitted_round()?;
    bench.stormiest_voyage()?;
    bench.busiest_voyage(false)?;
    bench.busiest_voyage(true)?;
    bench.default_chart()?;
    bench.largest_chart()?;
    bench.school()?;
    bench.hardest_puzzle()?;
    bench.daily_puzzle()?;
    bench.longest_flight()?;
    bench.every_menu()?;
    bench.fullest_folder()?;
    bench.hard_headings()?;
    bench.slow_atlas()?;

    bench.print_report(functions);
    let holds = bench.figures().iter().all(Figure::holds);
    Ok(if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
