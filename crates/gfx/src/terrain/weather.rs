//! The pictures of weather, which are found by its kind.

use rules::{Sky, Spot, Weather};

use crate::patch::Overlay;
use crate::{Canvas, Point, art, corner_of};

/// Paints the weather over a map as it is seen in flight.
pub fn paint_weather(canvas: &mut Canvas, sky: &Sky) {
    for spot in Spot::all() {
        paint_weather_tile(canvas, sky.at(spot), corner_of(spot), spot.x());
    }
}

/// Frames each tile of a map that has weather, and leaves its middle clear for an arrow.
pub fn paint_weather_marks(canvas: &mut Canvas, sky: &Sky) {
    for spot in Spot::all() {
        if let Some(mark) = art_for(sky.at(spot), &art::WEATHER_MARK) {
            canvas.image(mark, corner_of(spot));
        }
    }
}

/// Paints one tile of `weather` with its corner `at` any pixel. It moves with `phase`.
pub fn paint_weather_tile(canvas: &mut Canvas, weather: Weather, at: Point, phase: usize) {
    if let Some(frames) = art_for(weather, &art::WEATHER) {
        frames[phase % frames.len()].draw(canvas, at);
    }
}

/// What lies over `spot` in flight, if it has weather.
pub(super) fn over(sky: &Sky, spot: Spot, phase: u32) -> Option<&'static Overlay> {
    let frames = art_for(sky.at(spot), &art::WEATHER)?;
    Some(&frames[(phase as usize % frames.len() + spot.x()) % frames.len()])
}

/// The part of a `sheet` that shows `weather`. Clear sky has none.
pub(super) fn art_for<T>(weather: Weather, sheet: &[T; Weather::ALL.len() - 1]) -> Option<&T> {
    sheet.get((weather as usize).checked_sub(1)?)
}
