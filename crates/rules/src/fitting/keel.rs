//! A board that bites the water.

use super::Row;
use super::helm::direction;
use crate::Layer;

pub const ROW: Row = Row {
    name: "Keel",
    about: "Five times a map, take a step across the wind at Low over water.",
    price: 120,
    uses: Some(5),
    manoeuvre: Some(|helm, choice| {
        let (way, wind) = (direction(choice)?, helm.wind(Layer::Low)?);
        let bites = helm.flies(Layer::Low) && helm.map.tile(helm.at.spot).is_wet();
        helm.ride(Layer::Low, way, 1).filter(|_| bites && [wind.left(), wind.right()].contains(&way))
    }),
    ..Row::PLAIN
};
