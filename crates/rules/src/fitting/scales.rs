//! A balance by which parcels are charged.

use super::Row;

pub const ROW: Row = Row {
    name: "Scales",
    about: "Every parcel pays 5 more.",
    price: 80,
    parcel_postage: |_| 5,
    ..Row::PLAIN
};
