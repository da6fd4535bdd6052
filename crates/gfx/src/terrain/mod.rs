//! Paints a map, whole or close up.
//!
//! A picture depends on the map, a [`Lens`] and a clock alone, so each frame is painted afresh:
//! `ground`, then `weather`, `towns` and `streaks`. The two scales differ only in their `look`.
//! `wind_lines` joins one layer's winds into lines, and `wind_chart` paints those.

mod ground;
mod lens;
mod look;
mod miniature;
mod streaks;
mod survey;
mod towns;
mod weather;
mod wind_chart;
mod wind_lines;

use rules::{Map, Sky, Spot};

use crate::{Canvas, Ink, MAP_AREA, art, corner_of};
pub use ground::{invert_water, paint_ground};
pub use lens::{Lens, Scale};
pub use miniature::{paint_miniature, paint_thumbnail};
pub use streaks::paint_streaks;
pub use survey::{Architecture, Landscape};
pub use towns::{paint_towns, town_image};
pub use weather::{paint_weather, paint_weather_marks};
pub use wind_lines::WindLines;

/// How much of a map to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Everything, as seen in flight.
    Scenery,
    /// Bare land, sea and high ground, with coasts that keep to the tiles, to go under arrows.
    Bare,
}

/// Paints all of `map` at rest, with towns that keep to their tiles. The scenery lies under `sky`,
/// which need not be the map's own: exports paint it under a clear one, and then add the weather
/// in colour.
pub fn paint(canvas: &mut Canvas, map: &Map, sky: &Sky, style: Style, is_home_map: bool) {
    canvas.within(MAP_AREA, |canvas| {
        if style == Style::Scenery {
            paint_ground(canvas, map, sky, Lens::WHOLE, 0);
            paint_weather(canvas, sky, Lens::WHOLE, 0);
        } else {
            canvas.fill(MAP_AREA, Ink::White);
            invert_water(canvas, map);
            for spot in Spot::all().filter(|&spot| map.tile(spot).is_high_ground()) {
                canvas.image(&art::BARE_HIGH_GROUND, corner_of(spot));
            }
        }
        for (index, town) in map.towns.iter().enumerate() {
            canvas.image(town_image(map, index, is_home_map), corner_of(town.spot));
        }
    });
}
