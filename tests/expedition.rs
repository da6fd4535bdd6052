//! The rules of an expedition.

use westerlies::voyage::{FullVoyage, Medal, Outcome, Phase, Tally};
use worldgen::{BUILT_IN_SCENARIOS, FullWorld, Scenario, Use};

#[test]
fn par_can_be_flown_with_its_parcels_and_its_drops() {
    for built_in in &BUILT_IN_SCENARIOS[4..6] {
        let scenario = Scenario::parse(built_in.xml.as_bytes(), Use::Flying).unwrap();
        for seed in 1..=100 {
            let (world, mut voyage) =
                (FullWorld::generate(&scenario, seed).unwrap(), FullVoyage::new());
            voyage.begin(&world, false);
            for (steps, &setting) in world.par.settings.iter().enumerate() {
                voyage.act_as_par(&world, steps);
                voyage.step(&world, setting);
            }
            assert_eq!((voyage.phase, voyage.tows), (Phase::Home, 0));
            assert_eq!(voyage.tally(&world), Tally::par(&world), "{seed}");
            assert_eq!(voyage.outcome(&world), Outcome::full_par(&world));
            assert_eq!(
                (voyage.medal(&world), voyage.beats_par(&world)),
                (Some(Medal::Gold), false)
            );
        }
    }
}
