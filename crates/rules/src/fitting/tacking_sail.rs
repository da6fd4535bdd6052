//! A sail that crosses the High wind.

use super::Row;
use super::helm::direction;
use crate::{Direction, Layer};

pub const ROW: Row = Row {
    name: "Tacking sail",
    about: "Five times a map, take a step north or south at High.",
    price: 120,
    uses: Some(5),
    manoeuvre: Some(|helm, choice| {
        let way = direction(choice).filter(|way| matches!(way, Direction::North | Direction::South))?;
        helm.ride(Layer::High, way, 1).filter(|_| helm.flies(Layer::High))
    }),
    ..Row::PLAIN
};
