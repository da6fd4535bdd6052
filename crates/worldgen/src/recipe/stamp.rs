//! The `stamp` step, which chooses where its gradients go.

use super::gradient::{FINE, Gradient, Point};
use super::grid::{Grid, Slice, Sweep};
use super::{Effect, Stamp};

/// How many places a biased stamp tries before it starts a ridge on the highest.
const RIDGE_CANDIDATES: u32 = 5;
/// How many biased stamps make one ridge.
const RIDGE_STAMPS: u32 = 6;
/// A sixteenth of a turn at a time, as cosines times 64.
const COSINES: [i32; 16] = [64, 59, 45, 24, 0, -24, -45, -59, -64, -59, -45, -24, 0, 24, 45, 59];

/// A round of stamps under way.
pub(super) struct Stamping {
    stamp: Stamp,
    count: u32,
    placed: u32,
    /// The last point of the sequence that spreads stamps over the map, in 65,536ths.
    spread: (u16, u16),
    /// The sixteenth of a turn along which the present ridge runs.
    bearing: usize,
    gradient: Gradient,
    /// What is left of the present stamp.
    sweep: Option<Sweep>,
}

impl Stamping {
    pub fn new(stamp: Stamp, grid: &mut Grid<'_>) -> Self {
        let start = grid.stream.bits();
        Self {
            stamp,
            count: stamp.count.draw(grid.stream),
            placed: 0,
            spread: (start as u16, (start >> 16) as u16),
            bearing: 0,
            gradient: Gradient::default(),
            sweep: None,
        }
    }

    pub fn slice(&mut self, grid: &mut Grid<'_>) -> Slice {
        if let Some(sweep) = &mut self.sweep {
            let slice =
                sweep.slice(grid.width, 12, |run| self.gradient.press(grid, run, &self.stamp));
            self.sweep.take_if(|_| slice.is_last);
            return slice.and_more();
        }
        if self.placed == self.count {
            return Slice { price: 0, is_last: true };
        }
        self.place(grid);
        let price = if self.stamp.seeks_high_ground { 300 } else { 150 };
        Slice { price, is_last: false }
    }

    fn place(&mut self, grid: &mut Grid<'_>) {
        let shorter = grid.width.min(grid.height) as i32;
        let radius = (self.stamp.radius.draw(grid.stream) as i32 * shorter * FINE / 100).max(FINE);
        let strength = self.stamp.strength.draw(grid.stream) as i32;
        let centre = if !self.stamp.seeks_high_ground {
            self.next_place(grid, radius)
        } else if self.placed.is_multiple_of(RIDGE_STAMPS) {
            self.start_ridge(grid, radius)
        } else {
            self.follow_ridge(grid, radius)
        };
        let (gradient, sweep) = Gradient::new(centre, radius, strength, grid);
        (self.gradient, self.sweep) = (gradient, Some(sweep));
        self.placed += 1;
    }

    /// A random place that tends to keep away from the earlier ones.
    ///
    /// Independent places would leave some seeds with one lump in a corner. These follow the R2
    /// low-discrepancy sequence from a random start, and each is then nudged at random.
    fn next_place(&mut self, grid: &mut Grid<'_>, radius: i32) -> Point {
        self.spread = (self.spread.0.wrapping_add(49_471), self.spread.1.wrapping_add(37_345));
        let nudge = grid.stream.bits();
        let along = |spread: u16, nudge: u32, length: usize| {
            let length = length as i32 * FINE;
            let margin = match self.stamp.effect {
                Effect::Raise => (radius / 2 + length / 12).min(length / 2),
                Effect::Lower => length / 12,
            };
            let share = i32::from(spread.wrapping_add(nudge as u16 / 5));
            margin + (((length - 2 * margin) * (share / 2)) >> 15)
        };
        (along(self.spread.0, nudge, grid.width), along(self.spread.1, nudge >> 16, grid.height))
    }

    fn start_ridge(&mut self, grid: &mut Grid<'_>, radius: i32) -> Point {
        self.bearing = grid.stream.below(16) as usize;
        let mut best = self.next_place(grid, radius);
        for _ in 1..RIDGE_CANDIDATES {
            let place = self.next_place(grid, radius);
            if height_at(grid, place) > height_at(grid, best) {
                best = place;
            }
        }
        // Setting out towards the higher side keeps the ridge on land.
        let ahead = |bearing| travel(best, bearing, radius * 3);
        if height_at(grid, ahead(self.bearing + 8)) > height_at(grid, ahead(self.bearing)) {
            self.bearing += 8;
        }
        best
    }

    /// Steps on from the last stamp, veering towards the higher side, so that a range forms.
    fn follow_ridge(&self, grid: &mut Grid<'_>, radius: i32) -> Point {
        let veer = 1 + grid.stream.below(2) as usize;
        let from = self.gradient.centre;
        let [left, right] =
            [16 - veer, veer].map(|turn| travel(from, self.bearing + turn, radius * 7 / 8));
        if height_at(grid, left) > height_at(grid, right) { left } else { right }
    }
}

fn travel(from: Point, bearing: usize, distance: i32) -> Point {
    let part = |bearing: usize| distance * COSINES[bearing % 16] / 64;
    (from.0 + part(bearing), from.1 + part(bearing + 12))
}

fn height_at(grid: &mut Grid<'_>, (x, y): Point) -> u8 {
    grid.cell(x.div_euclid(FINE), y.div_euclid(FINE)).map_or(0, |cell| cell.height)
}
