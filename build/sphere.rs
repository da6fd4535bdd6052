//! Works out which point of the globe's skin each of its pixels shows.
//!
//! It uses `libm` so that every machine builds the same table.

use libm::{asin, atan2, cos, sin, sqrt};
use std::f64::consts::PI;

/// The globe's radius in pixels.
pub const RADIUS: usize = 70;
/// Rows of the skin, from north to south.
const LATITUDES: f64 = 64.0;
/// Columns of the skin that can be in view at once.
const WINDOW: f64 = 256.0;
/// The angle of a column. Three maps fill the near side, however long the ring is.
const COLUMN_ANGLE: f64 = PI / 240.0;
/// The angle of a row, which takes the maps to about 30 degrees north and south.
const ROW_ANGLE: f64 = PI / 180.0;
/// How far the north pole leans towards the viewer.
const TILT: f64 = 0.3;

/// `RADIUS`; `HALF_WIDTHS`, for each row of pixels; and `TEXELS`, which holds
/// `column * 64 + row` for each pixel of the disc in reading order.
pub fn tables() -> String {
    let (mut half_widths, mut texels) = (Vec::new(), Vec::new());
    let centres = || (0..2 * RADIUS).map(|pixel| (pixel as f64 + 0.5) / RADIUS as f64 - 1.0);
    for y in centres() {
        let row: Vec<_> = centres().filter_map(|x| texel(x, -y)).collect();
        half_widths.push(row.len() / 2);
        texels.extend(row);
    }
    format!(
        "/// The globe's radius in pixels, without the glow round it.
        pub const RADIUS: i32 = {RADIUS};
        static HALF_WIDTHS: &[u8] = &{half_widths:?};
        static TEXELS: &[u16] = &{texels:?};"
    )
}

/// The texel seen at a point of the unit disc, unless the point is outside it.
fn texel(right: f64, up: f64) -> Option<u16> {
    let depth_squared = 1.0 - right * right - up * up;
    (depth_squared > 0.0).then(|| {
        let near = sqrt(depth_squared);
        let latitude = asin(up * cos(TILT) + near * sin(TILT));
        let longitude = atan2(right, near * cos(TILT) - up * sin(TILT));
        let row = (LATITUDES / 2.0 - latitude / ROW_ANGLE).clamp(0.0, LATITUDES - 1.0);
        let column = (WINDOW / 2.0 + longitude / COLUMN_ANGLE).clamp(0.0, WINDOW - 1.0);
        column as u16 * LATITUDES as u16 + row as u16
    })
}
