//! A glass that reads the winds from afar.

use super::Row;

pub const ROW: Row = Row {
    name: "Spyglass",
    about: "Each map is charted as you enter it, before any landing.",
    price: 30,
    charts_ahead: true,
    ..Row::PLAIN
};
