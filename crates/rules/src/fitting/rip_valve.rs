//! A panel that lets all the heat out at once.

use super::Row;
use super::helm::Manoeuvre;
use crate::{Layer, Move};

pub const ROW: Row = Row {
    name: "Rip valve",
    about: "Drop from High to Low in one step, or straight onto a town.",
    price: 50,
    manoeuvre: Some(|helm, choice| match helm.map.town_at(helm.at.spot) {
        _ if choice > 0 || !helm.flies(Layer::High) => None,
        Some(town) => Some(Manoeuvre::Instead(Move::Land(town))),
        None => helm.ride(Layer::Low, helm.wind(Layer::Low)?, 1),
    }),
    ..Row::PLAIN
};
