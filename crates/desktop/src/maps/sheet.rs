//! Lays maps out on a page: one world as its ring, or many as a contact sheet.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use westerlies::draw::Font;
use worldgen::Layer;

use super::ring::{Ground, Ring};
use super::{atlas, game_art, name_tags};
use crate::picture::{Colour, Picture};

/// The page behind the maps.
pub const PAPER: Colour = Colour(0xf4_f1e8);
/// Headings and captions.
pub const INK: Colour = Colour(0x32_2f27);
/// Their second halves.
pub const FAINT_INK: Colour = Colour(0x85_7f70);
/// Pixels round the page and between maps.
pub const MARGIN: usize = 12;
/// The height of a line of [`Font::Body`] with some air.
pub const CAPTION_HEIGHT: usize = 24;

/// The largest picture that viewers can be relied on to open.
const MOST_PIXELS: usize = 64_000_000;
/// A sheet of more flight maps than this shows them at half size.
const MOST_FULL_SIZE_MAPS: usize = 48;
/// The side that terrain is enlarged towards when it is alone, in a ring, and on a sheet.
const TERRAIN_SIDES: [usize; 3] = [1024, 480, 240];
const MOST_COLUMNS_IN_A_RING: usize = 4;

/// The picture of the worlds of `seeds`, which `generate` makes.
pub fn picture(
    seeds: RangeInclusive<u32>,
    winds: Option<Layer>,
    mut generate: impl FnMut(u32) -> Result<Ring>,
) -> Result<Picture> {
    let count = (seeds.end() - seeds.start()) as usize + 1;
    let first = generate(*seeds.start())?;
    if count == 1 {
        return Ok(ring_picture(&first, winds));
    }
    // Arrows cannot be read at half size.
    let is_small = winds.is_none() && count * first.grounds.len() > MOST_FULL_SIZE_MAPS;
    let strip = |ring: &Ring| {
        let plates = plates(ring, winds, TERRAIN_SIDES[2], is_small);
        let mut strip = arrange(ring, &plates, plates.len(), CAPTION_HEIGHT);
        let heading = format!("Seed {}", ring.seed);
        strip.write(Font::Body, &heading, (0, 0), strip.width(), INK);
        strip
    };

    // Every world of a scenario takes the same room.
    let first_strip = strip(&first);
    let (width, height) = (first_strip.width() + 2 * MARGIN, first_strip.height());
    let most = MOST_PIXELS / (width * height);
    ensure!(
        count <= most,
        "a picture of {count} worlds would be too large; use a --count of at most {most}, or \
         --format json"
    );
    let columns = ((count * height * 3 / 2 / width).isqrt()).clamp(1, count);
    let top = 2 * MARGIN + CAPTION_HEIGHT + MARGIN;
    let page_height = top + count.div_ceil(columns) * height + MARGIN;
    let mut page = Picture::filled(columns * width, page_height, PAPER);
    let subtitle = format!("seeds {} to {}", seeds.start(), seeds.end());
    write_title(&mut page, &first, &subtitle, winds);
    page.paste(&first_strip, MARGIN, top);
    for (index, seed) in seeds.enumerate().skip(1) {
        let (left, top) = (index % columns * width, top + index / columns * height);
        page.paste(&strip(&generate(seed)?), MARGIN + left, top);
    }
    Ok(page)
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

/// Writes `strong` and then `faint`. If they do not fit, neither takes all the room.
pub fn write_pair(
    page: &mut Picture,
    font: Font,
    [strong, faint]: [&str; 2],
    (left, top): (usize, usize),
    room: usize,
) {
    let gap = if strong.is_empty() { 0 } else { MARGIN * 2 / 3 };
    let kept_back = (font.width(faint) as usize + gap).min(room / 2);
    let middle = page.write(font, strong, (left, top), room - kept_back, INK) + gap;
    let room = (left + room).saturating_sub(middle);
    page.write(font, faint, (middle, top), room, FAINT_INK);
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
