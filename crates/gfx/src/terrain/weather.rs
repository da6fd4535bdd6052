//! Storms and thermals, over a map that has been painted.

use worldgen::{Sky, Spot, Weather};

use super::patch::{Overlay, Patch};
use crate::{Canvas, Image, Point, TILE, point, table};

/// The frames in which a tile's picture comes round.
const PHASES: usize = 4;

/// A row of phases for a storm, and one for a thermal.
static WEATHER: [Overlay; 2 * PHASES] = table!("weather");
static MARK: [Image; 2] = table!("weather-mark");

/// Paints the weather as it is seen in flight, on a map whose corner is `at`. It moves with `phase`.
pub fn paint_weather(canvas: &mut Canvas, sky: &Sky, at: Point, phase: usize) {
    for spot in sky.storms().spots().chain(sky.thermals().spots()) {
        paint_weather_tile(canvas, sky.at(spot), corner(spot, at), phase % PHASES + spot.x());
    }
}

/// Frames each tile that has weather, and leaves its middle clear for an arrow: a storm's frame is
/// square and heavy, and a thermal's is a ring.
pub fn paint_weather_marks(canvas: &mut Canvas, sky: &Sky, at: Point) {
    for (tiles, mark) in [sky.storms(), sky.thermals()].into_iter().zip(&MARK) {
        tiles.spots().for_each(|spot| canvas.image(mark, corner(spot, at)));
    }
}

/// Paints one tile of `weather` with its corner `at` any pixel.
pub fn paint_weather_tile(canvas: &mut Canvas, weather: Weather, at: Point, phase: usize) {
    if let Some(overlay) = picture(weather, phase) {
        overlay.draw(canvas, at);
    }
}

/// What lies over the tile in column `x` of row `y`, if it has weather.
pub(super) fn over(sky: &Sky, x: usize, y: usize, phase: u32) -> Option<&'static Overlay> {
    picture(sky.at(Spot::new(x, y)?), phase as usize % PHASES + x)
}

fn picture(weather: Weather, phase: usize) -> Option<&'static Overlay> {
    let row = match weather {
        Weather::Storm => 0,
        Weather::Thermal => 1,
        _ => return None,
    };
    Some(&WEATHER[row * PHASES + phase % PHASES])
}

fn corner(spot: Spot, map: Point) -> Point {
    point(spot.x() as i32, spot.y() as i32) * TILE + map.to_vector()
}
