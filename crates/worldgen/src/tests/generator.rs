//! The generator as a resumable job.

extern crate std;

use std::boxed::Box;
use std::vec::Vec;

use rules::FullWorld;

use super::{built_in, varied_scenarios, world};
use crate::{Budget, Generator, Status};

#[test]
fn the_world_is_the_same_for_every_budget_and_whatever_was_made_before() {
    let (mut generator, mut made) = (Box::new(Generator::new()), Box::new(FullWorld::new()));
    for (seed, scenario) in (0..).zip(varied_scenarios()) {
        let expected = world(&scenario, seed);
        for units in [1, 2, 63, 997, 45_000] {
            // Work that is abandoned part of the way through must leave no trace.
            generator.start(seed + 1);
            let _ = generator.advance_full(&scenario, &mut made, &mut Budget::new(units * 150));
            generator.start(seed);
            let mut advance =
                || generator.advance_full(&scenario, &mut made, &mut Budget::new(units));
            while advance().expect("a flyable world") == Status::Working {}
            assert!(*made == expected, "{}, budget {units}", scenario.name());
        }
    }
}

#[test]
fn progress_never_falls_and_keeps_in_step_with_the_work() {
    let (mut generator, mut made) = (Box::new(Generator::new()), Box::new(FullWorld::new()));
    for scenario in built_in() {
        generator.start(5);
        let mut marks = Vec::from([(generator.progress(), generator.maps_done())]);
        let mut status = Status::Working;
        while status == Status::Working {
            let result = generator.advance_full(&scenario, &mut made, &mut Budget::new(4_000));
            status = result.expect("a flyable world");
            marks.push((generator.progress(), generator.maps_done()));
        }
        assert_eq!(marks.first(), Some(&(0, 0)));
        assert_eq!(marks.last(), Some(&(1000, scenario.maps().len())));
        assert!(marks.is_sorted(), "{marks:?}");
        for (call, (progress, _)) in marks.iter().enumerate() {
            let true_progress = (1000 * call / (marks.len() - 1)) as u32;
            assert!(progress.abs_diff(true_progress) <= 200, "{marks:?}");
        }
    }
}

#[test]
fn a_recipe_with_no_room_for_its_town_is_an_error() {
    let scenario = super::scenario(
        r#"<scenario name="s"><map name="m"><clear/><settile type="town" on="lava"/></map></scenario>"#,
    );
    assert!(FullWorld::generate(&scenario, 0).is_err());
}
