//! The pictures of weather.

use rules::{Direction, Sky, Spot, Weather};

use super::Lens;
use super::look::{Look, scramble};
use crate::{Canvas, art, corner_of};

/// The frames for which each cell of rain or of a thermal is shown.
const BEAT_FRAMES: usize = 5;

/// Paints the weather as it is seen in flight, at this frame of the `clock`. A storm is one mass,
/// with rain and lightning along its southern edge.
pub fn paint_weather(canvas: &mut Canvas, sky: &Sky, lens: Lens, clock: u32) {
    if sky.is_clear() {
        return;
    }
    let (look, beat) = (Look::of(lens.scale), clock as usize / BEAT_FRAMES);
    let (storms, tile) = (sky.tiles(Weather::Storm), lens.scale.tile());
    let is_fringe =
        |&spot: &Spot| spot.step(Direction::South).is_none_or(|it| !storms.contains(it));
    let fringe = || storms.spots().filter(is_fringe);
    for spot in fringe() {
        let rain = &look.rain[beat % look.rain.len()];
        canvas.image_centred(rain, lens.centre_of(spot) + euclid::vec2(0, tile));
    }
    lens.corners(
        canvas.clip(),
        |x, y| usize::from(Spot::new(x as usize, y as usize).is_some_and(|it| storms.contains(it))),
        |[north_west, north_east, south_west, south_east], at, square| {
            let cell = north_west + 2 * north_east + 4 * south_west + 8 * south_east;
            canvas.image(&look.storm[square][cell], at);
        },
    );
    for spot in fringe().filter(|spot| !scramble(0, spot.x(), spot.y()).is_multiple_of(3)) {
        canvas.image_centred(look.lightning, lens.centre_of(spot) + euclid::vec2(0, tile / 8));
    }
    for spot in sky.tiles(Weather::Thermal).spots() {
        let image = &look.thermal[(beat + spot.x()) % look.thermal.len()];
        canvas.image_centred(image, lens.centre_of(spot));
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

/// The part of a `sheet` that shows `weather`. Clear sky has none.
pub(super) fn art_for<T>(weather: Weather, sheet: &[T; Weather::ALL.len() - 1]) -> Option<&T> {
    sheet.get((weather as usize).checked_sub(1)?)
}
