//! A rudder that aims the take-off.

use super::Row;
use super::helm::direction;
use crate::Layer;

pub const ROW: Row = Row {
    name: "Rudder",
    about: "Take off in any direction.",
    price: 70,
    manoeuvre: Some(|helm, choice| helm.ride(Layer::Mid, direction(choice)?, 1).filter(|_| helm.is_landed)),
    ..Row::PLAIN
};
