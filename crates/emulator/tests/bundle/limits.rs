//! The limits that `cargo xtask bench` reports, on fewer seeds and voyages.

use emulator::bench::Bench;
use worldgen::{BUILT_IN_SCENARIOS, EPISODES};

use super::*;

/// How many kinds of [`Scene`] there are.
const SCENES: usize = Scene::Notice as usize + 1;

/// Plays `cases`, and fails if a figure is past its limit.
fn check(cases: impl FnOnce(&mut Bench) -> Result<()>) -> Result<Bench> {
    let mut bench = Bench::new()?;
    cases(&mut bench)?;
    let broken = bench.figures().into_iter().filter(|figure| !figure.holds());
    let broken: Vec<_> = broken.map(|figure| format!("{figure}\n")).collect();
    ensure!(broken.is_empty(), "`cargo xtask bench` tells more of these:\n{}", broken.concat());
    Ok(bench)
}

#[test]
fn every_built_in_world() -> Result<()> {
    for index in 0..BUILT_IN_SCENARIOS.len() {
        check(|bench| (1..=4).try_for_each(|seed| bench.built_in_world(index, seed)))?;
    }
    let mut episodes = BUILT_IN_SCENARIOS.len()..BUILT_IN_SCENARIOS.len() + EPISODES.len();
    check(|bench| episodes.try_for_each(|index| bench.built_in_world(index, 1))).map(drop)
}

/// A classic voyage is flown with the full charts, below.
#[test]
fn an_expedition() -> Result<()> {
    let bench = check(|bench| bench.built_in_voyage(4, 1))?;
    assert_eq!(bench.figures().len(), 8, "some figure was not measured");
    Ok(())
}

#[test]
fn heavy_and_broken_scenarios() -> Result<()> {
    check(Bench::hard_scenarios).map(drop)
}

#[test]
fn the_largest_expedition() -> Result<()> {
    check(Bench::largest_expedition).map(drop)
}

#[test]
fn the_stormiest_voyage() -> Result<()> {
    check(Bench::stormiest_voyage).map(drop)
}

#[test]
fn the_busiest_maps_in_both_views() -> Result<()> {
    check(|bench| bench.busiest_voyage(false).and_then(|()| bench.busiest_voyage(true))).map(drop)
}

#[test]
fn full_charts() -> Result<()> {
    for case in [Bench::default_chart, Bench::largest_chart] {
        assert!(check(case)?.scenes().contains(&Scene::Chart));
    }
    Ok(())
}

#[test]
fn the_autopilot_solves_every_puzzle_of_the_school() -> Result<()> {
    check(|bench| bench.school().map(|at_par| assert_eq!(at_par, 36))).map(drop)
}

#[test]
fn the_hardest_puzzle() -> Result<()> {
    check(Bench::hardest_puzzle).map(drop)
}

#[test]
fn every_scene_with_a_crowded_folder() -> Result<()> {
    let cases = [
        Bench::largest_voyage,
        Bench::fitted_round,
        Bench::daily_puzzle,
        Bench::longest_flight,
        Bench::wordiest_story,
        Bench::every_menu,
    ];
    let bench = check(|bench| cases.into_iter().try_for_each(|case| case(bench)))?;
    assert_eq!(bench.scenes().len(), SCENES, "only {:?} came up", bench.scenes());
    Ok(())
}

#[test]
fn the_most_files_with_the_longest_names() -> Result<()> {
    check(Bench::fullest_folder).map(drop)
}

#[test]
fn a_list_of_hard_headings() -> Result<()> {
    check(Bench::hard_headings).map(drop)
}

#[test]
fn a_slow_atlas() -> Result<()> {
    check(Bench::slow_atlas).map(drop)
}

#[test]
fn cost_grows_in_step_with_the_ring() -> Result<()> {
    let mut bench = Bench::new()?;
    let mut cost = |maps| (1..=3).map(|seed| bench.ring(maps, seed)).sum::<Result<u64>>();
    let (short, long) = (cost(4)?, cost(16)?);
    assert!((3 * short..5 * short).contains(&long), "4 maps took {short}, and 16 took {long}");
    Ok(())
}
