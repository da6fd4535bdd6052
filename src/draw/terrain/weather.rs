//! Storms and thermals, over a map that has been painted.

use worldgen::{Sky, Spot, Weather};

use crate::draw::{Canvas, Image, Point, TILE, point, table};

/// The frames in which a tile's picture comes round.
const PHASES: usize = 4;

/// A row of phases for a storm, and one for a thermal.
static WEATHER: [Image; 2 * PHASES] = table!("weather");
static MARK: [Image; 2] = table!("weather-mark");

/// Paints the weather as it is seen in flight, on a map whose corner is `at`. It moves with `phase`.
pub fn paint_weather(canvas: &mut Canvas, sky: &Sky, at: Point, phase: usize) {
    for spot in sky.storms().spots().chain(sky.thermals().spots()) {
        paint_tile(canvas, sky, spot, at, phase);
    }
}

/// Frames each tile that has weather, and leaves its middle clear for an arrow: a storm's frame is
/// square and heavy, and a thermal's is a ring.
pub fn paint_weather_marks(canvas: &mut Canvas, sky: &Sky, at: Point) {
    for (tiles, mark) in [sky.storms(), sky.thermals()].into_iter().zip(&MARK) {
        tiles.spots().for_each(|spot| canvas.image(mark, corner(spot, at)));
    }
}

pub(super) fn paint_tile(canvas: &mut Canvas, sky: &Sky, spot: Spot, at: Point, phase: usize) {
    let row = match sky.at(spot) {
        Weather::Storm => 0,
        Weather::Thermal => 1,
        _ => return,
    };
    canvas.image(&WEATHER[row * PHASES + (phase + spot.x()) % PHASES], corner(spot, at));
}

fn corner(spot: Spot, map: Point) -> Point {
    point(spot.x() as i32, spot.y() as i32) * TILE + map.to_vector()
}
