//! Which entry points take a scenario with additions.

use super::scenario;
use crate::{Budget, FullWorld, Generator, World};

#[test]
fn a_world_refuses_a_scenario_that_only_a_full_world_can_hold() {
    let scenario = scenario("<scenario><map><town/>\n <test-addition/></map></scenario>");
    let error = World::generate(&scenario, 0).unwrap_err();
    assert_eq!(
        super::format!("{}:{}: {error}", error.line, error.column),
        "2:2: A World cannot hold what <test-addition> adds. Generate a FullWorld instead."
    );
    let sliced = Generator::new().advance(&scenario, &mut World::new(), &mut Budget::new(1));
    assert_eq!(sliced, Err(error));
    assert_eq!(FullWorld::generate(&scenario, 0).unwrap().town_count(), 1);
}
