//! A gun that vintners fire at the weather.

use super::Row;

const STEPS: u16 = 5;

pub const ROW: Row = Row {
    name: "Hail cannon",
    about: "Each of your first three landings on a map drives the front back five steps.",
    price: 100,
    uses: Some(3),
    after_step: |end| {
        if end.is_landed {
            end.steps_here = end.steps_here.saturating_sub(STEPS);
        }
        end.is_landed
    },
    ..Row::PLAIN
};
