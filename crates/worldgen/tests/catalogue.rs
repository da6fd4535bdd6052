//! A few whole worlds, written out to be read.
//!
//! Released worlds never change. The game's `released_worlds` test pins thousands of them by digest,
//! and these show what a change that fails it has done.

use rules::FullWorld;
use worldgen::{BUILT_IN_SCENARIOS, GENERATOR_VERSION, Scenario, Use};

#[test]
fn worlds_are_as_catalogued() {
    let [eighty_days, short_hop, grand_tour] = BUILT_IN_SCENARIOS.first_chunk().unwrap();
    let catalogue = [(eighty_days, 1), (eighty_days, u32::MAX), (short_hop, 2), (grand_tour, 3)];
    for (built_in, seed) in catalogue {
        let scenario = Scenario::parse(built_in.xml.as_bytes(), Use::Flying).unwrap();
        let world = FullWorld::generate(&scenario, seed).unwrap();
        let text = format!("Generator version {GENERATOR_VERSION}\n{world}");
        insta::assert_snapshot!(format!("{}-{seed}", built_in.key), text);
    }
}
