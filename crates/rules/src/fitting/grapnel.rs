//! A hook that hauls the basket down to the next tile.

use super::Row;
use super::helm::Manoeuvre;
use crate::{Layer, Move};

pub const ROW: Row = Row {
    name: "Grapnel",
    about: "At Low or Mid, land on a town that is next to you.",
    price: 100,
    manoeuvre: Some(|helm, town| {
        let reaches = helm.map.towns.get(town)?.spot.tiles_to(helm.at.spot) == 1;
        let is_low_enough = helm.flies(Layer::Low) || helm.flies(Layer::Mid);
        (reaches && is_low_enough).then_some(Manoeuvre::Instead(Move::Land(town)))
    }),
    ..Row::PLAIN
};
