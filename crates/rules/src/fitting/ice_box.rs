//! A padded chest for what cannot wait.

use super::Row;
use crate::Care;

pub const ROW: Row = Row {
    name: "Ice box",
    about: "Ice never melts, a soufflé never sinks, and each pays 5 more.",
    price: 40,
    care: |care| Care { melts: false, is_fragile: false, ..care },
    parcel_postage: |care| if care.melts || care.is_fragile { 5 } else { 0 },
    ..Row::PLAIN
};
