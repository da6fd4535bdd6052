//! Par and the goals, against the plain search.

extern crate std;

use std::collections::BTreeSet;
use std::format;
use std::vec::Vec;

use rules::{Aloft, Conditions, FullWorld, Layer, Move, Spot, TownId};

use super::plain::{self, Cost};
use super::{for_seeds, scenario, scenarios_with_weather_too, world};

#[test]
fn par_is_the_shortest_route_and_each_leg_the_thriftiest() {
    for scenario in scenarios_with_weather_too() {
        for_seeds(16, |seed| {
            let world = world(&scenario, seed);
            let flown = fly_par(&world);
            let towns = BTreeSet::from_iter(flown.iter().map(|leg| leg.to));
            assert_eq!(towns.len(), world.town_count());
            assert_eq!(flown.len(), world.town_count());
            for leg in &flown {
                let best = plain::legs(&world, leg.from)[leg.crossings][usize::from(leg.to.town)];
                assert_eq!(leg.cost, best, "seed {seed}, from {:?}", leg.from);
            }
            assert_eq!(world.par.settings.len() as u32, shortest_route(&world));
        });
    }
}

#[test]
fn each_letter_goes_one_to_three_stops_along_par() {
    let mut lengths = BTreeSet::new();
    for scenario in scenarios_with_weather_too() {
        let world = world(&scenario, 3);
        let flown = fly_par(&world);
        for (stop, leg) in flown.iter().enumerate() {
            let address = world.town(leg.from).and_then(|town| town.letter_to.town());
            lengths.insert(flown[stop..].iter().position(|l| Some(l.to) == address));
        }
    }
    assert_eq!(lengths, BTreeSet::from([Some(0), Some(1), Some(2)]));
}

#[test]
fn par_raises_a_tank_and_a_deadline_that_are_too_small() {
    for seed in 0..60 {
        let world = ring_with(r#"days="1" tank="10""#, seed);
        let flights_home = (1..world.maps[0].towns.len() as u8)
            .map(|town| plain::legs(&world, TownId { map: 0, town })[0][0]);
        let legs = fly_par(&world).into_iter().map(|leg| leg.cost);
        let thirstiest = legs.chain(flights_home).map(|(_, fuel)| fuel).max();
        assert_eq!(thirstiest.map(|fuel| fuel + 10), Some(world.tank.into()));
        let days = (world.par.settings.len() * 5).div_ceil(4 * 10);
        assert_eq!(usize::from(world.deadline_days), days);
    }
}

#[test]
fn a_scenario_replaces_the_usual_tank_and_deadline() {
    let generous = ring_with(r#"days="99" tank="200""#, 0);
    assert_eq!((generous.deadline_days, generous.tank), (99, 200));
    let usual = ring_with("", 0);
    assert_eq!((usual.deadline_days, usual.tank), (20, 80));
}

fn ring_with(attributes: &str, seed: u32) -> FullWorld {
    let map = r#"<map name="m"><clear/><town/><town/><town/><country/></map>"#;
    let xml = format!(r#"<scenario name="s" {attributes}>{map}{map}</scenario>"#);
    world(&scenario(&xml), seed)
}

struct Leg {
    from: TownId,
    to: TownId,
    crossings: usize,
    cost: Cost,
}

/// Flies par's settings, and checks that they end at home after going round.
fn fly_par(world: &FullWorld) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    let mut settings = world.par.settings.iter().copied();
    let mut maps_crossed = 0;
    while let Some(setting) = settings.next() {
        assert_eq!(setting, Layer::Mid, "a take-off");
        let from = legs.last().map_or(TownId::HOME, |leg| leg.to);
        let mut at = Aloft {
            spot: world.town(from).map_or(Spot::ORIGIN, |town| town.spot),
            layer: Layer::Low,
        };
        let (started_on, mut cost, mut setting) = (maps_crossed, (0, 0), setting);
        let town = loop {
            let map = &world.maps[maps_crossed % world.maps.len()];
            let step = map.fly_with(
                Conditions { is_east_open: maps_crossed < world.maps.len(), is_heavy: false },
                at,
                setting,
            );
            cost = (cost.0 + 1, cost.1 + plain::fuel_of(step));
            match step {
                Move::Land(town) => break town as u8,
                Move::Ride { to, crosses, .. } => {
                    (at, maps_crossed) = (to, maps_crossed + usize::from(crosses));
                }
            }
            setting = settings.next().expect("par should end with a landing");
        };
        let map = (maps_crossed % world.maps.len()) as u8;
        legs.push(Leg {
            from,
            to: TownId { map, town },
            crossings: maps_crossed - started_on,
            cost,
        });
    }
    assert_eq!(maps_crossed, world.maps.len());
    assert_eq!(legs.last().map(|leg| leg.to), Some(TownId::HOME));
    legs
}

/// Tries every order of each map's towns.
fn shortest_route(world: &FullWorld) -> u32 {
    const UNKNOWN: u32 = u32::MAX / 2;
    let mut arrivals = [0, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN];
    for (map, towns) in (0..).zip(world.maps.iter().map(|map| map.towns.len())) {
        let legs =
            Vec::from_iter((0..towns as u8).map(|town| plain::legs(world, TownId { map, town })));
        let mut routes = Vec::from_iter((0..towns).map(|town| (arrivals[town], Vec::from([town]))));
        arrivals = [UNKNOWN; 6];
        while let Some((steps, order)) = routes.pop() {
            let [here, onwards] = legs[order[order.len() - 1]];
            for next in (0..towns).filter(|town| !order.contains(town)) {
                routes.push((steps + here[next].0, [&order[..], &[next]].concat()));
            }
            if order.len() == towns {
                for (arrival, (leg, _)) in arrivals.iter_mut().zip(onwards) {
                    *arrival = (steps + leg).min(*arrival);
                }
            }
        }
    }
    arrivals[0]
}
