//! The sheets of the stamp album and the daily voyage.

use super::sheet;
use crate::picture::Sheet;

/// The sheets that become `Image`s.
pub const SPRITES: &[Sheet] = &[
    sheet("album-mount", (44, 44), (2, 1)),
    sheet("album-mount-large", (82, 82), (1, 1)),
    sheet("calendar", (96, 108), (1, 1)),
    sheet("calendar-figure", (32, 42), (10, 1)),
];

/// The sheet that becomes `Vignette`s: a row for each page of the album.
pub const VIGNETTES: Sheet = sheet("album", (32, 32), (12, 4));
