//! What is laid over both the map and the chart: routes, and the marks along them.

pub mod drop;
pub mod front;
pub mod ghost;
pub mod notes;
pub mod route;

use gfx::Rect;

/// The pixels that two areas share.
pub fn overlap(one: Rect, other: Rect) -> i32 {
    one.intersection(&other).map_or(0, |common| common.area())
}

/// The square that reaches so far each way from `centre`.
pub fn around(centre: gfx::Point, reach: i32) -> Rect {
    Rect::new(centre, centre).inflate(reach, reach)
}
