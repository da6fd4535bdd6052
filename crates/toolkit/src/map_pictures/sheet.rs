//! Lays maps out on a page: one world as its ring, or many as a contact sheet.

use std::fmt;

use westerlies::draw::Font;
use worldgen::Layer;

use super::page::{CAPTION_HEIGHT, INK, MARGIN, PAPER, write_pair};
use super::{atlas, game_art, name_tags};
use crate::picture::Picture;
use crate::ring::{Ground, Ring};

/// The largest picture that viewers can be relied on to open.
const MOST_PIXELS: usize = 64_000_000;
/// A sheet of more flight maps than this shows them at half size.
const MOST_FULL_SIZE_MAPS: usize = 48;
/// The side that terrain is enlarged towards when it is alone, in a ring, and on a sheet.
const TERRAIN_SIDES: [usize; 3] = [1024, 480, 240];
const MOST_COLUMNS_IN_A_RING: usize = 4;
/// The top of a contact sheet's first row, under its title.
const SHEET_TOP: usize = 3 * MARGIN + CAPTION_HEIGHT;

/// A page of one scenario's worlds, for consecutive seeds. Each world is a strip of maps.
pub struct ContactSheet {
    page: Picture,
    winds: Option<Layer>,
    is_small: bool,
    /// The room that each world takes, which is the same for all worlds of a scenario.
    cell: (usize, usize),
    worlds_drawn: usize,
}

/// A contact sheet would be too large for viewers to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooManyWorlds {
    /// How many worlds of this scenario fit.
    pub most: usize,
}

/// One world, with its names. A single map of bare terrain fills the picture by itself.
pub fn ring_picture(ring: &Ring, winds: Option<Layer>) -> Picture {
    if let [ground @ Ground { flight: None, .. }] = &ring.grounds[..] {
        return atlas::picture(ground, TERRAIN_SIDES[0]);
    }
    let mut plates = plates(ring, winds, TERRAIN_SIDES[1], false);
    for (plate, ground) in plates.iter_mut().zip(&ring.grounds) {
        // Names would hide the very winds that lead into the towns.
        if let (Some(map), None) = (&ground.flight, winds) {
            name_tags::draw(plate, map);
        }
    }
    let rows = plates.len().div_ceil(MOST_COLUMNS_IN_A_RING);
    let columns = if plates.len() == 4 { 2 } else { plates.len().div_ceil(rows) };
    let maps = arrange(ring, &plates, columns, 0);
    let top = 2 * MARGIN + CAPTION_HEIGHT;
    let mut page = Picture::filled(maps.width() + 2 * MARGIN, top + maps.height(), PAPER);
    page.paste(&maps, MARGIN, top);
    write_title(&mut page, ring, &format!("seed {}", ring.seed), winds);
    page
}

impl ContactSheet {
    /// Starts a sheet with room for `count` worlds, and draws the first of them.
    pub fn new(first: &Ring, count: u32, winds: Option<Layer>) -> Result<Self, TooManyWorlds> {
        let count = count.max(1) as usize;
        // Arrows cannot be read at half size.
        let is_small =
            winds.is_none() && count.saturating_mul(first.grounds.len()) > MOST_FULL_SIZE_MAPS;
        let first_strip = strip(first, winds, is_small);
        let (width, height) = (first_strip.width() + 2 * MARGIN, first_strip.height());
        let most = MOST_PIXELS / (width * height);
        if count > most {
            return Err(TooManyWorlds { most });
        }
        let columns = ((count * height * 3 / 2 / width).isqrt()).clamp(1, count);
        let page_height = SHEET_TOP + count.div_ceil(columns) * height + MARGIN;
        let mut page = Picture::filled(columns * width, page_height, PAPER);
        let last_seed = first.seed.saturating_add(count as u32 - 1);
        write_title(&mut page, first, &format!("seeds {} to {last_seed}", first.seed), winds);
        page.paste(&first_strip, MARGIN, SHEET_TOP);
        Ok(Self { page, winds, is_small, cell: (width, height), worlds_drawn: 1 })
    }

    /// Draws the next seed's world.
    pub fn add(&mut self, ring: &Ring) {
        let (width, height) = self.cell;
        let columns = self.page.width() / width;
        let (column, row) = (self.worlds_drawn % columns, self.worlds_drawn / columns);
        let strip = strip(ring, self.winds, self.is_small);
        self.page.paste(&strip, MARGIN + column * width, SHEET_TOP + row * height);
        self.worlds_drawn += 1;
    }

    /// The finished page.
    pub fn finish(self) -> Picture {
        self.page
    }
}

impl fmt::Display for TooManyWorlds {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a picture has room for at most {} of these worlds", self.most)
    }
}

impl std::error::Error for TooManyWorlds {}

/// One world's maps in a row, under its seed.
fn strip(ring: &Ring, winds: Option<Layer>, is_small: bool) -> Picture {
    let plates = plates(ring, winds, TERRAIN_SIDES[2], is_small);
    let mut strip = arrange(ring, &plates, plates.len(), CAPTION_HEIGHT);
    strip.write(Font::Body, &format!("Seed {}", ring.seed), (0, 0), strip.width(), INK);
    strip
}

fn write_title(page: &mut Picture, ring: &Ring, subtitle: &str, winds: Option<Layer>) {
    let winds = winds.map_or(String::new(), |layer| format!(", {layer:?} wind"));
    let (subtitle, room) = (format!("{subtitle}{winds}"), page.width() - 2 * MARGIN);
    let words = [ring.scenario_name.as_str(), &subtitle];
    let fits = Font::Large.width(&words.join("  ")) as usize <= room;
    let font = if fits { Font::Large } else { Font::Small };
    write_pair(page, font, words, (MARGIN, MARGIN), room);
}

fn plates(ring: &Ring, winds: Option<Layer>, terrain_side: usize, is_small: bool) -> Vec<Picture> {
    let plate = |(index, ground): (usize, &Ground)| match &ground.flight {
        None => atlas::picture(ground, terrain_side),
        Some(map) if is_small => game_art::picture(map, index == 0, None).shrunk(2),
        Some(map) => game_art::picture(map, index == 0, winds),
    };
    ring.grounds.iter().enumerate().map(plate).collect()
}

/// The plates in rows below `top`, each with its caption under it.
fn arrange(ring: &Ring, plates: &[Picture], columns: usize, top: usize) -> Picture {
    /// Even a map one tile wide needs room for its caption.
    const NARROWEST: usize = 160;
    let largest = |side: fn(&Picture) -> usize| plates.iter().map(side).max().unwrap_or(0);
    let width = largest(Picture::width).max(NARROWEST);
    let cell_height = largest(Picture::height) + CAPTION_HEIGHT + MARGIN / 2;
    let mut page = Picture::filled(
        columns * (width + MARGIN) - MARGIN,
        top + plates.len().div_ceil(columns) * cell_height,
        PAPER,
    );
    for (index, (plate, ground)) in plates.iter().zip(&ring.grounds).enumerate() {
        let left = index % columns * (width + MARGIN);
        let top = top + index / columns * cell_height;
        page.paste(plate, left, top);
        let size = format!("{}×{}", ground.width, ground.height);
        let words = match &ground.flight {
            Some(_) if width == NARROWEST => ["", ground.name.as_str()],
            Some(map) => [map.name.as_str(), &ground.name],
            None => [ground.name.as_str(), &size],
        };
        let corner = (left, top + plate.height() + 3);
        write_pair(&mut page, Font::Small, words, corner, width);
    }
    page
}
