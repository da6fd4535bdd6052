//! Paints a map: 320x240 at the canvas's corner, with tile (x, y) at (16x, 16y).
//!
//! A tile's picture depends on the map and a phase alone, so any tile can be painted again at any
//! time. `surroundings` finds what a row needs to know of its neighbours, and `tiles` builds each
//! picture from that. `wind_lines` joins one layer's winds into lines, and `wind_chart` paints those.

mod animator;
mod miniature;
mod north_margin;
mod surroundings;
mod tiles;
mod weather;
mod wind_chart;
mod wind_lines;

use rules::{MAP_HEIGHT, MAP_WIDTH, Map, Sky, Spot};

use crate::{Canvas, Image, art, corner_of};
pub use animator::Animator;
pub use miniature::{paint_miniature, paint_thumbnail};
pub use north_margin::NorthMargin;
use surroundings::Surroundings;
pub use weather::{paint_weather, paint_weather_marks, paint_weather_tile};
pub use wind_lines::WindLines;

/// How much of a map to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Everything, as seen in flight.
    Scenery,
    /// Bare land, sea and high ground, with coasts that keep to the tiles, to go under arrows.
    Bare,
}

/// Paints `map` with its towns. The scenery lies under `sky`, which need not be the map's own:
/// exports paint it under a clear one, and then add the weather in colour.
pub fn paint(canvas: &mut Canvas, map: &Map, sky: &Sky, style: Style, is_home_map: bool) {
    for y in 0..MAP_HEIGHT {
        let around = Surroundings::of(map, y);
        for spot in (0..MAP_WIDTH).filter_map(|x| Spot::new(x, y)) {
            let patch = match style {
                Style::Scenery => tiles::scenery(map, sky, &around, spot, 0),
                Style::Bare => tiles::bare(map, &around, spot),
            };
            patch.paint(canvas, spot);
        }
    }
    for (index, town) in map.towns.iter().enumerate() {
        canvas.image(town_image(map, index, is_home_map), corner_of(town.spot));
    }
}

/// The picture that [`paint`] gives to a town. Town 0 of the home map is home.
pub fn town_image(map: &Map, town_index: usize, is_home_map: bool) -> &'static Image {
    art::TOWN.get(town_look(map, town_index, is_home_map)).unwrap_or(&art::HOME)
}

/// A town's picture in flight, which covers its [`town_image`].
pub fn large_town_image(map: &Map, town_index: usize, is_home_map: bool) -> &'static Image {
    &art::TOWN_LARGE[town_look(map, town_index, is_home_map)]
}

/// Which picture a town has. Home's follows all the others.
fn town_look(map: &Map, town_index: usize, is_home_map: bool) -> usize {
    if is_home_map && town_index == 0 {
        return art::TOWN.len();
    }
    (usize::from(map.decoration as u8) + town_index) % art::TOWN.len()
}
