//! The limits that `cargo xtask bench` reports, on fewer seeds.

use emulator::survey::Survey;

use super::*;

/// How many kinds of [`Scene`] there are.
const SCENES: usize = 14;

fn check(survey: &Survey) {
    let broken = survey.figures().into_iter().filter(|figure| !figure.holds());
    let broken: Vec<_> = broken.map(|figure| format!("{figure}\n")).collect();
    assert!(broken.is_empty(), "`cargo xtask bench` tells more of these:\n{}", broken.concat());
}

#[test]
fn default_worlds_and_a_voyage() -> Result<()> {
    let mut survey = Survey::new()?;
    (1..=15).try_for_each(|seed| survey.default_world(seed))?;
    survey.default_voyage(1)?;
    assert_eq!(survey.figures().len(), 12, "some figure was not measured");
    check(&survey);
    Ok(())
}

#[test]
fn heavy_and_broken_scenarios() -> Result<()> {
    let mut survey = Survey::new()?;
    survey.hard_scenarios()?;
    check(&survey);
    Ok(())
}

#[test]
fn every_scene_with_a_crowded_folder() -> Result<()> {
    let mut survey = Survey::new()?;
    survey.crowded_folder(1)?;
    assert_eq!(survey.worst.len(), SCENES, "only {:?} came up", survey.worst.keys());
    check(&survey);
    Ok(())
}

#[test]
fn cost_grows_in_step_with_the_ring() -> Result<()> {
    let mut survey = Survey::new()?;
    let mut cost =
        |maps| (1..=3).map(|seed| Ok(survey.ring(maps, seed)?.work)).sum::<Result<u64>>();
    let (short, long) = (cost(4)?, cost(16)?);
    assert!((3 * short..5 * short).contains(&long), "4 maps took {short}, and 16 took {long}");
    Ok(())
}
