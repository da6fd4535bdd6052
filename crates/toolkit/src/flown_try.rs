//! Which try of a recipe made the map that is flown.

use rules::{FullWorld, Map};
use worldgen::{Budget, Generator, Landscaper, Recipe, Scenario, ScenarioError, Status};

/// Makes the ground of map number `index` again in `map`, and returns the landscaper that did, which
/// knows the try and how long it was.
pub fn landscape(
    scenario: &Scenario,
    seed: u32,
    index: usize,
    map: &mut Map,
) -> Result<Landscaper, ScenarioError> {
    let mut landscaper = Landscaper::new();
    let has_outposts = scenario.recipe(seed, index).is_some_and(Recipe::has_outposts);
    if scenario.rules().is_endless || has_outposts {
        // It keeps the try that suits its grade or its outposts, which need not be the first that
        // can be flown.
        let (mut generator, mut world) = (Box::new(Generator::new()), Box::new(FullWorld::new()));
        generator.start(seed);
        let mut advance = || generator.advance_full(scenario, &mut world, &mut Budget::unlimited());
        while advance()? == Status::Working {}
        landscaper.start_preview(seed, index, generator.report(index).attempt, usize::MAX);
    } else {
        landscaper.start(seed, index);
    }
    while landscaper.advance(scenario, map, &mut Budget::unlimited())? == Status::Working {}
    Ok(landscaper)
}

#[cfg(test)]
mod tests {
    use worldgen::{BUILT_IN_SCENARIOS, Use};

    use super::*;

    #[test]
    fn an_endless_puzzle_is_shown_forming_from_its_own_try() {
        let daily = BUILT_IN_SCENARIOS.iter().find(|it| it.key == "daily-puzzle").unwrap();
        let scenario = Scenario::parse(daily.xml.as_bytes(), Use::Flying).unwrap();
        let towns = |map: &Map| {
            let mut places = Vec::from_iter(map.towns.iter().map(|it| (it.spot.x(), it.spot.y())));
            places.sort_unstable();
            places
        };
        let tries = (1..=7).map(|seed| {
            let (world, mut map) = (FullWorld::generate(&scenario, seed).unwrap(), Map::new());
            let attempt = landscape(&scenario, seed, 0, &mut map).unwrap().attempt();
            assert_eq!(towns(&map), towns(&world.maps[0]), "seed {seed}");
            attempt
        });
        assert!(tries.max() > Some(0));
    }
}
