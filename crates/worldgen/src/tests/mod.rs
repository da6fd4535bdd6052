//! Tests of everything that follows the ground: winds, repair, par and names.

extern crate std;

mod flood;
mod generator;
mod names;
mod par;
mod plain;
mod puzzle;
mod repair;
mod tows;
mod weather;
mod winds;
mod written;

use std::boxed::Box;
use std::string::String;
use std::vec::Vec;
use std::{format, thread};

use rules::{Direction, FullWorld, Map, Spot, Tile, Town};

use crate::{BUILT_IN_SCENARIOS, Budget, Generator, MapReport, Scenario, Status, Use};

/// The map drawn in `picture`, set one tile in from the north-west corner of an ocean.
fn drawn(picture: &str) -> Map {
    let mut map = Map::new();
    map.tiles.as_flattened_mut().fill(Tile::Ocean);
    let mut towns = Vec::new();
    for (y, line) in (1..).zip(picture.split_whitespace()) {
        for (x, symbol) in (1..).zip(line.chars()) {
            map.flow[y][x] = Direction::ALL.into_iter().find(|way| way.arrow() == symbol);
            map.tiles[y][x] = if symbol.is_ascii_digit() {
                towns.push((symbol, x, y));
                Tile::Town
            } else if map.flow[y][x].is_some() {
                Tile::Water
            } else {
                let tile = Tile::ALL.into_iter().find(|tile| tile.symbol() == symbol);
                tile.expect("a symbol of the notation")
            };
        }
    }
    towns.sort_unstable();
    for (_, x, y) in towns {
        add_town(&mut map, spot(x, y));
    }
    map
}

fn add_town(map: &mut Map, spot: Spot) {
    map.tiles[spot.y()][spot.x()] = Tile::Town;
    map.towns.extend([Town::new(spot)]);
}

fn spot(x: usize, y: usize) -> Spot {
    Spot::new(x, y).expect("a spot on the map")
}

/// Runs a resumable job to its end, one slice at a time.
fn finish(mut advance: impl FnMut(&mut Budget) -> Status) {
    while advance(&mut Budget::new(1)) == Status::Working {}
}

/// Parses `xml` as a scenario for flying.
fn scenario(xml: &str) -> Box<Scenario> {
    Box::new(Scenario::parse(xml.as_bytes(), Use::Flying).expect("a valid scenario"))
}

fn built_in() -> impl Iterator<Item = Box<Scenario>> {
    BUILT_IN_SCENARIOS[..3].iter().map(|built_in| scenario(built_in.xml))
}

/// A ring of `maps` maps, each of `ground` within its ocean border and with `towns` towns.
fn uniform_ring(maps: usize, ground: &str, towns: usize) -> Box<Scenario> {
    let towns = format!(r#"<settile type="town" on="{ground}" count="{towns}"/>"#);
    let map = format!(r#"<map name="m"><clear/><fill type="{ground}"/>{towns}</map>"#);
    let maps: String = map.repeat(maps);
    scenario(&format!(r#"<scenario name="s">{maps}</scenario>"#))
}

/// The built-in scenarios, and rings at the extremes of what a scenario may ask for.
fn varied_scenarios() -> impl Iterator<Item = Box<Scenario>> {
    built_in().chain((0..4).map(written::wild_ring)).chain([
        uniform_ring(1, "field", 1),
        uniform_ring(1, "field", 6),
        uniform_ring(3, "sand", 1),
        uniform_ring(16, "mountain", 6),
    ])
}

fn world(scenario: &Scenario, seed: u32) -> FullWorld {
    FullWorld::generate(scenario, seed).expect("a flyable world")
}

/// Those, and rings with weather.
fn scenarios_with_weather_too() -> impl Iterator<Item = Box<Scenario>> {
    varied_scenarios().chain((0..6).map(weather::unsettled_ring))
}

/// The world of `seed`, and what it took to make each map.
fn made(scenario: &Scenario, seed: u32) -> (Box<FullWorld>, Vec<MapReport>) {
    let (mut generator, mut world) = (Box::new(Generator::new()), Box::new(FullWorld::new()));
    generator.start(seed);
    let status = generator.advance_full(scenario, &mut world, &mut Budget::unlimited());
    assert_eq!(status, Ok(Status::Done));
    let reports = (0..world.maps.len()).map(|map| generator.report(map)).collect();
    (world, reports)
}

/// How many maps a search for traps should try: `WESTERLIES_MAPS`, or else `usual`.
fn maps_wanted(usual: u32) -> u32 {
    std::env::var("WESTERLIES_MAPS")
        .map_or(usual, |count| count.parse().expect("WESTERLIES_MAPS should be a number"))
}

/// The results of `job` for each seed below `count`, worked out on every core.
fn for_seeds<T: Send>(count: u32, job: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let job = &job;
        let share = |first| move || (first..count).step_by(cores).map(job).collect::<Vec<_>>();
        let workers: Vec<_> = (0..cores as u32).map(|n| scope.spawn(share(n))).collect();
        let results = workers.into_iter().map(|worker| worker.join());
        results.flat_map(|done| done.expect("no failure")).collect()
    })
}
