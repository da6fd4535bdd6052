//! Repair's guarantee, checked by the plain search.

extern crate std;

use std::boxed::Box;
use std::vec::Vec;
use std::{env, format, println};

use rules::{
    Aloft, Direction, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, MAX_TOWNS, Map, Spot, Tile, TileSet,
};

use super::winds::blow_low;
use super::{add_town, built_in, drawn, finish, for_seeds, plain, uniform_ring};
use crate::flood::Flood;
use crate::repair::{Approaches, Repair, SAFE_PATTERN_REACH};
use crate::winds::{blow_aloft, blow_safe_pattern};
use crate::{Budget, Generator, MapReport, Scenario, Status};

/// Set `WESTERLIES_MAPS` for a longer run, and pass `--nocapture` to see its figures.
#[test]
fn every_town_can_be_reached_from_every_state() {
    let wanted = env::var("WESTERLIES_MAPS")
        .map_or(10_000, |count| count.parse().expect("WESTERLIES_MAPS should be a number"));
    let maps_per_seed: usize = built_in().map(|scenario| scenario.maps().len()).sum();
    let seeds = u32::div_ceil(wanted, maps_per_seed as u32);
    let worlds = built_in().flat_map(|scenario| for_seeds(seeds, |seed| check(&scenario, seed)));
    let maps: Vec<Checked> = worlds.flatten().collect();

    let count = |test: fn(&Checked) -> bool| maps.iter().filter(|map| test(map)).count();
    let turns = || maps.iter().map(|map| u32::from(map.report.turns));
    println!(
        "{} maps: {} had a trap before repair and none after; {} were repaired, with {} turns in \
         all and at most {}; {} needed the safe pattern",
        maps.len(),
        count(|map| map.was_trapped),
        count(|map| map.report.turns > 0),
        turns().sum::<u32>(),
        turns().max().unwrap_or(0),
        count(|map| map.report.safe_pattern),
    );
    assert!(maps.len() >= wanted as usize);
    assert!(count(|map| map.was_trapped) > 0, "repair was never needed");
}

#[test]
fn maps_made_wholly_of_mountains_can_be_flown() {
    let scenario = uniform_ring(16, "mountain", 6);
    let maps = for_seeds(12, |seed| check(&scenario, seed));
    let safe = |map: &Checked| map.report.safe_pattern;
    assert!(maps.iter().flatten().any(safe));
    assert!(!maps.iter().flatten().all(safe));
}

#[test]
fn the_safe_pattern_reaches_a_town_anywhere_without_low() {
    let inside = |spot: &Spot| Direction::ALL.iter().all(|&way| spot.step(way).is_some());
    let reach = |town| {
        let mut map = drawn("");
        map.tiles.as_flattened_mut().fill(Tile::Mountain);
        add_town(&mut map, town);
        blow_low(&mut map);
        blow_safe_pattern(&mut map);
        plain::reach(&map)
    };
    let reaches: Vec<u32> = Spot::all().filter(inside).map(reach).collect();
    assert_eq!(reaches.len(), 234);
    // On other ground the balloon may start at Low, which is at most one step from Mid.
    let furthest = reaches.iter().map(|from_aloft| from_aloft + 1).max();
    assert_eq!(furthest, Some(SAFE_PATTERN_REACH.into()));
}

#[test]
fn repair_turns_the_same_winds_as_a_plain_reading_of_its_rule() {
    let (mut turns, mut safe_patterns) = (0, 0);
    for scenario in built_in().chain([uniform_ring(16, "mountain", 6), gorges()]) {
        for seed in 0..12 {
            let world = super::world(&scenario, seed);
            for (index, map) in world.maps.iter().enumerate() {
                let mut fast = unrepaired(map, &scenario, seed, index);
                let slow = plain_repair(&fast);
                let (mut repair, mut flood) = (Repair::new(), Box::new(Flood::new()));
                let approaches = &mut [Approaches::UNMEASURED; MAX_TOWNS];
                repair.start(&mut fast, &[TileSet::EMPTY; 3]);
                finish(|budget| repair.advance(&mut fast, &mut flood, approaches, budget));
                assert!(fast == slow, "{}", fast.picture(&Layer::ALL));
                assert!(fast == *map, "the generator should repair it alike");
                turns += u32::from(repair.turns);
                safe_patterns += u32::from(repair.safe_pattern);
            }
        }
    }
    assert!(turns > 100 && safe_patterns > 0, "{turns} {safe_patterns}");
}

struct Checked {
    report: MapReport,
    /// Whether, before repair, some state could not reach some town at all.
    was_trapped: bool,
}

/// Towns among mountains, where turning a waterway's wind would often be the best repair.
fn gorges() -> Box<Scenario> {
    let steps = format!("<clear/><town/><town/><town/>{}", "<channel/>".repeat(12));
    let maps = format!(r#"<map>{steps}<fill type="mountain"/></map>"#).repeat(8);
    super::scenario(&format!("<scenario>{maps}</scenario>"))
}

/// Makes a world and checks the guarantee on each of its maps.
fn check(scenario: &Scenario, seed: u32) -> Vec<Checked> {
    let (mut generator, mut world) = (Box::new(Generator::new()), Box::new(FullWorld::new()));
    generator.start(seed);
    let status = generator.advance_full(scenario, &mut world, &mut Budget::unlimited());
    assert_eq!(status.ok(), Some(Status::Done), "seed {seed}");
    let check_map = |(index, map): (usize, &Map)| {
        let report = generator.report(index);
        let limit = if report.safe_pattern { 86 } else { 60 };
        assert!(
            plain::reach(map) <= limit,
            "{}, seed {seed}, map {index}\n{}",
            scenario.name(),
            map.picture(&Layer::ALL)
        );
        let was_trapped = (report.turns > 0 || report.safe_pattern)
            && plain::reach(&unrepaired(map, scenario, seed, index)) == plain::NEVER;
        Checked { report, was_trapped }
    };
    world.maps.iter().enumerate().map(check_map).collect()
}

fn unrepaired(map: &Map, scenario: &Scenario, seed: u32, index: usize) -> Map {
    let mut map = map.clone();
    blow_aloft(&mut map, &scenario.maps()[index], seed, index);
    blow_low(&mut map);
    map
}

fn plain_repair(original: &Map) -> Map {
    let mut map = original.clone();
    let mut locked = Vec::new();
    let (mut town, mut passed) = (0, 0);
    while passed < map.towns.len() {
        let distances = &plain::distances(&map)[town];
        if plain::furthest(&map, distances) <= 60 {
            (town, passed) = ((town + 1) % map.towns.len(), passed + 1);
            continue;
        }
        passed = 0;
        let Some((state, way)) = best_turn(&map, distances, &locked).filter(|_| locked.len() < 24)
        else {
            map = original.clone();
            blow_safe_pattern(&mut map);
            break;
        };
        map.winds[state.layer as usize].set(state.spot, way);
        locked.push(state);
    }
    map
}

fn best_turn(map: &Map, distances: &[u32], locked: &[Aloft]) -> Option<(Aloft, Direction)> {
    let is_fixed = |state: &Aloft| match state.layer {
        Layer::Low => map.waterway(state.spot).is_some() || map.tile(state.spot) == Tile::Town,
        Layer::Mid => false,
        Layer::High => true,
    };
    let free = plain::states(map).filter(|state| !is_fixed(state) && !locked.contains(state));
    let ranked = free.flat_map(|state| {
        Direction::ALL.into_iter().filter_map(move |way| {
            let spot = state.spot.step(way)?;
            map.wind(state.layer, spot)?;
            let after = 1 + distances[plain::number(Aloft { spot, ..state })];
            let saved = distances[plain::number(state)].checked_sub(after + 1)?;
            let place = (MAP_WIDTH - state.spot.x()) * MAP_HEIGHT + state.spot.y();
            Some(((plain::NEVER - saved, place, state.layer, way as u8), (state, way)))
        })
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, turn)| turn)
}
