//! A voyage that is saved and resumed ends exactly like one that was not.

use oorandom::Rand32;
use rules::{FullWorld, Layer, Voyage};
use worldgen::BUILT_IN_SCENARIOS;

use crate::disk::{Disk, Fault};
use crate::samples::{generate, pick};
use crate::session::Session;

#[test]
fn par_flown_in_many_sittings_ends_the_same() {
    for world in worlds() {
        let voyage = check(&world, &world.par.settings);
        assert!(voyage.is_over);
    }
}

#[test]
fn a_hopeless_voyage_flown_in_many_sittings_ends_the_same() {
    for world in worlds() {
        let random = &mut Rand32::new(world.seed.into());
        let whim = |_| [pick(random, &Layer::ALL); 12];
        let settings: Vec<_> = (0..150).flat_map(whim).collect();
        let voyage = check(&world, &settings);
        assert!(voyage.tows > 0 && voyage.is_overdue(&world));
    }
}

/// Flies `settings` straight through, and again with a new launch after one step in eight.
fn check(world: &FullWorld, settings: &[Layer]) -> Voyage {
    let mut unbroken = Voyage::new();
    unbroken.begin(world, false);
    let mut session = Session::launch(Disk::default());
    session.begin(world.clone());
    let mut random = Rand32::new(settings.len() as u64);
    for &setting in settings {
        let events = session.voyage.step(&session.world, setting);
        assert_eq!(events, unbroken.step(world, setting));
        if random.rand_range(0..8) == 0 {
            session.save_voyage();
            session = session.relaunch(Fault::None);
            assert_eq!(session.notices(), []);
        }
    }
    assert!(*session.world == *world, "the world differs");
    assert!(session.voyage == unbroken, "the voyage differs");
    unbroken
}

/// Those of the classic built-in scenarios.
fn worlds() -> impl Iterator<Item = FullWorld> {
    let scenarios = BUILT_IN_SCENARIOS[..3].iter();
    scenarios.flat_map(|built_in| (0..6).map(|seed| generate(built_in.xml, seed)))
}
