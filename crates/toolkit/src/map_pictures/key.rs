//! The key at the foot of a page, which says what the colours on its maps mean.

use gfx::Font;
use rules::Weather;

use super::outpost_art;
use super::page::{INK, MARGIN, PAPER};
use super::tiles::TILE;
use super::weather_art::{self, Look};
use crate::picture::Picture;
use crate::ring::Ring;

/// What a page has that needs explaining.
#[derive(Clone, Copy, Default)]
pub struct Key {
    has_weather: bool,
    has_outposts: bool,
}

impl Key {
    /// This key, and whatever `ring` adds to it.
    pub fn with(self, ring: &Ring) -> Self {
        Self {
            has_weather: self.has_weather || ring.has_weather(),
            has_outposts: self.has_outposts || ring.has_outposts(),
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
        if entries.is_empty() {
            return page;
        }
        let (mut left, top) = (MARGIN, page.height());
        let mut longer = Picture::filled(page.width(), top + TILE + MARGIN, PAPER);
        longer.paste(&page, 0, 0);
        for (name, sample) in entries {
            longer.paste(&sample, left, top);
            let corner = (left + TILE + MARGIN / 2, top);
            left = longer.write(Font::Small, name, corner, page.width(), INK) + MARGIN;
        }
        longer
    }
}
