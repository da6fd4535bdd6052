//! Keeps a painted map's waves, rivers, lava and weather moving, a row at a time.

use rules::{MAP_HEIGHT, Map, Spot, Weather};

use super::surroundings::Surroundings;
use super::tiles;
use crate::{Canvas, Rect, TILE, rect};

/// What moves on one map.
pub struct Animator {
    rows: [Surroundings; MAP_HEIGHT],
    /// For each row, the tiles that move, with the westernmost in the lowest bit.
    moving: [u32; MAP_HEIGHT],
}

impl Animator {
    /// An animator that moves nothing until it is started.
    pub const fn new() -> Self {
        Self { rows: [Surroundings::EMPTY; MAP_HEIGHT], moving: [0; MAP_HEIGHT] }
    }

    /// Finds what moves on `map`.
    pub fn start(&mut self, map: &Map) {
        for row in 0..MAP_HEIGHT {
            self.rows[row] = Surroundings::of(map, row);
            self.moving[row] = self.rows[row].moving;
        }
        for spot in Spot::all().filter(|&spot| map.sky.at(spot) != Weather::Clear) {
            self.moving[spot.y()] |= 1 << spot.x();
        }
    }

    /// Repaints the moving tiles of one row of the map that was given to [`start`](Self::start),
    /// and returns an area that holds them, which is empty if nothing there moves.
    ///
    /// `phase` should rise by one from each visit to a row to the next. [`paint`](super::paint)
    /// paints phase 0.
    pub fn animate_row(&self, canvas: &mut Canvas, map: &Map, row: usize, phase: u32) -> Rect {
        let Some(&moving) = self.moving.get(row).filter(|&&moving| moving != 0) else {
            return Rect::zero();
        };
        let mut left = moving;
        while let Some(spot) = Spot::new(left.trailing_zeros() as usize, row) {
            tiles::scenery(map, &map.sky, &self.rows[row], spot, phase).paint(canvas, spot);
            left &= left - 1;
        }
        let (first, last) = (moving.trailing_zeros(), moving.ilog2());
        rect(first as i32, row as i32, (last + 1 - first) as i32, 1) * TILE
    }
}

impl Default for Animator {
    fn default() -> Self {
        Self::new()
    }
}
