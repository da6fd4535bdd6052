//! Lays maps out on a page: one world as its ring, or many as a contact sheet.

use std::fmt;

use gfx::Font;
use rules::{FullWorld, Layer, Way};

use super::key::Key;
use super::page::{CAPTION_HEIGHT, MARGIN, PAPER, write_pair, write_serif_pair};
use super::terrain::{Legend, MOST_PIXELS, Plate, TerrainStyle, TooLarge, atlas};
use super::tiles::TILE;
use super::weather_art::Look;
use super::{fork_art, game_art, name_tags};
use crate::picture::Picture;
use crate::ring::{Ring, RingMap};

/// A sheet of more flight maps than this shows them at half size.
const MOST_FULL_SIZE_MAPS: usize = 48;
// Terrain is enlarged to at most this many pixels a side.
const TERRAIN_SIDE_IN_A_RING: usize = 480;
const TERRAIN_SIDE_ON_A_SHEET: usize = 240;
const MOST_COLUMNS_IN_A_RING: usize = 4;
/// The top of a contact sheet's first row, under its title.
const SHEET_TOP: usize = 3 * MARGIN + CAPTION_HEIGHT;
/// Pixels to the em in the key to terrain.
const LEGEND_LETTERS: f32 = 17.0;
/// Even a map one tile wide needs room for its caption.
const NARROWEST: usize = 160;
const TERMS_HEIGHT: usize = 18;

/// A way of writing a heading or a caption.
type Writer = fn(&mut Picture, Font, [&str; 2], (usize, usize), usize);

/// A page of one scenario's worlds, for consecutive seeds. Each world is a strip of maps.
pub struct ContactSheet {
    /// The scenario's name, and its seeds.
    title: [String; 2],
    count: usize,
    drawing: Drawing,
    write: Writer,
    key: Key,
    legend: Legend,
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

/// How a page's maps are drawn.
#[derive(Clone, Copy)]
struct Drawing {
    winds: Option<Layer>,
    style: TerrainStyle,
    /// Whether they are on a contact sheet, and if so whether flight maps are at half size.
    is_on_sheet: bool,
    is_small: bool,
}

/// Where a ring's maps and their captions go.
struct Layout {
    corners: Vec<(usize, usize)>,
    /// The width of the room that each map gets.
    width: usize,
    size: (usize, usize),
}

/// One world, with its names. Terrain is drawn in `style`, and a single map of it as a page of an
/// atlas.
pub fn ring_picture(
    ring: &Ring,
    winds: Option<Layer>,
    style: TerrainStyle,
) -> Result<Picture, TooLarge> {
    if let [map @ RingMap { flight_map: None, .. }] = &ring.maps[..] {
        return atlas::picture(ring, map, style);
    }
    let drawing = Drawing { winds, style, is_on_sheet: false, is_small: false };
    let count = ring.maps.len();
    let rows = count.div_ceil(MOST_COLUMNS_IN_A_RING);
    let columns = if count == 4 { 2 } else { count.div_ceil(rows) };
    let layout = Layout::new(ring, drawing, columns, 0)?;
    let (width, top) = (layout.size.0 + 2 * MARGIN, 2 * MARGIN + CAPTION_HEIGHT);
    let mut legend = Legend::default();
    legend.add(ring, style.has_grid);
    let height = top + layout.size.1 + legend_room(&legend, width);
    TooLarge::check((width, height))?;

    let mut page = Picture::filled(width, height, PAPER);
    page.paste(&layout.picture(ring, drawing)?, MARGIN, top);
    let subtitle = match ring.world.as_ref().filter(|world| world.rules.is_round) {
        Some(world) => format!("seed {}, licence {}", ring.seed, world.licence.number()),
        None => format!("seed {}", ring.seed),
    };
    write_title(&mut page, writer(ring), [&ring.scenario_name, &subtitle], winds);
    draw_legend(&mut page, &legend);
    Ok(Key::default().with(ring).add_to(page, Look::beside(winds)))
}

impl ContactSheet {
    /// Starts a sheet for `count` worlds, and draws the first of them. Terrain is drawn in `style`.
    pub fn new(
        first: &Ring,
        count: u32,
        winds: Option<Layer>,
        style: TerrainStyle,
    ) -> Result<Self, TooManyWorlds> {
        let count = count.max(1) as usize;
        // Arrows cannot be read at half size.
        let is_small =
            winds.is_none() && count.saturating_mul(first.maps.len()) > MOST_FULL_SIZE_MAPS;
        let last_seed = first.seed.saturating_add(count as u32 - 1);
        let title = [first.scenario_name.clone(), format!("seeds {} to {last_seed}", first.seed)];
        let mut sheet = Self {
            title,
            count,
            drawing: Drawing { winds, style, is_on_sheet: true, is_small },
            write: writer(first),
            key: Key::default(),
            legend: Legend::default(),
            cell: (0, 0),
            strips: Vec::new(),
        };
        sheet.add(first)?;
        Ok(sheet)
    }

    /// Draws the next seed's world in a row under its seed. It may need more room than the
    /// earlier ones.
    pub fn add(&mut self, ring: &Ring) -> Result<(), TooManyWorlds> {
        let none_fit = |_| TooManyWorlds { most: 0 };
        let layout =
            Layout::new(ring, self.drawing, ring.maps.len(), CAPTION_HEIGHT).map_err(none_fit)?;
        let width = self.cell.0.max(layout.size.0 + 2 * MARGIN);
        let height = self.cell.1.max(layout.size.1);
        let most = MOST_PIXELS / width / height;
        if self.count > most {
            return Err(TooManyWorlds { most });
        }
        let mut strip = layout.picture(ring, self.drawing).map_err(none_fit)?;
        let seed = format!("Seed {}", ring.seed);
        (self.write)(&mut strip, Font::Body, [&seed, ""], (0, 0), layout.size.0 + MARGIN);
        self.cell = (width, height);
        self.key = self.key.with(ring);
        self.legend.add(ring, self.drawing.style.has_grid);
        self.strips.push(strip);
        Ok(())
    }

    /// The finished page.
    pub fn finish(self) -> Picture {
        let ((width, height), count) = (self.cell, self.strips.len());
        // Blank places in the last row must not take the page past the limit.
        let fits =
            |&columns: &usize| count.next_multiple_of(columns) * width * height <= MOST_PIXELS;
        let widest = ((count * height * 3 / 2 / width).isqrt()).clamp(1, count);
        let columns = (1..=widest).rev().find(fits).unwrap_or(1);
        let foot = MARGIN + legend_room(&self.legend, columns * width);
        let page_height = SHEET_TOP + count.div_ceil(columns) * height + foot;
        let mut page = Picture::filled(columns * width, page_height, PAPER);
        write_title(&mut page, self.write, [&self.title[0], &self.title[1]], self.drawing.winds);
        for (index, strip) in self.strips.iter().enumerate() {
            let (column, row) = (index % columns, index / columns);
            page.paste(strip, MARGIN + column * width, SHEET_TOP + row * height);
        }
        draw_legend(&mut page, &self.legend);
        self.key.add_to(page, Look::beside(self.drawing.winds))
    }
}

impl fmt::Display for TooManyWorlds {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a picture has room for at most {} of these worlds", self.most)
    }
}

impl std::error::Error for TooManyWorlds {}

impl Drawing {
    fn plate(self, map: &RingMap) -> Result<Plate, TooLarge> {
        let in_a_ring = TERRAIN_SIDE_IN_A_RING.max(2 * map.width.max(map.height));
        let side = if self.is_on_sheet { TERRAIN_SIDE_ON_A_SHEET } else { in_a_ring };
        Plate::new((map.width, map.height), self.style, side)
    }

    /// The size of a map's [`Self::picture`].
    fn size(self, map: &RingMap) -> Result<(usize, usize), TooLarge> {
        if map.flight_map.is_none() {
            return Ok(self.plate(map)?.size());
        }
        let scale = if self.is_small { TILE / 2 } else { TILE };
        Ok((map.width * scale, map.height * scale))
    }

    fn picture(self, ring: &Ring, index: usize) -> Result<Picture, TooLarge> {
        let map = &ring.maps[index];
        let (Some(world), Some(flight_map)) = (&ring.world, &map.flight_map) else {
            let is_named = !self.is_on_sheet || self.style.scale.is_some();
            return Ok(self.plate(map)?.picture(map, is_named));
        };
        let mut picture =
            game_art::picture(flight_map, &game_art::own_tiles(map), index == 0, self.winds);
        fork_art::draw(&mut picture, world, index);
        // Names would hide the winds that lead into the towns.
        if !self.is_on_sheet && self.winds.is_none() {
            name_tags::draw(&mut picture, map);
        }
        Ok(if self.is_small { picture.shrunk(2) } else { picture })
    }
}

impl Layout {
    /// The maps in their [`places`] below `top`, each with room for its caption under it.
    fn new(ring: &Ring, drawing: Drawing, columns: usize, top: usize) -> Result<Self, TooLarge> {
        let (mut width, mut height) = (NARROWEST, 0);
        for map in &ring.maps {
            let size = drawing.size(map)?;
            (width, height) = (width.max(size.0), height.max(size.1));
        }
        let captions = CAPTION_HEIGHT + round(ring, width).map_or(0, |_| TERMS_HEIGHT);
        let cell_height = height + captions + MARGIN / 2;
        let corners =
            Vec::from_iter(places(ring, columns).into_iter().map(|(column, half_rows)| {
                (column * (width + MARGIN), top + half_rows * cell_height / 2)
            }));
        let furthest =
            |along: fn(&(usize, usize)) -> usize| corners.iter().map(along).max().unwrap_or(0);
        let size = (furthest(|it| it.0) + width, furthest(|it| it.1) + cell_height);
        Ok(Self { corners, width, size })
    }

    fn picture(&self, ring: &Ring, drawing: Drawing) -> Result<Picture, TooLarge> {
        let (mut page, width) = (Picture::filled(self.size.0, self.size.1, PAPER), self.width);
        for (index, (map, &(left, top))) in ring.maps.iter().zip(&self.corners).enumerate() {
            let picture = drawing.picture(ring, index)?;
            page.paste(&picture, left, top);
            let size = format!("{}×{}", map.width, map.height);
            let words = match &map.flight_map {
                Some(_) if width == NARROWEST => ["", map.name.as_str()],
                Some(flight_map) => [flight_map.name.as_str(), &map.name],
                None if map.title.is_empty() => [map.name.as_str(), &size],
                None => [map.title.as_str(), &map.name],
            };
            let words = if words[0] == words[1] { [words[0], ""] } else { words };
            let corner = (left, top + picture.height() + 3);
            writer(ring)(&mut page, Font::Small, words, corner, width);
            if let Some([offered, asked]) = round(ring, width).map(|it| fork_art::terms(it, index))
            {
                let corner = (left, corner.1 + TERMS_HEIGHT);
                write_pair(&mut page, Font::Small, [&offered, &asked], corner, width);
            }
        }
        Ok(page)
    }
}

/// The world, if it is a round and its maps' `width` leaves room for their terms.
fn round(ring: &Ring, width: usize) -> Option<&FullWorld> {
    ring.world.as_deref().filter(|world| world.rules.is_round && width > NARROWEST)
}

/// Flight maps are captioned in the game's typeface, and terrain in the serif.
fn writer(ring: &Ring) -> Writer {
    if ring.world.is_some() { write_pair } else { write_serif_pair }
}

fn write_title(
    page: &mut Picture,
    write: Writer,
    [title, subtitle]: [&str; 2],
    winds: Option<Layer>,
) {
    let winds = winds.map_or(String::new(), |layer| format!(", {layer:?} wind"));
    let (subtitle, room) = (format!("{subtitle}{winds}"), page.width() - 2 * MARGIN);
    let words = [title, &subtitle];
    let fits = Font::Large.width(&words.join("  ")) as usize <= room;
    let font = if fits { Font::Large } else { Font::Small };
    write(page, font, words, (MARGIN, MARGIN), room);
}

/// The height that `legend` needs at the foot of a page `width` wide.
fn legend_room(legend: &Legend, width: usize) -> usize {
    match legend.height(width - 2 * MARGIN, LEGEND_LETTERS) {
        0 => 0,
        height => height + MARGIN,
    }
}

fn draw_legend(page: &mut Picture, legend: &Legend) {
    let top = page.height() - legend_room(legend, page.width());
    page.paste(&legend.picture(page.width() - 2 * MARGIN, LEGEND_LETTERS), MARGIN, top);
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
