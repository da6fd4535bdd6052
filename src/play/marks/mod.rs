//! What is laid over both the map and the chart: routes, and the marks along them.

pub mod drop;
pub mod notes;
pub mod route;
pub mod sprite;

use gfx::{Rect, rect};

/// The part of the screen that shows the map or the chart.
pub const MAP_AREA: Rect = rect(0, 0, 320, 240);

/// The middle and the corners of the map's bottom edge, and then those of its top.
pub fn edge_places(width: i32, height: i32, margin: i32) -> [Rect; 6] {
    let room = MAP_AREA.inflate(-margin, -margin);
    let lefts = [room.center().x - width / 2, room.min.x, room.max.x - width];
    let tops = [room.max.y - height, room.min.y];
    core::array::from_fn(|place| rect(lefts[place % 3], tops[place / 3], width, height))
}
