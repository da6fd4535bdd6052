//! Places and areas on the screen.

use rules::Spot;

use super::{HEIGHT, WIDTH};

/// A pixel's place, from (0, 0) at the top left.
pub type Point = euclid::default::Point2D<i32>;
/// The pixels from `min` up to but not including `max`.
pub type Rect = euclid::default::Box2D<i32>;

/// The whole screen.
pub const SCREEN: Rect = rect(0, 0, WIDTH as i32, HEIGHT as i32);
/// The part of the screen that shows a map.
pub const MAP_AREA: Rect = rect(0, 0, 320, 240);
/// The side of a tile in pixels, when the whole map is in view.
pub const TILE: i32 = 16;

/// The point (`x`, `y`).
pub const fn point(x: i32, y: i32) -> Point {
    Point::new(x, y)
}

/// The area of this size whose top left pixel is (`x`, `y`).
pub const fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(point(x, y), point(x + width, y + height))
}

/// The point in the middle of a map's tile.
pub const fn centre_of(spot: Spot) -> Point {
    point(spot.x() as i32 * TILE + TILE / 2, spot.y() as i32 * TILE + TILE / 2)
}

/// The top left pixel of a map's tile.
pub const fn corner_of(spot: Spot) -> Point {
    point(spot.x() as i32 * TILE, spot.y() as i32 * TILE)
}
