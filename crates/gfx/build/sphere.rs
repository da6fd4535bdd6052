//! Works out the table by which the globe is drawn.
//!
//! It uses `libm` so that every machine builds the same one.

use libm::{asin, sqrt};
use std::f64::consts::PI;

/// Entries in the table.
const STEPS: usize = 256;
/// The angle of a column of the globe's skin. Three maps fill the near side, however long the
/// ring is.
const COLUMN_ANGLE: f64 = PI / 240.0;

/// For each step across a parallel from west to east: the column of the skin that is seen there,
/// and how far it stands towards the viewer, in 255ths of the parallel's radius.
pub fn across() -> String {
    let entries = (0..STEPS).map(|step| {
        let right = (2 * step + 1) as f64 / STEPS as f64 - 1.0;
        [(128.0 + asin(right) / COLUMN_ANGLE) as u8, (255.0 * sqrt(1.0 - right * right)) as u8]
    });
    format!("{:?}", entries.collect::<Vec<_>>())
}
