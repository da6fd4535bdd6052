//! One map as a page of an atlas: its title, a frame with numbers, a key and a scale.

use super::field::Size;
use super::ground::Ground;
use super::legend::Legend;
use super::rulers::Rulers;
use super::style::{TerrainStyle, TooLarge};
use super::{board, compass, scenery, towns};
use crate::map_pictures::page::{FAINT_INK, INK, PAPER};
use crate::picture::{Picture, Serif};
use crate::ring::{Ring, RingMap};

/// The title and the key need this many pixels, however narrow the map.
const NARROWEST: usize = 480;
// Lengths in ems of the key's letters.
const MARGIN: f32 = 1.6;
const HEADING: f32 = 6.6;
const FOOT: f32 = 4.4;

/// Where everything goes.
struct Page {
    size: Size,
    /// The map's corner, and its size in pixels.
    corner: (usize, usize),
    map: Size,
    scale: usize,
    /// Pixels to the em in the key.
    letters: f32,
    /// The width of the frame, in pixels.
    frame: usize,
    rulers: Rulers,
    legend: Legend,
    legend_top: usize,
}

/// The page for `map`, which is the only one in `ring`.
pub fn picture(ring: &Ring, map: &RingMap, style: TerrainStyle) -> Result<Picture, TooLarge> {
    let longest = map.width.max(map.height);
    let scale = style.scale_within((map.width, map.height), 1200 + longest * 8 / 3);
    TooLarge::check((map.width.saturating_mul(scale), map.height.saturating_mul(scale)))?;
    let page = Page::new(ring, map, scale, style.has_grid);
    TooLarge::check(page.size)?;

    let ground = Ground::new(map, scale);
    let mut land = if style.has_grid { board::picture(&ground) } else { scenery::picture(&ground) };
    let taken = towns::draw(&mut land, &ground, true);
    if !style.has_grid {
        compass::draw(&mut land, &ground, &taken);
    }
    let mut picture = Picture::filled(page.size.0, page.size.1, PAPER);
    page.draw_frame(&mut picture, style.has_grid);
    picture.paste(&land, page.corner.0, page.corner.1);
    page.rulers.draw(&mut picture, page.corner, page.frame);
    page.draw_heading(&mut picture, heading(ring, map));
    let legend = page.legend.picture(page.room(), page.letters);
    picture.paste(&legend, page.ems(MARGIN), page.legend_top);
    page.draw_scale(&mut picture);
    Ok(picture)
}

/// The title, and the line under it.
fn heading(ring: &Ring, map: &RingMap) -> [String; 2] {
    let names = [&map.title, &ring.scenario_name, &map.name];
    let title = names.into_iter().find(|name| !name.is_empty()).cloned().unwrap_or_default();
    let tiles = if map.tiles.len() == 1 { "tile" } else { "tiles" };
    let facts = format!("{} × {} {tiles}, seed {}", map.width, map.height, ring.seed);
    [title, if map.about.is_empty() { facts } else { format!("{}  ·  {facts}", map.about) }]
}

impl Page {
    fn new(ring: &Ring, map: &RingMap, scale: usize, has_grid: bool) -> Self {
        let (width, height) = (map.width * scale, map.height * scale);
        let letters = (8.0 + width.max(height * 2 / 3) as f32 / 140.0).max(14.0);
        let ems = |count: f32| (count * letters) as usize;
        let (tiles, apart) = ((map.width, map.height), if has_grid { 0.0 } else { 3.6 * letters });
        let rulers = Rulers::new(tiles, scale, letters * if has_grid { 0.9 } else { 0.75 }, apart);
        let frame = if has_grid { 1 + ems(0.06) } else { ems(0.42) };
        let border = frame + rulers.room();
        let page_width = (width + 2 * (border + ems(MARGIN))).max(NARROWEST + width % 2);
        let corner = ((page_width - width) / 2, ems(HEADING) + border);
        let mut legend = Legend::default();
        legend.add(ring, has_grid);
        let legend_top = corner.1 + height + border + ems(0.4);
        let legend_height = legend.height(page_width - 2 * ems(MARGIN), letters);
        let size = (page_width, legend_top + legend_height + ems(FOOT));
        Self {
            size,
            corner,
            map: (width, height),
            scale,
            letters,
            frame,
            rulers,
            legend,
            legend_top,
        }
    }

    fn ems(&self, count: f32) -> usize {
        (count * self.letters) as usize
    }

    /// The width between the margins.
    fn room(&self) -> usize {
        self.size.0 - 2 * self.ems(MARGIN)
    }

    fn draw_heading(&self, picture: &mut Picture, [title, line]: [String; 2]) {
        let (middle, room, letters) = (self.size.0 as f32 / 2.0, self.room() as f32, self.letters);
        let title =
            Serif::upright(2.9 * letters).spaced(0.16).line_shrunk_to(&title.to_uppercase(), room);
        picture.paint(&title.around([middle, 3.2 * letters]), INK, 1.0);
        let line = Serif::italic(1.15 * letters).line_shrunk_to(&line, room);
        picture.paint(&line.around([middle, 5.6 * letters]), INK.mix(FAINT_INK, 0.4), 1.0);
    }

    /// A board's frame is a plain line. Any other is dark and light by turns, from number to number.
    fn draw_frame(&self, picture: &mut Picture, is_plain: bool) {
        let ((left, top), (width, height)) = (self.corner, self.map);
        let mut fill = |reach: usize, colour| {
            picture.fill(
                left - reach..left + width + reach,
                top - reach..top + height + reach,
                colour,
            );
        };
        fill(self.frame, INK);
        if is_plain {
            return;
        }
        let (line, step) = (1 + self.frame / 8, self.rulers.step * self.scale);
        let bands = |start: usize, length: usize| {
            [
                start - self.frame + line..start - line,
                start + length + line..start + length + self.frame - line,
            ]
        };
        let light = |start: usize, length: usize| {
            (0..length).step_by(2 * step).map(move |at| start + at..start + length.min(at + step))
        };
        for (across, down) in bands(left, width).into_iter().zip(bands(top, height)) {
            light(left, width).for_each(|columns| picture.fill(columns, down.clone(), PAPER));
            light(top, height).for_each(|rows| picture.fill(across.clone(), rows, PAPER));
        }
    }

    /// A bar of five parts, which is a round number of tiles long, if one fits.
    fn draw_scale(&self, picture: &mut Picture) {
        let fits = |tiles: &usize| (40..=self.room() / 3).contains(&(tiles * self.scale));
        let Some(tiles) = [100, 50, 25, 10, 5].into_iter().find(fits) else { return };
        let (part, top) = (tiles * self.scale / 5, self.size.1 - self.ems(FOOT - 1.0));
        let (left, bottom) = ((self.size.0 - 5 * part) / 2, top + self.ems(0.36));
        let line = 1 + self.ems(0.04);
        picture.fill(left..left + 5 * part, top..bottom, INK);
        for start in [left + part, left + 3 * part] {
            picture.fill(start..start + part, top + line..bottom - line, PAPER);
        }
        let (serif, middle) = (Serif::italic(0.95 * self.letters), (top + bottom) as f32 / 2.0);
        let (zero, gap) = (serif.line("0"), 0.5 * self.letters);
        picture.paint(&zero.at([left as f32 - gap - zero.width, middle]), INK, 1.0);
        let end = [(left + 5 * part) as f32 + gap, middle];
        picture.paint(&serif.line(&format!("{tiles} tiles")).at(end), INK, 1.0);
    }
}
