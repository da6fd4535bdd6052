//! The sheets of the screens before and after a flight.

use super::sheet;
use crate::picture::Sheet;

/// The sheets that become `Image`s.
pub const SPRITES: &[Sheet] = &[
    sheet("medal", (48, 56), (3, 1)),
    sheet("medal-small", (16, 16), (3, 1)),
    sheet("cup", (48, 56), (1, 1)),
    sheet("cup-small", (16, 16), (1, 1)),
    sheet("title-balloon", (92, 132), (1, 1)),
    sheet("globe", (152, 152), (1, 1)),
    sheet("voyage-built-in", (200, 112), (1, 4)),
    sheet("voyage-expedition", (200, 112), (1, 1)),
    sheet("voyage-parachute", (28, 40), (1, 1)),
    sheet("voyage-file", (200, 112), (1, 2)),
    sheet("option", (96, 112), (5, 1)),
    sheet("option-icon", (20, 20), (5, 1)),
    sheet("option-music", (96, 112), (1, 1)),
    sheet("option-music-icon", (20, 20), (1, 1)),
    sheet("mount-wide", (220, 132), (1, 1)),
    sheet("mount-tall", (116, 132), (1, 1)),
    sheet("mount-medal", (68, 76), (1, 1)),
    sheet("label", (160, 29), (1, 2)),
    sheet("postmark", (116, 66), (1, 1)),
    sheet("franking", (84, 44), (2, 1)),
    sheet("umbrella", (48, 56), (1, 1)),
    sheet("quill", (160, 150), (1, 1)),
    sheet("wheel", (26, 44), (1, 1)),
    sheet("wheel-turning", (32, 120), (1, 1)),
    sheet("ticket", (152, 206), (1, 1)),
    sheet("award", (124, 100), (4, 1)),
    sheet("award-cup", (124, 100), (1, 1)),
];

/// The sheets that become `Frame`s.
pub const SCREENS: &[Sheet] = &[screen("title"), screen("homecoming")];

/// The sheets that become `Backdrop`s, which take much less room.
pub const BACKDROPS: &[Sheet] = &[
    screen("homecoming-late"),
    screen("menu"),
    screen("night"),
    screen("harbour"),
    screen("logbook"),
    screen("trunk"),
    screen("sea-chart"),
];

const fn screen(name: &'static str) -> Sheet {
    sheet(name, (400, 240), (1, 1))
}
