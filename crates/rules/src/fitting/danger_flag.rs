//! A claim to danger money.

use super::Row;

const STEPS: u32 = 20;

pub const ROW: Row = Row {
    name: "Danger flag",
    about: "Mail pays double within 20 steps of the front.",
    price: 70,
    doubles: |lead| lead <= STEPS,
    ..Row::PLAIN
};
