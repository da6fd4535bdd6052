//! A blast against the wind.

use super::Row;
use crate::Layer;

pub const ROW: Row = Row {
    name: "Bellows",
    about: "Four times a map, take a step against the wind at Mid.",
    price: 80,
    uses: Some(4),
    manoeuvre: Some(|helm, choice| {
        let way = helm.wind(Layer::Mid)?.opposite();
        helm.ride(Layer::Mid, way, 1).filter(|_| choice == 0 && helm.flies(Layer::Mid))
    }),
    ..Row::PLAIN
};
