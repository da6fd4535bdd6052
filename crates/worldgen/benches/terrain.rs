//! Counts the instructions that large maps take, by running itself under Callgrind, and fails if a
//! figure is past its limit. `cargo xtask bench` runs it.

use std::env;
use std::hint::black_box;
use std::process::{Command, ExitCode};

use worldgen::{Cell, Recipe, Terrain};

const SEEDS: u32 = 10;
/// Each recipe's steps, and the most instructions that they may take at 480×360.
const RECIPES: [(&str, u64); 2] =
    [("<continent/>", 70_000_000), ("<continent/><rain/><river flow='drainage'/>", 145_000_000)];
/// The most that a tile of the largest map may cost, as a percentage of one of a small map.
const MOST_GROWTH: u64 = 120;

fn main() -> ExitCode {
    if let Some(map) = env::args().find(|argument| argument.starts_with("<map")) {
        let recipe = Recipe::parse(&map).expect("a valid recipe");
        let mut cells = vec![Cell::BLANK; recipe.area()];
        (1..=SEEDS).for_each(|seed| counted(&recipe, seed, black_box(&mut cells)));
        return ExitCode::SUCCESS;
    }
    let mut has_failed = false;
    println!("Instructions on {}, the mean of seeds 1 to {SEEDS}:", env::consts::ARCH);
    for (steps, limit) in RECIPES {
        let whole = instructions(steps, 480, 360);
        let [small, large] = [(160, 120), (512, 512)]
            .map(|(width, height)| instructions(steps, width, height) / (width * height));
        println!("{steps}");
        println!("  480×360: {:.1} million, of at most {}", whole as f64 / 1e6, limit / 1_000_000);
        println!("  A tile: {small} at 160×120, and {large} at 512×512");
        has_failed |= whole > limit || large * 100 > small * MOST_GROWTH;
    }
    if has_failed {
        eprintln!("error: a figure is past its limit");
    }
    ExitCode::from(u8::from(has_failed))
}

/// The work that is measured. Callgrind finds it by name.
#[inline(never)]
fn counted(recipe: &Recipe, seed: u32, cells: &mut [Cell]) {
    Terrain::new(recipe, seed, 0, cells).finish();
}

fn instructions(steps: &str, width: u64, height: u64) -> u64 {
    let output = Command::new("valgrind")
        .args(["--tool=callgrind", "--toggle-collect=*::counted", "--callgrind-out-file=/dev/null"])
        .arg(env::current_exe().expect("the bench's own path"))
        .arg(format!("<map width='{width}' height='{height}'>{steps}</map>"))
        .output()
        .expect("Valgrind should be installed");
    let report = String::from_utf8_lossy(&output.stderr);
    let total = report.lines().find_map(|line| line.split_once("Collected : ")?.1.parse().ok());
    let total: Option<u64> = total.filter(|&total| total > 0 && output.status.success());
    total.unwrap_or_else(|| panic!("Callgrind counted nothing:\n{report}")) / u64::from(SEEDS)
}
