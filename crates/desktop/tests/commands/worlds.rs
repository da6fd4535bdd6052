//! Generates worlds directly, and compares what a scenario of drawings must keep of them.

use rules::{FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Spot};
use worldgen::{Scenario, Use};

pub fn generate(xml: &str, seed: u32) -> FullWorld {
    let scenario = Scenario::parse(xml.as_bytes(), Use::Flying);
    FullWorld::generate(&scenario.unwrap_or_else(|error| panic!("{error}\n{xml}")), seed).unwrap()
}

/// Each map's names, ground, flow, winds, weather and towns, as text.
pub fn maps_of(world: &FullWorld) -> String {
    let mut text = format!("{}\n", world.scenario_name);
    for map in &world.maps {
        text += &format!("{} ({})\n{}", map.name, map.recipe_name, map.picture(&Layer::ALL));
        text.extend(map.towns.iter().map(|town| format!("{}\n", town.name)));
    }
    text
}

/// Checks that `copy` has the maps, letters, parcels, outposts, goals, par and words of `world`.
#[track_caller]
pub fn assert_same_voyage(copy: &FullWorld, world: &FullWorld, label: &str) {
    assert_eq!(maps_of(copy), maps_of(world), "{label}");
    let [one, other] = [copy, world].map(|it| (it.deadline_days, it.tank, par_of(it)));
    assert_eq!(one, other, "{label}");
    for (one, other) in copy.maps.iter().zip(&world.maps) {
        assert_eq!((&one.towns, &one.outposts), (&other.towns, &other.outposts), "{label}");
    }
    let [one, other] = [copy, world].map(|it| {
        let mut passages = Vec::from_iter(it.story.passages());
        passages.sort_by_key(|it| (it.cue.role as u8, it.cue.map, it.cue.number));
        passages
    });
    assert_eq!(one, other, "{label}");
}

/// The weather of map number `map`, as rows of symbols.
pub fn weather_rows(world: &FullWorld, map: usize) -> Vec<String> {
    let symbol = |x, y| world.maps[map].sky.at(spot(x, y)).symbol();
    (0..MAP_HEIGHT).map(|y| (0..MAP_WIDTH).map(|x| symbol(x, y)).collect()).collect()
}

/// Par's settings, as letters.
pub fn par_of(world: &FullWorld) -> String {
    world.par.settings.iter().map(|it| format!("{it:?}").remove(0)).collect()
}

/// The name, column and row of each town on map number `map`.
pub fn towns_of(world: &FullWorld, map: usize) -> Vec<(&str, usize, usize)> {
    let towns = world.maps[map].towns.iter();
    towns.map(|town| (town.name.as_str(), town.spot.x(), town.spot.y())).collect()
}

pub fn spot(x: usize, y: usize) -> Spot {
    Spot::new(x, y).unwrap()
}
