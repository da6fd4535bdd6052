//! The flood against the plain search.

extern crate std;

use std::boxed::Box;

use rules::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, TileSet};

use super::{finish, plain, scenarios_with_weather_too, world};
use crate::flood::{Flood, Goal, LEVELS, UNREACHABLE};
use crate::{Purpose, Stream};

#[test]
fn every_distance_equals_the_plain_search() {
    for scenario in scenarios_with_weather_too() {
        let world = world(&scenario, 1);
        for map in &world.maps {
            check(map);
        }
    }
}

#[test]
fn traps_are_unreachable_as_in_the_plain_search() {
    let mut unreachable = 0;
    for scenario in scenarios_with_weather_too() {
        let mut world = world(&scenario, 2);
        for (index, map) in world.maps.iter_mut().enumerate() {
            let mut stream = Stream::new(2, index, Purpose::Wind);
            for spot in Spot::all() {
                let direction = Direction::ALL[stream.below(4) as usize];
                if spot.step(direction).is_some() {
                    map.winds[Layer::Mid as usize].set(spot, direction);
                }
            }
            unreachable += check(map);
        }
    }
    assert!(unreachable > 0, "random winds should make traps");
}

#[test]
fn facing_finds_each_tile_from_its_four_neighbours_alone() {
    for spot in Spot::all() {
        let mut set = TileSet::EMPTY;
        set.set(spot, true);
        for direction in Direction::ALL {
            let neighbour = spot.step(direction.opposite());
            assert!(set.facing(direction).spots().eq(neighbour));
        }
    }
}

/// Compares every state for every town, and counts those that are unreachable.
fn check(map: &Map) -> usize {
    let mut flood = Box::new(Flood::new());
    let mut unreachable = 0;
    for (town, expected) in plain::distances(map).iter().enumerate() {
        flood.start(map, Goal::Town(town));
        finish(|budget| flood.spread_fully(budget));
        let mut table = [[[0; MAP_WIDTH]; MAP_HEIGHT]; 3];
        Layer::ALL.into_iter().for_each(|layer| flood.tabulate(layer, &mut table));
        for state in plain::states(map) {
            let steps = expected[plain::number(state)] as usize;
            let expected = if steps < LEVELS { steps as u8 } else { UNREACHABLE };
            assert_eq!(flood.distance(state), expected, "{state:?} to town {town}");
            assert_eq!(table[state.layer as usize][state.spot.y()][state.spot.x()], expected);
            unreachable += usize::from(expected == UNREACHABLE);
        }
    }
    unreachable
}
