//! Paints a map: 320x240 at the canvas's corner, with tile (x, y) at (16x, 16y).
//!
//! A tile's picture depends on the map and a phase alone, so any tile can be painted again at any
//! time. `surroundings` finds what a row needs to know of its neighbours, and `tiles` builds each
//! picture from that. `streams` joins one layer's winds into lines, and `wind_chart` paints those.

mod hinterland;
mod miniature;
mod patch;
mod streams;
mod surroundings;
mod tiles;
mod weather;
mod wind_chart;

pub use hinterland::Hinterland;
pub use miniature::paint_miniature;
pub use miniature::paint_thumbnail;
pub use streams::Streams;
pub use weather::paint_weather_tile;
pub use weather::{paint_weather, paint_weather_marks};

use super::{Canvas, Image, Rect, TILE, art, point, rect};
use surroundings::Surroundings;
use worldgen::{MAP_HEIGHT, MAP_WIDTH, Map, Sky, Spot};

/// How much of a map to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Everything, as seen in flight.
    Scenery,
    /// Bare land, sea and high ground, with coasts that keep to the tiles, to go under arrows.
    Chart,
}

/// Paints all of one row of tiles, with its towns, and nothing outside it.
pub fn paint_row(canvas: &mut Canvas, map: &Map, row: usize, style: Style, is_home_map: bool) {
    paint_row_under(canvas, (map, None), row, style, is_home_map);
}

fn paint_row_under(
    canvas: &mut Canvas,
    (map, sky): (&Map, Option<&Sky>),
    row: usize,
    style: Style,
    is_home_map: bool,
) {
    if row >= MAP_HEIGHT {
        return;
    }
    let around = Surroundings::of(map, row);
    for x in 0..MAP_WIDTH {
        let mut patch = match style {
            Style::Scenery => tiles::scenery(map, &around, x, row, 0),
            Style::Chart => tiles::chart(map, &around, x, row),
        };
        if let Some(weather) = sky.and_then(|sky| weather::over(sky, x, row, 0)) {
            patch.cover(weather);
        }
        patch.paint(canvas, x, row);
    }
    for (index, town) in map.towns.iter().enumerate() {
        if town.spot.y() == row {
            let at = point(town.spot.x() as i32, row as i32) * TILE;
            canvas.image(town_image(map, index, is_home_map), at);
        }
    }
}

/// Paints every row of a map as it is seen in flight, under its `sky`.
pub fn paint(canvas: &mut Canvas, map: &Map, sky: &Sky, is_home_map: bool) {
    let sky = Some(sky).filter(|sky| !sky.is_clear());
    (0..MAP_HEIGHT)
        .for_each(|row| paint_row_under(canvas, (map, sky), row, Style::Scenery, is_home_map));
}

/// The picture that [`paint_row`] gives to a town. Town 0 of the home map is home.
pub fn town_image(map: &Map, town_index: usize, is_home_map: bool) -> &'static Image {
    art::TOWN.get(town_look(map, town_index, is_home_map)).unwrap_or(&art::HOME)
}

/// The same town's larger picture, which covers the other.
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

/// Keeps a painted map's waves, rivers and lava moving.
pub struct Animator {
    rows: [Surroundings; MAP_HEIGHT],
    sky: Sky,
}

impl Animator {
    /// An animator that moves nothing until it is started.
    pub const fn new() -> Self {
        Self { rows: [Surroundings::EMPTY; MAP_HEIGHT], sky: Sky::CLEAR }
    }

    /// Finds what moves on `map`.
    pub fn start(&mut self, map: &Map) {
        self.rows
            .iter_mut()
            .zip(0..)
            .for_each(|(around, row)| *around = Surroundings::of(map, row));
        self.sky = Sky::CLEAR;
    }

    /// Moves the weather of `sky` too, until it is started again.
    pub fn add_weather(&mut self, sky: &Sky) {
        self.sky.clone_from(sky);
        for spot in sky.storms().spots().chain(sky.thermals().spots()) {
            self.rows[spot.y()].weather |= 1 << spot.x();
        }
    }

    /// Repaints the moving tiles of one row of the map that was given to [`start`](Self::start),
    /// and returns an area that holds them, which is empty if nothing there moves.
    ///
    /// `phase` should rise by one from each visit to a row to the next. [`paint_row`] paints
    /// phase 0.
    pub fn animate_row(&self, canvas: &mut Canvas, map: &Map, row: usize, phase: u32) -> Rect {
        let Some(around) = self.rows.get(row).filter(|around| around.moving | around.weather != 0)
        else {
            return Rect::zero();
        };
        let moving = around.moving | around.weather;
        let mut left = moving;
        while let Some(spot) = Spot::new(left.trailing_zeros() as usize, row) {
            let mut patch = tiles::scenery(map, around, spot.x(), row, phase);
            if around.weather != 0
                && let Some(weather) = weather::over(&self.sky, spot.x(), row, phase)
            {
                patch.cover(weather);
            }
            patch.paint(canvas, spot.x(), row);
            left &= left - 1;
        }
        let (first, last) = (moving.trailing_zeros(), moving.ilog2());
        rect(first as i32, row as i32, (last + 1 - first) as i32, 1) * TILE
    }
}

impl Default for Animator {
    fn default() -> Self {
        Self::new()
    }
}
