//! A great sail for running before the High wind.

use super::Row;
use crate::Layer;

pub const ROW: Row = Row {
    name: "Jet sail",
    about: "At High, ride the wind for two tiles in one step.",
    price: 80,
    manoeuvre: Some(|helm, choice| {
        let ride = helm.ride(Layer::High, helm.wind(Layer::High)?, 2);
        ride.filter(|_| choice == 0 && helm.flies(Layer::High))
    }),
    ..Row::PLAIN
};
