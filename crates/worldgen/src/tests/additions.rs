//! What additions do to a step, and which entry points take them.

use super::{built_in, drawn, scenario, spot, world};
use crate::{Additions, Aloft, Budget, FullWorld, Generator, Layer, Move, World};

/// Keeps the balloon out of High.
struct Ceiling;

impl Additions for Ceiling {
    fn setting(&self, _: Aloft, setting: Layer) -> Layer {
        setting.min(Layer::Mid)
    }
}

/// Makes each climb cost this much more.
struct Ballast(u8);

impl Additions for Ballast {
    fn fuel(&self, from: Aloft, to: Aloft, fuel: u8) -> u8 {
        if to.layer > from.layer { fuel + self.0 } else { fuel }
    }
}

fn layer_and_fuel(step: Move) -> (Layer, u8) {
    let Move::Ride { to, fuel, .. } = step else { panic!("the balloon landed") };
    (to.layer, fuel)
}

#[test]
fn additions_change_the_setting_and_the_fuel_and_combine() {
    let (map, town) = (drawn("1,"), spot(1, 1));
    let from = Aloft { spot: spot(5, 5), layer: Layer::Mid };
    assert_eq!(layer_and_fuel(map.fly_with(&(), from, Layer::High, true)), (Layer::High, 4));
    assert_eq!(
        layer_and_fuel(map.fly_with(&Ballast(2), from, Layer::High, true)),
        (Layer::High, 6)
    );
    let both = (&Ballast(2), &Ceiling);
    assert_eq!(layer_and_fuel(map.fly_with(&both, from, Layer::High, true)), (Layer::Mid, 1));
    assert_eq!(layer_and_fuel(map.take_off(town)), (Layer::Mid, 3));
    assert_eq!(
        layer_and_fuel(map.take_off_with(&(&Ballast(2), &Ballast(5)), town)),
        (Layer::Mid, 10)
    );
}

#[test]
fn both_entry_points_make_the_same_classic_world() {
    let (mut generator, mut made) = (Generator::new(), World::new());
    for scenario in built_in() {
        generator.start(3);
        let _ = generator.advance(&scenario, &mut made, &mut Budget::unlimited()).unwrap();
        assert!(*FullWorld::generate(&scenario, 3).unwrap() == made && world(&scenario, 3) == made);
    }
}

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
