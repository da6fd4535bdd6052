//! The key to terrain: each tile that appears, and the marks of rivers and towns.

use rules::Tile;

use super::ground::is_river;
use super::palette::{RIVER, WATERLINE, printed};
use super::towns;
use crate::map_pictures::page::{INK, PAPER};
use crate::picture::{Colour, Line, Picture, Place, Serif, Stencil};
use crate::ring::{Ring, RingMap};

// Lengths in ems.
const SAMPLE_WIDTH: f32 = 1.6;
const NAME_START: f32 = 2.1;
const LONGEST_NAME: f32 = 12.0;
const GAP: f32 = 1.5;
const ROW_HEIGHT: f32 = 1.7;

/// What a page has that needs explaining, in order.
#[derive(Default)]
pub struct Legend {
    entries: Vec<Entry>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Entry {
    /// One of the game's tiles, by its number.
    Tile(usize),
    /// A scenario's tile, and its colour.
    Own(String, u32),
    River,
    City,
    Town,
}

impl Legend {
    /// Adds whatever is on the terrain of `ring`. On a board, a river is squares of water.
    pub fn add(&mut self, ring: &Ring, is_board: bool) {
        for map in ring.maps.iter().filter(|map| map.flight_map.is_none()) {
            self.add_map(map, is_board);
        }
    }

    fn add_map(&mut self, map: &RingMap, is_board: bool) {
        let (mut tiles, mut own_tiles, mut has_river) =
            ([false; Tile::ALL.len()], Vec::new(), false);
        for (index, &tile) in map.tiles.iter().enumerate() {
            match map.own_tile(index % map.width, index / map.width) {
                Some(own) if own_tiles.contains(&own) => {}
                Some(own) => own_tiles.push(own),
                None if !is_board && is_river(map, index) => has_river = true,
                None => tiles[tile as usize] |= tile != Tile::Town,
            }
        }
        let entries = &mut self.entries;
        entries.extend((0..tiles.len()).filter(|&number| tiles[number]).map(Entry::Tile));
        entries.extend(own_tiles.iter().map(|own| Entry::Own(own.name.to_string(), own.colour)));
        entries.extend(has_river.then_some(Entry::River));
        entries.extend((towns::city_count(map) > 0).then_some(Entry::City));
        entries.extend((!map.towns.is_empty()).then_some(Entry::Town));
        entries.sort();
        entries.dedup();
    }

    /// The height of its [`Self::picture`].
    pub fn height(&self, width: usize, letters: f32) -> usize {
        (self.rows(width, letters).len() as f32 * ROW_HEIGHT * letters) as usize
    }

    /// A strip of paper `width` wide, with the entries in centred rows.
    pub fn picture(&self, width: usize, letters: f32) -> Picture {
        let mut strip = Picture::filled(width, self.height(width, letters), PAPER);
        for (number, row) in self.rows(width, letters).iter().enumerate() {
            let mut x = (width as f32 - row_width(row, letters)) / 2.0;
            let y = (number as f32 + 0.5) * ROW_HEIGHT * letters;
            for (entry, name) in row {
                entry.draw_sample(&mut strip, [x, y], letters);
                strip.paint(&name.at([x + NAME_START * letters, y]), INK, 1.0);
                x += name.width + (NAME_START + GAP) * letters;
            }
        }
        strip
    }

    /// The entries and their names, shared evenly between as few rows as hold them.
    fn rows(&self, width: usize, letters: f32) -> Vec<Vec<(&Entry, Line)>> {
        let room = (LONGEST_NAME * letters).min(width as f32 - NAME_START * letters);
        let name = |entry: &Entry| Serif::upright(letters).line_within(&entry.name(), room);
        let mut rows = Vec::new();
        for count in 1..=self.entries.len() {
            let chunks = self.entries.chunks(self.entries.len().div_ceil(count));
            rows = Vec::from_iter(
                chunks.map(|row| Vec::from_iter(row.iter().map(|it| (it, name(it))))),
            );
            if rows.iter().all(|row| row_width(row, letters) <= width as f32) {
                break;
            }
        }
        rows
    }
}

impl Entry {
    /// What a scenario calls it.
    fn name(&self) -> String {
        match self {
            Self::Tile(number) => Tile::NAMES[*number].replace('-', " "),
            Self::Own(name, _) => name.clone(),
            Self::River => "river".to_owned(),
            Self::City => "chief town".to_owned(),
            Self::Town => "town".to_owned(),
        }
    }

    /// Draws it as it looks on the map, from `x` on.
    fn draw_sample(&self, strip: &mut Picture, [x, y]: Place, letters: f32) {
        let width = SAMPLE_WIDTH * letters;
        let mark = [x + width - 0.35 * letters, y];
        match *self {
            Self::Tile(number) => swatch(strip, [x, y], letters, printed(Tile::ALL[number])),
            Self::Own(_, colour) => swatch(strip, [x, y], letters, Colour::from_rgb(colour)),
            Self::City => towns::mark(strip, mark, 0.38 * letters, true),
            Self::Town => towns::mark(strip, mark, 0.24 * letters, false),
            Self::River => {
                let bank = |side: f32| {
                    (0..=24).map(move |step| {
                        let share = step as f32 / 24.0;
                        let offset = 0.2 * (share * 7.0).sin() + side * (0.02 + 0.08 * share);
                        [x + share * width, y + offset * letters]
                    })
                };
                let banks = Vec::from_iter(bank(1.0).chain(bank(-1.0).rev()));
                strip.paint(&Stencil::polygon(&banks), RIVER.mix(WATERLINE, 0.4), 1.0);
            }
        }
    }
}

fn row_width(row: &[(&Entry, Line)], letters: f32) -> f32 {
    let widths = row.iter().map(|(_, name)| name.width + (NAME_START + GAP) * letters);
    widths.sum::<f32>() - GAP * letters
}

fn swatch(strip: &mut Picture, [x, y]: Place, letters: f32, colour: Colour) {
    let (left, top) = (x as usize, (y - 0.48 * letters) as usize);
    let (right, bottom) = (left + (SAMPLE_WIDTH * letters) as usize, top + letters as usize);
    let line = 1 + letters as usize / 40;
    strip.fill(left..right, top..bottom, INK.mix(colour, 0.3));
    strip.fill(left + line..right - line, top + line..bottom - line, colour);
}

#[cfg(test)]
mod tests {
    use super::super::tests::drawn;
    use super::*;

    #[test]
    fn it_names_what_appears_and_nothing_else() {
        let ring = drawn("~:CC ~<<C ~:C1");
        let names = |is_board| {
            let mut legend = Legend::default();
            (0..2).for_each(|_| legend.add(&ring, is_board));
            Vec::from_iter(legend.entries.iter().map(Entry::name))
        };
        assert_eq!(names(false), ["ocean", "sand", "cold forest", "river", "town"]);
        assert_eq!(names(true), ["ocean", "water", "sand", "cold forest", "town"]);
    }
}
