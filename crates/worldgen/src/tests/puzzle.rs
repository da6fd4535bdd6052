//! A puzzle's par, against the plain search.

extern crate std;

use std::format;
use std::vec::Vec;

use rules::{Aloft, Conditions, FullWorld, Layer, Move};

use super::{for_seeds, plain, scenario, weather, written};
use crate::{Budget, Generator, Purpose, Status, Stream, price};

#[test]
fn par_is_the_fewest_steps_within_the_tank_and_is_refused_only_if_there_are_none() {
    let outcomes = for_seeds(600, |seed| {
        let stream = &mut Stream::new(seed, 0, Purpose::Decoration);
        let towns =
            "<town at='@(2-8,2-12)'/><repeat times='1-3'><town at='@(9-17,2-12)'/></repeat>";
        let map = match seed % 4 {
            0 => written::wild_map(stream),
            _ => format!("<map><river/><river/><country/>{towns}</map>"),
        };
        let map = map.replace("</map>", &format!("{}</map>", weather::weather(stream)));
        let tank = stream.between(8, 40);
        let xml = format!("<scenario rules='puzzle' seed='{seed}' tank='{tank}'>{map}</scenario>");
        let (scenario, mut world, mut generator) =
            (scenario(&xml), FullWorld::new(), Generator::new());
        let outcome = loop {
            // Any budget must give the same par.
            let budget = &mut Budget::new(1 + seed % 3 * price::MAP_PASS);
            match generator.advance_full(&scenario, &mut world, budget) {
                Ok(Status::Working) => {}
                outcome => break outcome,
            }
        };
        let map = &world.maps[0];
        if map.towns.len() < 2 {
            assert!(outcome.is_err());
            return None;
        }
        let fewest = plain::puzzle_steps(map, tank as u16);
        assert_eq!(outcome.is_ok().then_some(world.par.settings.len()), fewest, "{xml}");
        fewest?;
        assert_eq!(u32::from(world.tank), tank);
        let landings = fly_par(&world);
        let is_short_of_fuel = plain::puzzle_steps(map, 60) < fewest;
        Some((is_short_of_fuel, landings.len() >= map.towns.len()))
    });
    let solved = Vec::from_iter(outcomes.iter().flatten());
    let short_of_fuel = solved.iter().filter(|(is_short, _)| *is_short).count();
    let with_a_second_visit = solved.iter().filter(|(_, returns)| *returns).count();
    // Each sort of case must have come up.
    let counts = [solved.len(), outcomes.len() - solved.len(), short_of_fuel, with_a_second_visit];
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

/// Flies par, which must never run dry and must end on landing at the last town. Returns its landings.
fn fly_par(world: &FullWorld) -> Vec<usize> {
    let map = &world.maps[0];
    let (mut at, mut left) = (Aloft { spot: map.towns[0].spot, layer: Layer::Low }, world.tank);
    let (mut landings, mut is_landed) = (Vec::new(), true);
    for &setting in &world.par.settings {
        assert!(!is_landed || setting == Layer::Mid, "a take-off");
        match map.fly_with(Conditions::CLOSED, at, setting) {
            Move::Land(town) => {
                (at.layer, left, is_landed) = (Layer::Low, world.tank, true);
                landings.push(town);
            }
            Move::Ride { to, fuel, .. } => {
                assert!(u16::from(fuel) < left, "it ran dry");
                (at, left, is_landed) = (to, left - u16::from(fuel), false);
            }
        }
    }
    assert!(is_landed && (1..map.towns.len()).all(|town| landings.contains(&town)));
    landings
}
