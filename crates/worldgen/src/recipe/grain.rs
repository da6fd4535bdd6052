//! Prepares the ground for stamps: its grain, and the headroom that keeps land off the edges.

use super::grid::{Grid, RUN_TILES, Run, Sweep};
use crate::{Budget, Status};

/// The fixed-point 1 of positions on a noise lattice.
const ONE: u32 = 1 << 16;
/// How many cells of the coarsest lattice span the map's shorter side.
const COARSEST_CELLS: u32 = 4;
/// Noise with cells under two tiles across would be mere static.
const FINEST_PACE: u32 = ONE * 3 / 5;
const MAX_OCTAVES: u32 = 6;
const FULL_RAMP: u32 = 384;
const TILE_PRICE: u32 = 14;

/// The sweep that gives every cell its `grain`, `headroom` and `whim`.
///
/// The grain is fractal value noise. Its coarsest features scale with the map and its finest are
/// a few tiles across, so a larger map of one recipe has more detail and not just bigger shapes.
pub(super) struct Graining {
    sweep: Sweep,
    key: u32,
}

impl Graining {
    pub fn new(grid: &mut Grid) -> Self {
        Self { sweep: grid.everywhere(), key: grid.stream.bits() }
    }

    pub fn advance(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
        self.sweep.advance(grid.width, TILE_PRICE, budget, |run| prepare(grid, run, self.key))
    }
}

fn prepare(grid: &mut Grid, run: Run, key: u32) {
    let shorter = grid.width.min(grid.height);
    let mut noise = [128_i16; RUN_TILES];
    let (mut pace, mut weight) = (COARSEST_CELLS * ONE / shorter as u32, 100);
    for octave in 0..MAX_OCTAVES {
        if pace > FINEST_PACE {
            break;
        }
        add_octave(&mut noise[..run.columns.len()], &run, key.wrapping_add(octave), pace, weight);
        (pace, weight) = (pace * 2, weight * 2 / 3);
    }
    let grains = noise.map(|value| value.clamp(0, 255) as u8);
    let grains = &grains[..run.columns.len()];
    // The grain of the opposite tile is as smooth as a tile's own, and unrelated to its height.
    let opposite = grid.cells.len() - run.cells.end..grid.cells.len() - run.cells.start;
    for (cell, &grain) in grid.cells[opposite].iter_mut().zip(grains.iter().rev()) {
        cell.whim = grain;
    }
    // Headroom grows from nothing over a margin, which the grain pushes in and out.
    let margin = (shorter as u32 * 256 / 8).max(256);
    let ramp = |place: usize, length: usize| {
        (place.min(length - 1 - place) as u32 * 256 * 256 / margin).min(FULL_RAMP)
    };
    let row_ramp = ramp(run.y, grid.height);
    let room = |ramp: u32| (ramp * row_ramp / FULL_RAMP * 3 / 2) as i16 - 24;
    let mut rooms = [room(FULL_RAMP); RUN_TILES];
    if ramp(run.columns.start, grid.width).min(ramp(run.columns.end - 1, grid.width)) < FULL_RAMP {
        rooms.iter_mut().zip(run.columns).for_each(|(it, x)| *it = room(ramp(x, grid.width)));
    }
    for ((cell, room), &grain) in grid.cells[run.cells].iter_mut().zip(&rooms).zip(grains) {
        (cell.grain, cell.headroom) = (grain, (room - i16::from(grain)).clamp(0, 255) as u8);
    }
}

/// Adds one layer of noise, whose lattice advances by `pace` a tile.
fn add_octave(noise: &mut [i16], run: &Run, key: u32, pace: u32, weight: i32) {
    // Each octave is shifted, so that the lattices do not line up.
    let shift = scramble(key) % ONE;
    let y = run.y as u32 * pace + shift;
    let at_column = |column: u32| {
        let corner = |row: u32| (scramble(key ^ (column << 8) ^ (row << 20)) >> 24) as i32 - 128;
        blend(corner(y / ONE), corner(y / ONE + 1), y) * weight / 128
    };
    let mut x = run.columns.start as u32 * pace + shift;
    let (mut west, mut rest) = (at_column(x / ONE), noise);
    while !rest.is_empty() {
        // From one column of the lattice to the next, the noise is a straight line.
        let east = at_column(x / ONE + 1);
        let length = (ONE - x % ONE).div_ceil(pace).min(rest.len() as u32);
        let (stretch, after) = rest.split_at_mut(length as usize);
        let mut line = (west << 16) + (east - west) * (x % ONE) as i32;
        for value in stretch {
            *value += (line >> 16) as i16;
            line += (east - west) * pace as i32;
        }
        (x, west, rest) = (x + length * pace, east, after);
    }
}

/// The value between `from` and `to` at the fractional part of `place`.
const fn blend(from: i32, to: i32, place: u32) -> i32 {
    from + (((to - from) * (place % ONE) as i32) >> 16)
}

pub(super) const fn scramble(number: u32) -> u32 {
    let mixed = number.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b)
}
