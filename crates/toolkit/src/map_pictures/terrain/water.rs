//! The colour of water: deeper away from land, with lines that echo the coast.

use rules::Tile;

use super::field::Field;
use super::ground::{Ground, spread};
use super::noise::{ease, rough_noise};
use super::palette::{RIVER, WATERLINE, printed, tile_colour};
use super::rivers::REACH;
use crate::picture::{Colour, Picture};

/// A pale edge keeps the line of a bank or a coast clear of dark forest.
const STRAND: Colour = Colour(0xec_ebbc);
const SURF: Colour = Colour(0xd9_eeea);
/// How many tints the open sea has.
const TERRACES: f32 = 5.0;
/// How many pens from the coast each of its echoes lies, and how strong it is.
const ECHOES: [(f32, f32); 3] = [(4.5, 0.32), (10.0, 0.21), (17.5, 0.12)];

/// What it takes to colour any pixel of water.
struct Water<'a> {
    ground: &'a Ground<'a>,
    pen: f32,
    vastness: f32,
    /// The colours of ocean, shallows and fresh water, which are too slow to work out for each pixel.
    colours: [Colour; 3],
    /// For each tile, how near the open sea is to shallower things, from 0 to 1.
    shelf: Field,
    /// The outline of all that is not ocean, for each pixel.
    shallows: Field,
    /// Which tiles are fresh water.
    fresh: Field,
}

/// Paints the sea, lakes and rivers over the land, given each pixel's distances from them.
pub fn draw(picture: &mut Picture, ground: &Ground, coast: &Field, rivers: &Field) {
    let water = Water::new(ground);
    let (line, strand) = (1.25 * water.pen, REACH * water.pen);
    let river = printed(Tile::Water).mix(RIVER, 0.25 + 0.75 * water.vastness);
    let estuary = (20.0 * water.pen).max(0.6 * ground.scale as f32);
    for y in 0..picture.height() {
        for x in 0..picture.width() {
            let (inland, bank) = (coast.at(x, y), rivers.at(x, y));
            let shore = inland.min(bank);
            if shore > -0.5 && shore < strand {
                let strength = if inland < bank { 0.6 } else { 0.3 };
                picture.blend(x, y, STRAND, strength * ease(1.0 - shore / strand));
            }
            if shore < 0.5 {
                let mut colour = water.colour(x, y, -inland);
                if inland > 0.0 {
                    // A river takes on the colour of the sea as it nears it.
                    colour = colour.mix(river, ease(inland / estuary));
                }
                let inked = (shore + line + 0.5).min(1.0) * if inland < bank { 0.9 } else { 0.7 };
                picture.blend(x, y, colour.mix(WATERLINE, inked), (0.5 - shore).min(1.0));
            }
        }
    }
}

impl<'a> Water<'a> {
    fn new(ground: &'a Ground) -> Self {
        let (size, tiles) = (ground.size(), &ground.tiles);
        let wet = spread(tiles, size, |index| tiles[index].is_wet(), Tile::Water);
        let is_shallow = |tile| tile != Tile::Ocean;
        let shallow = ground.field(|tile| (is_shallow(tile) && tile != Tile::Blank).into());
        let shorter = size.0.min(size.1);
        let (near, far) = (shallow.blurred(1 + shorter / 50), shallow.blurred(1 + shorter / 14));
        let fresh = Field::from_fn(size, |x, y| (wet[y * size.0 + x] == Tile::Water).into());
        let shelf = |x: usize, y: usize| {
            let ridges = 1.0 + 0.5 * rough_noise(x as f32 / 16.0, y as f32 / 16.0, 12);
            ((near.at(x, y) + far.at(x, y) * ridges) / 1.3).min(1.0)
        };
        let is_shoal = |x: usize, y: usize| is_shallow(wet[y * size.0 + x]);
        Self {
            ground,
            pen: ground.pen(),
            vastness: ground.vastness(),
            colours: [Tile::Ocean, Tile::Shallows, Tile::Water].map(printed),
            shelf: Field::from_fn(size, shelf),
            shallows: ground.outline_of(is_shoal).resized(ground.pixels()),
            fresh,
        }
    }

    /// `shelf` in steps with soft edges, like the tints of a chart. A small map has no room for them.
    fn terraced(&self, shelf: f32) -> f32 {
        let level = shelf.max(0.0).sqrt() * TERRACES;
        let below = (level as u32) as f32;
        let stepped = ((below + ease((level - below - 0.5) * 14.0 + 0.5)) / TERRACES).powi(2);
        shelf + (stepped - shelf) * 0.8 * self.vastness
    }

    /// The colour of the pixel at (`x`, `y`), which is so many pixels `offshore`.
    fn colour(&self, x: usize, y: usize, offshore: f32) -> Colour {
        let (place, pens) = (self.ground.place(x, y), offshore.abs() / self.pen);
        let shelf = self.terraced(self.shelf.between(place.0, place.1));
        let [ocean, shoal, lake] = self.colours;
        let deep = ocean.mix(tile_colour(Tile::Ocean), 0.25 - shelf);
        let mut colour = deep.mix(shoal, shelf.max(0.0).sqrt() * (0.4 + 0.26 * self.vastness));
        let shallows =
            ease(0.5 + self.shallows.at(x, y) * self.ground.scale as f32 * 0.3 / self.pen);
        if shallows > 0.0 {
            let fresh = self.fresh.between(place.0, place.1);
            let own = shoal.mix(lake, fresh);
            colour = colour.mix(own, shallows * 0.7);
        }
        if pens < 30.0 {
            colour = colour.mix(SURF, 0.45 * (1.0 - pens / 30.0).powi(3));
            for (distance, strength) in ECHOES.into_iter().filter(|_| offshore > 0.0) {
                let share = 0.5 + self.pen * (0.45 - (pens - distance).abs());
                if share > 0.0 {
                    colour = colour.mix(WATERLINE, share.min(1.0) * strength);
                }
            }
        }
        colour
    }
}
