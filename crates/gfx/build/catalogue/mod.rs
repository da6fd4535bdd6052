//! Every sheet of art and the size that it must have.

pub mod album;
pub mod greetings;
pub mod menus;

use crate::picture::{Picture, Sheet};

/// Where the sheets are, from the package's root.
pub const FOLDER: &str = "../../assets/art";

/// The flight's sheets that become `Image`s.
pub const SPRITES: &[Sheet] = &[
    sheet("balloon", (32, 44), (3, 5)),
    sheet("flame", (32, 44), (3, 1)),
    sheet("shadow", (16, 16), (3, 1)),
    sheet("height", (8, 8), (3, 1)),
    sheet("route", TILE, (16, 7)),
    sheet("route-head", (20, 20), (4, 1)),
    sheet("route-tip", (22, 22), (4, 1)),
    sheet("trail-land", (32, 32), (1, 1)),
    sheet("trail-may-land", (32, 32), (1, 1)),
    sheet("trail-leave", (18, 18), (1, 1)),
    sheet("trail-dry", (20, 20), (1, 1)),
    sheet("plan-turn", (18, 18), (3, 1)),
    sheet("plan-end", TILE, (1, 1)),
    sheet("chart-balloon", (24, 24), (2, 1)),
    sheet("dash", (32, 32), (8, 24)),
    sheet("crank", (24, 14), (1, 1)),
    sheet("town-large", (24, 24), (4, 1)),
    sheet("town", (16, 16), (3, 1)),
    sheet("home", (16, 16), (1, 1)),
    sheet("envelope", (19, 14), (1, 1)),
    sheet("mail-pin", (29, 21), (4, 1)),
    sheet("home-pin", (29, 21), (4, 1)),
    sheet("post", (15, 11), (1, 1)),
    sheet("balloon-pin", (19, 19), (1, 1)),
    sheet("cloud", (32, 14), (3, 1)),
    sheet("puff", (32, 16), (4, 1)),
    sheet("sparkle", (16, 16), (4, 1)),
    sheet("tug", (32, 20), (2, 1)),
    sheet("arrow-big", (17, 17), (4, 1)),
    sheet("chart-arrow", (16, 16), (4, 1)),
    sheet("icon-home", (13, 13), (1, 1)),
    sheet("weather-mark", TILE, (2, 1)),
    sheet("thumbnail", (4, 4), (3, 1)),
    sheet("star", (15, 15), (2, 1)),
    sheet("star-large", (31, 31), (2, 1)),
    sheet("parcel", (15, 15), (6, 1)),
    sheet("parcel-large", (40, 40), (6, 1)),
    sheet("parcel-pin", (27, 27), (4, 5)),
    sheet("parcel-spoiled", (29, 29), (5, 1)),
    sheet("outpost", (32, 32), (4, 3)),
    sheet("outpost-small", (13, 13), (3, 1)),
    sheet("packet", (11, 12), (1, 1)),
    sheet("packet-shadow", (11, 6), (2, 1)),
    sheet("drop-mark", (29, 29), (13, 1)),
    sheet("drop-dot", (7, 7), (1, 1)),
    sheet("trail-drop", (21, 21), (1, 1)),
    sheet("parachute", (33, 32), (5, 4)),
    sheet("parachute-opening", (33, 32), (7, 1)),
    sheet("parachute-down", (33, 32), (7, 1)),
    sheet("tug-east", (32, 20), (2, 1)),
    sheet("points", (11, 15), (11, 1)),
];

/// The sheets that become the terrain's `Patch`es, which have no clear pixels.
pub const GROUNDS: &[Sheet] = &[
    sheet("coast", TILE, (16, 16)),
    sheet("chart-coast", TILE, (4, 4)),
    sheet("quiet-coast", TILE, (4, 8)),
];

/// The sheets that become the terrain's `Overlay`s.
pub const OVERLAYS: &[Sheet] = &[
    sheet("chart-high-ground", TILE, (1, 1)),
    sheet("quiet-peak", TILE, (1, 1)),
    sheet("quiet-weather", TILE, (5, 1)),
    sheet("stream", TILE, (16, 2)),
    sheet("stream-end", TILE, (4, 1)),
    sheet("scenery", TILE, (10, 15)),
    sheet("waves", TILE, (4, 2)),
    sheet("current", TILE, (4, 4)),
    sheet("lava", TILE, (4, 1)),
    sheet("weather", TILE, (4, 2)),
];

const TILE: (usize, usize) = (16, 16);

/// A sheet with cells of this width and height, so many across and down.
pub const fn sheet(name: &'static str, cell: (usize, usize), grid: (usize, usize)) -> Sheet {
    Sheet { name, cell, grid }
}

impl Sheet {
    /// Reads the sheet's cells. An error begins with the file's path.
    pub fn load(&self) -> Result<Vec<Picture>, String> {
        let path = format!("{FOLDER}/{}.png", self.name);
        std::fs::read(&path)
            .map_err(|error| format!("cannot be read: {error}"))
            .and_then(|file| self.cut(&file))
            .map_err(|fault| format!("{path} {fault}"))
    }
}
