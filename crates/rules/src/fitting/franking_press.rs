//! A press that marks the mail as express.

use super::Row;

const STEPS: u32 = 40;

pub const ROW: Row = Row {
    name: "Franking press",
    about: "Mail pays double 40 steps or more ahead of the front.",
    price: 100,
    doubles: |lead| lead >= STEPS,
    ..Row::PLAIN
};
