//! Digests of what the rules make of flights through a world.

use oorandom::Rand32;
use rules::{Attempt, Fitting, FullWorld, Hook, Layer, Medal, Standing, Voyage};

use super::{Digest, place};

/// Steps flown at random in each world, which is enough for landings, crossings and tows.
const STEPS: usize = 300;

/// Where a voyage stands after each step of par, and of a flight at random.
pub fn voyage(world: &FullWorld, digest: &mut Digest) {
    for settings in flights(world, 1) {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        for setting in settings {
            voyage.step(world, setting);
            let (aloft, score) = (voyage.balloon.place.aloft, voyage.score(world).points());
            digest.numbers(place(aloft.spot));
            let phase = if voyage.is_over { 2 } else { u32::from(!voyage.balloon.is_landed) };
            digest.numbers([voyage.balloon.place.leg.into(), aloft.layer as u32, phase]);
            digest.numbers([voyage.balloon.fuel.into(), voyage.steps, score]);
        }
    }
}

/// The fuel, score and medal on those flights, when every parcel is taken and every packet is let
/// go that would score.
pub fn cargo(world: &FullWorld, digest: &mut Digest) {
    for settings in flights(world, 1) {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        for setting in settings {
            voyage.choose(world, true);
            if voyage.can_drop(world)
                && voyage.touchdown(world, voyage.balloon.place).outpost.is_some()
            {
                voyage.drop_packet(world);
            }
            voyage.step(world, setting);
            let aboard = voyage.balloon.basket.parcels().count() as u32;
            digest.numbers([voyage.balloon.fuel.into(), aboard, voyage.score(world).points()]);
        }
        // The pins count a cup as the gold that it also is.
        digest.numbers([voyage.medal(world).map_or(0, |medal| 1 + medal.min(Medal::Gold) as u32)]);
    }
}

/// Where a round stands on those flights with three fittings aboard, whose moves the flight at
/// random makes at half its chances.
pub fn fittings(world: &FullWorld, digest: &mut Digest) {
    let mut random = Rand32::new(world.seed.into());
    for (settings, odds) in flights(world, 1).into_iter().zip([0, 1]) {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        // A later fitting must not change which are tried.
        let fitting = |hook: usize| Fitting::ALL[(world.seed as usize + 7 * hook) % 18];
        voyage.balloon.hooks.0 =
            [0, 1, 2].map(|hook| Some(Hook { fitting: fitting(hook), used: 0 }));
        for (steps, setting) in settings.into_iter().enumerate() {
            voyage.act_as_par(world, steps);
            let trick = voyage
                .tricks(world, voyage.balloon, setting)
                .last()
                .filter(|_| random.rand_range(0..2) < odds);
            voyage.step(world, trick.map_or(setting.into(), |step| step.order()));
            let balloon = voyage.balloon;
            digest.numbers(place(balloon.place.aloft.spot));
            digest.numbers([balloon.fuel, balloon.steps_here, voyage.ledger.purse].map(u32::from));
        }
    }
}

/// Where a try stands after each step of par, and of many flights at random, as most soon run dry.
pub fn puzzle(world: &FullWorld, digest: &mut Digest) {
    let mut attempt = Attempt::new();
    for settings in flights(world, 50) {
        attempt.begin(world);
        for setting in settings {
            attempt.step(world, setting);
            let (aloft, standing) = (attempt.balloon().place.aloft, attempt.standing(world));
            digest.numbers(place(aloft.spot));
            digest.numbers([
                aloft.layer as u32,
                attempt.balloon().is_landed.into(),
                attempt.balloon().fuel.into(),
            ]);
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
