//! The key at the foot of a page, which says what the colours on its maps mean.

use gfx::Font;
use rules::Weather;
use worldgen::OwnTile;

use super::page::{INK, MARGIN, PAPER};
use super::tiles::TILE;
use super::weather_art::{self, Look};
use super::{game_art, outpost_art};
use crate::picture::Picture;
use crate::ring::Ring;

/// What a page has that needs explaining.
#[derive(Default)]
pub struct Key {
    has_weather: bool,
    has_outposts: bool,
    /// The scenario's own tiles that are on flight maps.
    own_tiles: Vec<OwnTile>,
}

impl Key {
    /// This key, and whatever `ring` adds to it.
    pub fn with(&self, ring: &Ring) -> Self {
        let flown = ring.maps.iter().filter(|map| map.flight_map.is_some());
        let used = Vec::from_iter(flown.flat_map(game_art::own_tiles).map(|(_, tile)| tile));
        let is_shown = |tile: &&OwnTile| self.own_tiles.contains(*tile) || used.contains(tile);
        Self {
            has_weather: self.has_weather || ring.has_weather(),
            has_outposts: self.has_outposts || ring.has_outposts(),
            own_tiles: ring.own_tiles().iter().filter(is_shown).cloned().collect(),
        }
    }

    /// `page`, lengthened to name each thing beside a tile of it, if there are any.
    pub fn add_to(self, page: Picture, look: Look) -> Picture {
        let weather = Weather::kinds().filter(|_| self.has_weather);
        let mut entries =
            Vec::from_iter(weather.map(|it| (it.name(), weather_art::sample(it, look, PAPER))));
        if self.has_outposts {
            entries.push(("outpost", Picture::filled(TILE, TILE, outpost_art::GREEN)));
        }
        entries.extend(self.own_tiles.iter().map(|it| (&*it.name, game_art::own_tile_picture(it))));
        if entries.is_empty() {
            return page;
        }
        let (mut left, mut top) = (MARGIN, page.height());
        let corners = Vec::from_iter(entries.iter().map(|(name, _)| {
            let width = TILE + MARGIN / 2 + Font::Small.width(name) as usize + MARGIN;
            if left > MARGIN && left + width > page.width() {
                (left, top) = (MARGIN, top + TILE + MARGIN / 2);
            }
            left += width;
            (left - width, top)
        }));
        let mut longer = Picture::filled(page.width(), top + TILE + MARGIN, PAPER);
        longer.paste(&page, 0, 0);
        for ((name, sample), (left, top)) in entries.into_iter().zip(corners) {
            longer.paste(&sample, left, top);
            longer.write(Font::Small, name, (left + TILE + MARGIN / 2, top), page.width(), INK);
        }
        longer
    }
}
