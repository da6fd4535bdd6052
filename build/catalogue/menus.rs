//! The sheets of the screens before and after a flight.

use super::sheet;
use crate::picture::Sheet;

/// The sheets that become `Image`s.
pub const SPRITES: &[Sheet] = &[
    sheet("medal", (48, 56), (3, 1)),
    sheet("medal-small", (16, 16), (3, 1)),
    sheet("stamp", (40, 46), (1, 1)),
    sheet("title-balloon", (92, 132), (1, 1)),
    sheet("globe", (152, 152), (1, 1)),
];

/// The sheets that become `Frame`s, which have no mask and so take half the room.
pub const SCREENS: &[Sheet] =
    &[sheet("title", (400, 240), (1, 1)), sheet("homecoming", (400, 240), (1, 1))];
