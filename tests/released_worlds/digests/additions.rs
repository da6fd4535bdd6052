//! Digests of the worlds that a `World` cannot hold: those with weather, puzzles and expeditions.

use oorandom::Rand32;
use westerlies::puzzle::{Attempt, Standing};
use westerlies::voyage::{FullVoyage, Outcome};
use worldgen::{FullWorld, Layer, Rules, Scenario, Spot};
use xxhash_rust::xxh32::Xxh32;

use super::{Digest, STEPS, ground, letters, names, par, place, winds};

/// A line for each part of the worlds of the first `seeds` seeds.
pub fn full_worlds(scenario: &Scenario, seeds: u32) -> Vec<String> {
    type Part = fn(&FullWorld, &mut Digest);
    let mut parts: Vec<(&str, Part)> = vec![
        ("ground", |world, digest| ground(world, digest)),
        ("winds", |world, digest| winds(world, digest)),
        ("weather", weather),
        ("names", |world, digest| names(world, digest)),
        ("letters", |world, digest| letters(world, digest)),
        ("par", |world, digest| par(world, digest)),
        if scenario.rules() == Rules::Puzzle { ("puzzle", puzzle) } else { ("rules", rules) },
    ];
    if scenario.rules() == Rules::Expedition {
        parts.push(("offers", offers));
        parts.push(("cargo", cargo));
    }
    let mut digests = Vec::from_iter(parts.iter().map(|_| Digest(Xxh32::new(0))));
    for seed in 0..seeds {
        let world = FullWorld::generate(scenario, seed).unwrap();
        parts.iter().zip(&mut digests).for_each(|((_, add), digest)| add(&world, digest));
    }
    parts.iter().zip(digests).map(|((name, _), digest)| digest.line(name)).collect()
}

fn weather(world: &FullWorld, digest: &mut Digest) {
    for map in 0..world.maps.len() {
        digest.numbers(Spot::all().map(|spot| world.additions(map).sky.at(spot).symbol().into()));
    }
}

/// Where a voyage stands after each step of par, and of a flight at random.
fn rules(world: &FullWorld, digest: &mut Digest) {
    for settings in flights(world, 1) {
        let mut voyage = FullVoyage::new();
        voyage.begin(world, false);
        for setting in settings {
            voyage.step(world, setting);
            let (aloft, score) = (voyage.place.aloft, voyage.outcome(world).score);
            digest.numbers(place(aloft.spot));
            digest.numbers([voyage.place.leg.into(), aloft.layer as u32, voyage.phase as u32]);
            digest.numbers([voyage.fuel.into(), voyage.steps, score]);
        }
    }
}

/// An expedition's parcels and outposts, and what par makes of them.
fn offers(world: &FullWorld, digest: &mut Digest) {
    for added in (0..world.maps.len()).map(|map| world.additions(map)) {
        for parcel in added.parcels {
            let fields = parcel.map(|it| [1 + it.kind as u8, it.steps, it.par_takes.into()]);
            digest.numbers(fields.unwrap_or_default().map(u32::from));
        }
        for outpost in &added.outposts {
            digest.numbers(place(outpost.spot));
            digest.numbers([outpost.par_step.into()]);
        }
    }
    digest.numbers([Outcome::full_par(world).score]);
}

/// The fuel, score and medal on those flights, when every parcel is taken and every packet is let
/// go that would score.
fn cargo(world: &FullWorld, digest: &mut Digest) {
    for settings in flights(world, 1) {
        let mut voyage = FullVoyage::new();
        voyage.begin(world, false);
        for setting in settings {
            voyage.choose(world, true);
            if voyage.can_drop(world) && voyage.touchdown(world, voyage.place).outpost.is_some() {
                voyage.drop_packet(world);
            }
            voyage.step(world, setting);
            let aboard = voyage.parcels(world).count() as u32;
            digest.numbers([voyage.fuel.into(), aboard, voyage.outcome(world).score]);
        }
        digest.numbers([voyage.medal(world).map_or(0, |medal| 1 + medal as u32)]);
    }
}

/// Where a try stands after each step of par, and of many flights at random, as most soon run dry.
fn puzzle(world: &FullWorld, digest: &mut Digest) {
    let mut attempt = Attempt::new();
    for settings in flights(world, 50) {
        attempt.begin(world);
        for setting in settings {
            attempt.step(world, setting);
            let (aloft, standing) = (attempt.place().aloft, attempt.standing(world));
            digest.numbers(place(aloft.spot));
            digest.numbers([aloft.layer as u32, attempt.is_landed().into(), attempt.fuel().into()]);
            digest.numbers([Standing::Solved, Standing::Dry].map(|end| (standing == end).into()));
        }
    }
}

/// The settings of par, and then of `count` flights at random.
fn flights(world: &FullWorld, count: usize) -> Vec<Vec<Layer>> {
    let mut random = Rand32::new(world.seed.into());
    let at_random = |_| (0..STEPS).map(|_| Layer::ALL[random.rand_range(0..3) as usize]).collect();
    [world.par.settings.to_vec()].into_iter().chain((0..count).map(at_random)).collect()
}
