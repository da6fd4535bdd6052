//! The pictures of the stamp album and the daily voyage.

use crate::{Image, Vignette, table};

/// Each stamp's picture, by its number.
pub static VIGNETTE: [Vignette; 48] = table!("album");
/// The corners that wait for a stamp, and the perforated edge round a vignette.
pub static MOUNT: [Image; 2] = table!("album-mount");
/// That edge, for a vignette of twice the size.
pub static MOUNT_LARGE: Image = table!("album-mount-large");
/// A tear-off calendar. Its leaf is 92 pixels wide, and black down to row 33.
pub static CALENDAR: Image = table!("calendar");
/// Its figures, from 0.
pub static CALENDAR_FIGURE: [Image; 10] = table!("calendar-figure");
