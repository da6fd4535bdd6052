//! The limits that `cargo xtask bench` reports, on fewer seeds.

use emulator::bench::Bench;

use super::*;

/// How many kinds of [`Scene`] there are.
const SCENES: usize = 14;

fn check(bench: &Bench) {
    let broken = bench.figures().into_iter().filter(|figure| !figure.holds());
    let broken: Vec<_> = broken.map(|figure| format!("{figure}\n")).collect();
    assert!(broken.is_empty(), "`cargo xtask bench` tells more of these:\n{}", broken.concat());
}

#[test]
fn default_worlds_and_a_voyage() -> Result<()> {
    let mut bench = Bench::new()?;
    (1..=15).try_for_each(|seed| bench.default_world(seed))?;
    bench.default_voyage(1)?;
    assert_eq!(bench.figures().len(), 12, "some figure was not measured");
    check(&bench);
    Ok(())
}

#[test]
fn heavy_and_broken_scenarios() -> Result<()> {
    let mut bench = Bench::new()?;
    bench.hard_scenarios()?;
    check(&bench);
    Ok(())
}

#[test]
fn every_scene_with_a_crowded_folder() -> Result<()> {
    let mut bench = Bench::new()?;
    bench.crowded_folder(1)?;
    assert_eq!(bench.worst.len(), SCENES, "only {:?} came up", bench.worst.keys());
    check(&bench);
    Ok(())
}

#[test]
fn cost_grows_in_step_with_the_ring() -> Result<()> {
    let mut bench = Bench::new()?;
    let mut cost = |maps| (1..=3).map(|seed| Ok(bench.ring(maps, seed)?.work)).sum::<Result<u64>>();
    let (short, long) = (cost(4)?, cost(16)?);
    assert!((3 * short..5 * short).contains(&long), "4 maps took {short}, and 16 took {long}");
    Ok(())
}
