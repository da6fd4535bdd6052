//! A few whole worlds, written out to be read.
//!
//! A seed is a promise. If one of these changes, so has the world that players know by its code:
//! either undo that, or raise `GENERATOR_VERSION` and accept the new text.

use worldgen::{BUILT_IN, GENERATOR_VERSION, Scenario, Use, World};

#[test]
fn worlds_are_as_catalogued() {
    let [eighty_days, short_hop, grand_tour] = &BUILT_IN;
    let catalogue = [(eighty_days, 1), (eighty_days, u32::MAX), (short_hop, 2), (grand_tour, 3)];
    for (built_in, seed) in catalogue {
        let scenario = Scenario::parse(built_in.xml.as_bytes(), Use::Flying).unwrap();
        let world = World::generate(&scenario, seed).unwrap();
        let text = format!("Generator version {GENERATOR_VERSION}\n{world}");
        insta::assert_snapshot!(format!("{}-{seed}", built_in.key), text);
    }
}
