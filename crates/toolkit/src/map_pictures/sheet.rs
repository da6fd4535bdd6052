//! A page of maps: one world as its ring, or many as a contact sheet.

use std::fmt;

use gfx::Font;
use rules::Layer;

use super::key::Key;
use super::layout::{Drawing, Layout, Writer, writer};
use super::page::{CAPTION_HEIGHT, MARGIN, PAPER};
use super::terrain::{Legend, MOST_PIXELS, TerrainStyle, TooLarge, atlas};
use super::weather_art::Look;
use crate::picture::Picture;
use crate::ring::{Ring, RingMap};

/// A sheet of more flight maps than this shows them at half size.
const MOST_FULL_SIZE_MAPS: usize = 48;
const MOST_COLUMNS_IN_A_RING: usize = 4;
/// The top of a contact sheet's first row, under its title.
const SHEET_TOP: usize = 3 * MARGIN + CAPTION_HEIGHT;
/// Pixels to the em in the key to terrain.
const LEGEND_LETTERS: f32 = 17.0;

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
