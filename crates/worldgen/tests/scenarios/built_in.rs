//! The scenarios that ship with the game.

use std::collections::{BTreeSet, HashSet};

use rules::{FullWorld, Tile};
use worldgen::{BUILT_IN_SCENARIOS, EXAMPLE_XML, Recipe};

use crate::{ground, scenario, step_names};

#[test]
fn each_has_its_title_and_its_number_of_different_maps() {
    for (built_in, count) in BUILT_IN_SCENARIOS[..3].iter().zip([8, 4, 12]) {
        let scenario = scenario(built_in.xml);
        let names: BTreeSet<_> = scenario.maps().iter().map(Recipe::name).collect();
        assert_eq!(
            (scenario.name(), scenario.maps().len(), names.len()),
            (built_in.title, count, count)
        );
    }
}

#[test]
fn the_default_starts_with_the_three_classic_recipes() {
    let towns = r#"<town in="NW"/><town in="NE"/><town in="SW"/><town in="SE"/>"#;
    let classic = scenario(format!(
        r#"<scenario>
        <map name="home" width="14" height="15"><clear/><river/><river/>{towns}<country/></map>
        <map name="channels">
            <clear/><channel from="N"/><channel from="S"/><channel from="W"/>{towns}<country/>
        </map>
        <map name="small islands"><clear/>{towns}<islands/><fill type="ocean"/></map>
        </scenario>"#
    ));
    let default = scenario(BUILT_IN_SCENARIOS[0].xml);
    for (seed, index) in (0..10).flat_map(|seed| (0..3).map(move |index| (seed, index))) {
        assert_eq!(ground(&default, seed, index), ground(&classic, seed, index));
    }
}

#[test]
fn the_default_has_a_continent_a_map_of_settile_alone_and_every_tile() {
    let default = scenario(BUILT_IN_SCENARIOS[0].xml);
    let recipes: BTreeSet<_> = default.maps().iter().map(step_names).collect();
    assert_eq!(recipes.len(), 8);
    assert!(recipes.iter().any(|steps| steps.contains(&"midlands")));
    assert!(recipes.iter().any(|steps| steps.iter().all(|&step| step == "settile")));
    let maps = (0..8).map(|index| ground(&default, 1, index).unwrap());
    let tiles: HashSet<Tile> = maps.flat_map(|map| map.tiles).flatten().collect();
    assert_eq!(tiles, Tile::ALL[1..].iter().copied().collect());
}

#[test]
fn every_map_has_four_towns() {
    for built_in in &BUILT_IN_SCENARIOS[..3] {
        let scenario = scenario(built_in.xml);
        for index in 0..scenario.maps().len() {
            assert!((0..200).all(|seed| ground(&scenario, seed, index).unwrap().towns.len() == 4));
        }
    }
}

#[test]
fn the_example_can_be_flown() {
    let example = scenario(EXAMPLE_XML);
    for seed in 0..50 {
        assert_eq!(
            FullWorld::generate(&example, seed).unwrap().maps[0].towns[0].name,
            "Firstlight"
        );
    }
}
