//! A kite that lives on weather.

use super::Row;
use crate::Weather;

const STEPS: u16 = 4;

pub const ROW: Row = Row {
    name: "Storm kite",
    about: "Three times a map, a storm or a thermal fills the tank and drives the front back four steps.",
    price: 40,
    uses: Some(3),
    after_step: |end| {
        let is_charged = end.weather != Weather::Clear;
        if is_charged {
            end.fuel = end.tank;
            end.steps_here = end.steps_here.saturating_sub(STEPS);
        }
        is_charged
    },
    ..Row::PLAIN
};
