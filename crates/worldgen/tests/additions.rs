//! What additions do to a step.

use worldgen::{Additions, Aloft, Layer, Map, Move, Spot};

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
    let (map, town) = (Map::new(), Spot::new(1, 1).unwrap());
    let from = Aloft { spot: Spot::new(5, 5).unwrap(), layer: Layer::Mid };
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
