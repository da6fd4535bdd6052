//! Lays maps out on a page: one world as its ring, or many as a contact sheet.

use std::fmt;

use gfx::Font;
use rules::{Layer, Way};

use super::key::Key;
use super::page::{CAPTION_HEIGHT, INK, MARGIN, PAPER, write_pair};
use super::weather_art::Look;
use super::{colour_terrain, fork_art, game_art, name_tags};
use crate::picture::Picture;
use crate::ring::{Ring, RingMap};

/// The largest picture that viewers can be relied on to open.
const MOST_PIXELS: usize = 64_000_000;
/// A sheet of more flight maps than this shows them at half size.
const MOST_FULL_SIZE_MAPS: usize = 48;
// Terrain is enlarged to at most this many pixels a side.
const TERRAIN_SIDE_ALONE: usize = 1024;
const TERRAIN_SIDE_IN_A_RING: usize = 480;
const TERRAIN_SIDE_ON_A_SHEET: usize = 240;
const MOST_COLUMNS_IN_A_RING: usize = 4;
/// The top of a contact sheet's first row, under its title.
const SHEET_TOP: usize = 3 * MARGIN + CAPTION_HEIGHT;

/// A page of one scenario's worlds, for consecutive seeds. Each world is a strip of maps.
pub struct ContactSheet {
    /// The scenario's name, and its seeds.
    title: [String; 2],
    count: usize,
    winds: Option<Layer>,
    is_small: bool,
    key: Key,
    /// The room that each world gets, which is what the largest needs.
    cell: (usize, usize),
    strips: Vec<Picture>,
}

/// A contact sheet would be too large for viewers to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyWorlds {
    /// How many worlds of this scenario fit.
    pub most: usize,
}

/// One world, with its names. A single map of bare terrain fills the picture by itself.
pub fn ring_picture(ring: &Ring, winds: Option<Layer>) -> Picture {
    if let [map @ RingMap { flight_map: None, .. }] = &ring.maps[..] {
        return colour_terrain::picture(map, TERRAIN_SIDE_ALONE);
    }
    let mut pictures = draw_maps(ring, winds, TERRAIN_SIDE_IN_A_RING, false);
    for (picture, map) in pictures.iter_mut().zip(&ring.maps) {
        // Names would hide the winds that lead into the towns.
        if map.flight_map.is_some() && winds.is_none() {
            name_tags::draw(picture, map);
        }
    }
    let rows = pictures.len().div_ceil(MOST_COLUMNS_IN_A_RING);
    let columns = if pictures.len() == 4 { 2 } else { pictures.len().div_ceil(rows) };
    let grid = arrange(ring, &pictures, columns, 0);
    let top = 2 * MARGIN + CAPTION_HEIGHT;
    let mut page = Picture::filled(grid.width() + 2 * MARGIN, top + grid.height(), PAPER);
    page.paste(&grid, MARGIN, top);
    let subtitle = match ring.world.as_ref().filter(|world| world.rules.is_round) {
        Some(world) => format!("seed {}, licence {}", ring.seed, world.licence.number()),
        None => format!("seed {}", ring.seed),
    };
    write_title(&mut page, &ring.scenario_name, &subtitle, winds);
    Key::default().with(ring).add_to(page, Look::beside(winds))
}

impl ContactSheet {
    /// Starts a sheet for `count` worlds, and draws the first of them.
    pub fn new(first: &Ring, count: u32, winds: Option<Layer>) -> Result<Self, TooManyWorlds> {
        let count = count.max(1) as usize;
        // Arrows cannot be read at half size.
        let is_small =
            winds.is_none() && count.saturating_mul(first.maps.len()) > MOST_FULL_SIZE_MAPS;
        let last_seed = first.seed.saturating_add(count as u32 - 1);
        let title = [first.scenario_name.clone(), format!("seeds {} to {last_seed}", first.seed)];
        let mut sheet = Self {
            title,
            count,
            winds,
            is_small,
            key: Key::default(),
            cell: (0, 0),
            strips: Vec::new(),
        };
        sheet.add(first)?;
        Ok(sheet)
    }

    /// Draws the next seed's world, which may need more room than the earlier ones.
    pub fn add(&mut self, ring: &Ring) -> Result<(), TooManyWorlds> {
        let strip = strip(ring, self.winds, self.is_small);
        let width = self.cell.0.max(strip.width() + 2 * MARGIN);
        let height = self.cell.1.max(strip.height());
        let most = MOST_PIXELS / (width * height);
        if self.count > most {
            return Err(TooManyWorlds { most });
        }
        self.cell = (width, height);
        self.key = self.key.with(ring);
        self.strips.push(strip);
        Ok(())
    }

    /// The finished page.
    pub fn finish(self) -> Picture {
        let ((width, height), count) = (self.cell, self.strips.len());
        let columns = ((count * height * 3 / 2 / width).isqrt()).clamp(1, count);
        let page_height = SHEET_TOP + count.div_ceil(columns) * height + MARGIN;
        let mut page = Picture::filled(columns * width, page_height, PAPER);
        write_title(&mut page, &self.title[0], &self.title[1], self.winds);
        for (index, strip) in self.strips.iter().enumerate() {
            let (column, row) = (index % columns, index / columns);
            page.paste(strip, MARGIN + column * width, SHEET_TOP + row * height);
        }
        self.key.add_to(page, Look::beside(self.winds))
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
    let pictures = draw_maps(ring, winds, TERRAIN_SIDE_ON_A_SHEET, is_small);
    let mut strip = arrange(ring, &pictures, pictures.len(), CAPTION_HEIGHT);
    strip.write(Font::Body, &format!("Seed {}", ring.seed), (0, 0), strip.width(), INK);
    strip
}

fn write_title(page: &mut Picture, title: &str, subtitle: &str, winds: Option<Layer>) {
    let winds = winds.map_or(String::new(), |layer| format!(", {layer:?} wind"));
    let (subtitle, room) = (format!("{subtitle}{winds}"), page.width() - 2 * MARGIN);
    let words = [title, &subtitle];
    let fits = Font::Large.width(&words.join("  ")) as usize <= room;
    let font = if fits { Font::Large } else { Font::Small };
    write_pair(page, font, words, (MARGIN, MARGIN), room);
}

fn draw_maps(
    ring: &Ring,
    winds: Option<Layer>,
    terrain_side: usize,
    is_small: bool,
) -> Vec<Picture> {
    let picture = |(index, map): (usize, &RingMap)| {
        let (Some(world), Some(flight_map)) = (&ring.world, &map.flight_map) else {
            return colour_terrain::picture(map, terrain_side);
        };
        let mut picture = game_art::picture(flight_map, index == 0, winds);
        fork_art::draw(&mut picture, world, index);
        if is_small { picture.shrunk(2) } else { picture }
    };
    ring.maps.iter().enumerate().map(picture).collect()
}

/// Each map's column, and how many half rows it is from the top. A ring with forks is laid out as it
/// is flown, with each northern way over its southern. Any other fills rows of so many `columns`.
fn places(ring: &Ring, columns: usize) -> Vec<(usize, usize)> {
    if ring.maps.iter().all(|map| map.way.is_none()) {
        return (0..ring.maps.len()).map(|index| (index % columns, index / columns * 2)).collect();
    }
    let place = |column: &mut usize, map: &RingMap| {
        let place = (*column, map.way.map_or(1, |way| 2 * way as usize));
        *column += usize::from(map.way != Some(Way::North));
        Some(place)
    };
    ring.maps.iter().scan(0, place).collect()
}

/// The pictures in their [`places`] below `top`, each with its caption under it.
fn arrange(ring: &Ring, pictures: &[Picture], columns: usize, top: usize) -> Picture {
    /// Even a map one tile wide needs room for its caption.
    const NARROWEST: usize = 160;
    const TERMS_HEIGHT: usize = 18;
    let largest = |side: fn(&Picture) -> usize| pictures.iter().map(side).max().unwrap_or(0);
    let width = largest(Picture::width).max(NARROWEST);
    let round = ring.world.as_ref().filter(|world| world.rules.is_round && width > NARROWEST);
    let captions = CAPTION_HEIGHT + round.map_or(0, |_| TERMS_HEIGHT);
    let cell_height = largest(Picture::height) + captions + MARGIN / 2;
    let corners =
        Vec::from_iter(places(ring, columns).into_iter().map(|(column, half_rows)| {
            (column * (width + MARGIN), top + half_rows * cell_height / 2)
        }));
    let furthest =
        |along: fn(&(usize, usize)) -> usize| corners.iter().map(along).max().unwrap_or(0);
    let mut page =
        Picture::filled(furthest(|it| it.0) + width, furthest(|it| it.1) + cell_height, PAPER);
    for (index, (picture, map)) in pictures.iter().zip(&ring.maps).enumerate() {
        let (left, top) = corners[index];
        page.paste(picture, left, top);
        let size = format!("{}×{}", map.width, map.height);
        let words = match &map.flight_map {
            Some(_) if width == NARROWEST => ["", map.name.as_str()],
            Some(flight_map) => [flight_map.name.as_str(), &map.name],
            None if map.title.is_empty() => [map.name.as_str(), &size],
            None => [map.title.as_str(), &map.name],
        };
        let words = if words[0] == words[1] { [words[0], ""] } else { words };
        let corner = (left, top + picture.height() + 3);
        write_pair(&mut page, Font::Small, words, corner, width);
        if let Some([offered, asked]) = round.map(|world| fork_art::terms(world, index)) {
            let corner = (left, corner.1 + TERMS_HEIGHT);
            write_pair(&mut page, Font::Small, [&offered, &asked], corner, width);
        }
    }
    page
}
