//! Ribbons that an outpost can catch a packet by.

use super::Row;

pub const ROW: Row = Row {
    name: "Streamers",
    about: "A packet that comes down beside an outpost is a hit.",
    price: 40,
    steers_packets: true,
    ..Row::PLAIN
};
