//! A propeller, for as long as the legs last.

use super::Row;
use super::helm::direction;

pub const ROW: Row = Row {
    name: "Pedals",
    about: "Three times a map, take a step in any direction.",
    price: 90,
    uses: Some(3),
    manoeuvre: Some(|helm, choice| helm.ride(helm.at.layer, direction(choice)?, 1).filter(|_| !helm.is_landed)),
    ..Row::PLAIN
};
