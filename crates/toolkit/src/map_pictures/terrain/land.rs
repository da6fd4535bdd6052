//! The colour of dry land: its tiles blended, with rock and snow that follow the ridges.

use rules::Tile;

use super::field::Field;
use super::ground::{Ground, spread};
use super::noise::{ease, noise, rough_noise};
use super::palette::{height_colour, printed};
use super::relief::{Relief, lit};
use crate::picture::{Colour, Picture};

const CINDERS: Colour = Colour(0x66_4840);

/// What it takes to colour any pixel of land.
pub struct Land<'a> {
    ground: &'a Ground<'a>,
    relief: &'a Relief,
    vastness: f32,
    /// The red, green and blue of each tile's low ground, which runs on under rock and water.
    levels: [Field; 3],
    /// How sandy each tile is, from 0 to 1.
    sand: Field,
    /// The outlines of high ground, snow and lava.
    rock: Field,
    snow: Field,
    lava: Field,
}

impl<'a> Land<'a> {
    pub fn new(ground: &'a Ground, relief: &'a Relief) -> Self {
        let (size, tiles, heights) = (ground.size(), &ground.tiles, ground.heights());
        let is_low = |index: usize| !tiles[index].is_wet() && !tiles[index].is_high_ground();
        let low = spread(tiles, size, is_low, Tile::Mountain);
        let colour = |x: usize, y: usize| match low[y * size.0 + x] {
            Tile::Blank => height_colour(heights.at(x, y)),
            tile => printed(tile),
        };
        let vastness = ground.vastness();
        let softened = |field: Field, radius: usize, share: f32| {
            let (near, far) = (field.blurred(1), field.blurred(radius));
            Field::from_fn(size, |x, y| {
                let soft = near.at(x, y) + (far.at(x, y) - near.at(x, y)) * share;
                field.at(x, y) + (soft - field.at(x, y)) * 0.9 * vastness
            })
        };
        let colours = Picture::from_fn(size.0, size.1, colour);
        let level = |at: usize| Field::from_fn(size, |x, y| colours.row(y)[x].levels()[at]);
        Self {
            ground,
            relief,
            vastness,
            levels: [0, 1, 2].map(|at| softened(level(at), 4, 0.45)),
            sand: ground.field(|tile| (tile == Tile::Sand).into()).blurred(vastness as usize),
            rock: softened(ground.outline(Tile::is_high_ground), 3, 0.8),
            snow: softened(ground.outline(|tile| tile == Tile::Snow), 2, 0.8),
            lava: ground.outline(|tile| tile == Tile::Lava),
        }
    }

    /// The colour of the pixel at (`x`, `y`).
    pub fn colour(&self, x: usize, y: usize) -> Colour {
        let mut light = self.relief.light.at(x, y);
        let (x, y) = self.ground.place(x, y);
        let (colour, rock) = (self.low_ground(x, y), self.rock.between(x, y));
        let sand = 2.0 * self.sand.between(x, y) - 1.0;
        if sand > 0.0 && rock < 0.0 {
            light += sand * rock * rock * self.dunes(x, y);
        }
        if rock > -0.98 {
            self.high_ground((x, y), colour, rock, light)
        } else {
            lit(colour, light)
        }
    }

    /// The colour of a place on or near high ground, which is so far inside the outline of `rock`.
    fn high_ground(&self, (x, y): (f32, f32), low: Colour, rock: f32, light: f32) -> Colour {
        let (crest, vastness) = (self.relief.crest(x, y), self.vastness);
        let rock = ease(0.55 + (rock + (0.35 + 0.25 * vastness) * crest) * (1.5 - 0.7 * vastness));
        let snow = ease(0.6 + 3.0 * (self.snow.between(x, y) + (0.22 + 0.5 * vastness) * crest));
        let mut colour = low.mix(printed(Tile::Mountain), rock).mix(printed(Tile::Snow), snow);
        // Snow cannot get whiter, so it shows its shape by being a little in shadow.
        let mut light = light - snow * (0.16 - 0.2 * light.min(0.0).abs());
        let lava = self.lava.between(x, y) - 0.15 * crest;
        if lava > -0.6 {
            // Lava runs in the gullies, and has cooled on the ridges between them.
            let molten = ease(0.6 + lava * 5.0);
            colour = colour.mix(CINDERS, ease(0.9 + lava * 1.6) * 0.85);
            colour =
                colour.mix(printed(Tile::Lava), molten * ease(0.75 - 0.3 * vastness - 1.5 * crest));
            light *= 1.0 - 0.5 * molten;
        }
        lit(colour, light)
    }

    /// The blend of the tiles round a place, whose borders wander.
    fn low_ground(&self, x: f32, y: f32) -> Colour {
        let vastness = self.vastness;
        let (reach, pace) = (0.28 + 0.7 * vastness, 1.7 - 1.2 * vastness);
        let wander = |at: f32, layer: u8| {
            let at = (at + reach * rough_noise(x * pace, y * pace, layer) + 0.5).max(0.0);
            // On a small map most of each tile keeps its own colour.
            let (whole, share) = ((at as u32) as f32, at - (at as u32) as f32);
            whole - 0.5 + share * vastness + ease(1.5 * share - 0.25) * (1.0 - vastness)
        };
        let (x, y) = (wander(x, 5), wander(y, 6));
        let level = |at: usize| self.levels[at].between(x, y);
        Colour::from_levels([level(0), level(1), level(2)])
    }

    /// The light on ripples of sand, which rise gently and fall steeply.
    fn dunes(&self, x: f32, y: f32) -> f32 {
        let per_tile = self.ground.scale as f32 / (7.0 * self.ground.pen().max(1.0));
        let (x, y) = (x * per_tile, y * per_tile);
        let along = 0.45 * x + 0.9 * y + 1.1 * noise(x / 2.2, y / 2.2, 7) + 2.0;
        let phase = along - (along as u32) as f32;
        let lee = ease(1.0 - (phase - 0.5).abs() * 4.0);
        (0.05 - 0.22 * lee) * ease(0.6 + noise(x / 1.8, y / 1.8, 8))
    }
}
