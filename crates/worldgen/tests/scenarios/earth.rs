//! The built-in Earth.

use std::collections::HashSet;

use rules::{FullWorld, Map, Tile};
use worldgen::BUILT_IN_SCENARIOS;

use crate::scenario;

fn worlds() -> Vec<FullWorld> {
    let earth = BUILT_IN_SCENARIOS.iter().find(|built_in| built_in.key == "earth").unwrap();
    let earth = scenario(earth.xml);
    (1..=30).map(|seed| FullWorld::generate(&earth, seed).unwrap()).collect()
}

#[test]
fn it_goes_east_from_london_by_the_wagers_towns() {
    let route = [
        "London",
        "Suez",
        "Bombay",
        "Calcutta",
        "Hong Kong",
        "Yokohama",
        "San Francisco",
        "New York",
    ];
    for world in worlds() {
        let towns = world.maps.iter().flat_map(|map| &map.towns);
        let names: Vec<&str> = towns.map(|town| town.name.as_str()).collect();
        assert_eq!((names[0], world.deadline_days), ("London", 80));
        assert!(HashSet::<_>::from_iter(&names).len() >= 28);
        assert_eq!(Vec::from_iter(names.into_iter().filter(|name| route.contains(name))), route);
    }
}

#[test]
fn the_seed_varies_the_winds_and_the_mail_but_not_the_coasts() {
    let worlds = worlds();
    for (index, first) in worlds[0].maps.iter().enumerate() {
        let maps = || worlds.iter().map(|world| &world.maps[index]);
        let coast = |map: &Map| map.tiles.map(|row| row.map(Tile::is_wet));
        assert!(maps().all(|map| coast(map) == coast(first)), "{}", first.name);
        assert!(maps().any(|map| map.winds != first.winds), "{}", first.name);
    }
    let mail = worlds.iter().map(|world| {
        let towns = world.maps.iter().flat_map(|map| &map.towns);
        Vec::from_iter(towns.filter_map(|town| town.letter_to.town()).map(|to| (to.map, to.town)))
    });
    assert_eq!(HashSet::<_>::from_iter(mail).len(), worlds.len());
}
