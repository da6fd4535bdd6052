//! A cover against cold and spray.

use super::Row;
use crate::Care;

pub const ROW: Row = Row {
    name: "Oilskin",
    about: "Orchids can fly High, and sugar Low over water.",
    price: 60,
    care: |care| Care { forbidden_layer: None, ..care },
    ..Row::PLAIN
};
