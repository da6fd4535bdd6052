//! `cargo xtask bench`: prints the device figures, and fails if one is past its limit.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use emulator::bench::{Bench, Figure, Profile, median};
use lexopt::{Arg::Long, ValueExt};

/// The most voyages to fly, and the most rings of each length to generate.
const VOYAGES: u32 = 3;
const RINGS: u32 = 9;
const CACHE_FRAMES: usize = 1000;

fn main() -> Result<ExitCode> {
    let (mut seeds, mut functions) = (200, 12);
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
    (1..=seeds).try_for_each(|seed| bench.default_world(seed))?;
    (1..=seeds.div_ceil(50).min(VOYAGES)).try_for_each(|seed| bench.default_voyage(seed))?;
    (1..=seeds).try_for_each(|seed| bench.expedition_world(seed))?;
    (1..=seeds.div_ceil(50).min(VOYAGES)).try_for_each(|seed| bench.expedition_voyage(seed))?;
    bench.largest_expedition()?;
    bench.hard_scenarios()?;
    bench.hard_headings()?;
    bench.crowded_folder(1)?;
    [12, 40, 255].into_iter().try_for_each(|bytes| bench.fullest_folder(bytes))?;
    bench.slow_atlas()?;
    bench.default_chart(1)?;
    bench.largest_chart()?;
    bench.school()?;
    bench.hardest_puzzle()?;
    bench.stormiest_voyage()?;

    print_rings(&mut bench, seeds.min(RINGS))?;
    print_profiles(&bench, functions)?;
    print_details(&bench)?;
    let figures = bench.figures();
    println!("\n{:<46}{:>10}{:>10}", format!("Figure ({seeds} seeds)"), "Measured", "At most");
    figures.iter().for_each(|figure| println!("{figure}"));
    Ok(if figures.iter().all(Figure::holds) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn print_profiles(bench: &Bench, lines: usize) -> Result<()> {
    let print = |title: &str, profile: &Profile, runs: usize| {
        let functions = profile.by_function(bench.executable().symbols());
        let total: u64 = functions.iter().map(|(_, instructions)| instructions).sum();
        println!("\n{title}: {} instructions", total / runs as u64);
        for (name, instructions) in functions.into_iter().take(lines) {
            let share = 100.0 * instructions as f64 / total as f64;
            println!("{:>10}{share:>6.1}%  {name}", instructions / runs as u64);
        }
    };
    print("Mean world, with its drawing", &bench.generating_profile, bench.worlds.len());
    print("Mean flight frame", &bench.flight_profile, bench.flight.len());
    print("Mean expedition, with its drawing", &bench.expedition_profile, bench.expeditions.len());
    let frames = bench.expedition_flight.len();
    print("Mean flight frame of an expedition", &bench.expedition_flight_profile, frames);
    let worst = bench.worst.iter().max_by_key(|(_, worst)| worst.instructions);
    let (scene, worst) = worst.context("nothing ran")?;
    print(&format!("Worst frame ({scene:?}; {})", worst.case), &worst.profile, 1);

    println!("\nWorst frame or event, by the scene in which it began");
    for (scene, worst) in &bench.worst {
        let functions = worst.profile.by_function(bench.executable().symbols());
        let (function, _) = functions.first().context("a call ran nothing")?;
        println!(
            "{:>10}  {:<11}{}; most in {function}",
            worst.instructions,
            format!("{scene:?}"),
            worst.case
        );
    }
    Ok(())
}

fn print_rings(bench: &mut Bench, seeds: u32) -> Result<()> {
    println!("\nRings of like maps, median of {seeds} seeds");
    for maps in [4, 8, 16] {
        let costs = (1..=seeds).map(|seed| Ok(bench.ring(maps, seed)?.work));
        let work = median(costs.collect::<Result<Vec<_>>>()?).context("no ring was made")?;
        println!("{work:>10}  for {maps} maps, or {} a map", work / maps as u64);
    }
    Ok(())
}

fn print_details(bench: &Bench) -> Result<()> {
    let lines = bench.cache_lines(1, CACHE_FRAMES)?;
    let details: [(&str, Vec<u64>); _] = [
        (
            "Whole world with its drawing (instructions)",
            bench.worlds.iter().map(|world| world.total).collect(),
        ),
        (
            "\"generating...\" on screen (frames)",
            bench.worlds.iter().map(|world| world.frames).collect(),
        ),
        (
            "Flight frame (instructions)",
            bench.flight.iter().map(|cost| cost.instructions).collect(),
        ),
        ("Chart frame (instructions)", bench.chart.clone()),
        ("Puzzle frame (instructions)", bench.puzzle.clone()),
        ("\"generating...\" before a puzzle of the school (frames)", bench.lessons.clone()),
        ("Full redraw (instructions)", bench.redraws.clone()),
        (
            "Flight frame (32-byte lines of code)",
            lines.iter().map(|&(code, _)| code as u64).collect(),
        ),
        (
            "Flight frame (32-byte lines of data)",
            lines.iter().map(|&(_, data)| data as u64).collect(),
        ),
    ];
    println!("\n{:<46}{:>10}{:>10}", "Detail", "Median", "Worst");
    for (name, values) in details {
        let worst = values.iter().copied().max();
        let (median, worst) =
            median(values).zip(worst).with_context(|| format!("{name}: no data"))?;
        println!("{name:<46}{median:>10}{worst:>10}");
    }
    println!("{:<46}{:>10}", "Image (bytes)", bench.executable().size());
    println!("Rows sent in two idle seconds: {:?}", bench.still_rows);
    Ok(())
}
