//! The `stamp` step, which raises or lowers the height field with soft round gradients.

use super::grid::{Grid, Run, Slice, Sweep};
use super::{Effect, Stamp};

/// Places and radii are in these fractions of a tile, so that small maps get smooth shapes too.
const FINE: i32 = 64;
/// How many places a biased stamp tries before it starts a ridge on the highest.
const RIDGE_CANDIDATES: u32 = 5;
/// How many biased stamps make one ridge.
const RIDGE_STAMPS: u32 = 6;
/// A sixteenth of a turn at a time, as cosines times 64.
const COSINES: [i32; 16] = [
    64, 59, 45, 24, 0, -24, -45, -59, -64, -59, -45, -24, 0, 24, 45, 59,
];

type Point = (i32, i32);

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

#[derive(Clone, Copy, Default)]
struct Gradient {
    centre: Point,
    radius: i32,
    strength: i32,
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
            let slice = sweep.slice(grid.width, 30, |run| {
                press(grid, run, self.gradient, &self.stamp)
            });
            self.sweep.take_if(|_| slice.is_last);
            return slice.and_more();
        }
        if self.placed == self.count {
            return Slice {
                price: 0,
                is_last: true,
            };
        }
        self.place(grid);
        let price = if self.stamp.seeks_high_ground {
            420
        } else {
            260
        };
        Slice {
            price,
            is_last: false,
        }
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
        let reach = |middle: i32, length: usize| {
            let tile = |fine: i32| ((fine + FINE / 2) / FINE).clamp(0, length as i32) as usize;
            tile(middle - radius)..tile(middle + radius)
        };
        self.sweep = Some(Sweep::new(
            reach(centre.0, grid.width),
            reach(centre.1, grid.height),
        ));
        self.gradient = Gradient {
            centre,
            radius,
            strength,
        };
        self.placed += 1;
    }

    /// A random place that tends to keep away from the earlier ones.
    ///
    /// Independent places would leave some seeds with one lump in a corner. These follow the R2
    /// low-discrepancy sequence from a random start, and each is then nudged at random.
    fn next_place(&mut self, grid: &mut Grid<'_>, radius: i32) -> Point {
        self.spread = (
            self.spread.0.wrapping_add(49_471),
            self.spread.1.wrapping_add(37_345),
        );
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
        (
            along(self.spread.0, nudge, grid.width),
            along(self.spread.1, nudge >> 16, grid.height),
        )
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

    /// Steps on from the last stamp, bending towards the higher side, so that a range forms.
    fn follow_ridge(&mut self, grid: &mut Grid<'_>, radius: i32) -> Point {
        let from = self.gradient.centre;
        let bend = grid.stream.below(2) as usize;
        let (left, right) = (self.bearing + 15 - bend, self.bearing + 1 + bend);
        let mut height_towards = |bearing| height_at(grid, travel(from, bearing, radius * 2));
        let mut best = (height_towards(self.bearing), self.bearing);
        for bearing in [left, right] {
            best = best.max((height_towards(bearing), bearing));
        }
        self.bearing = best.1 % 16;
        travel(from, self.bearing, radius * 3 / 4)
    }
}

/// Applies `gradient` to one run of cells.
fn press(grid: &mut Grid<'_>, run: Run, gradient: Gradient, stamp: &Stamp) -> u32 {
    let Gradient {
        centre,
        radius,
        strength,
    } = gradient;
    let offset = |tile: usize, middle: i32| tile as i32 * FINE + FINE / 2 - middle;
    let square = |length: i32| length.unsigned_abs().pow(2);
    let (unit, dy_squared) = (square(radius) / 256, square(offset(run.y, centre.1)));
    let roughness = i32::from(stamp.roughness) * 256 / 100;
    let mut dx = offset(run.columns.start, centre.0);
    for cell in &mut grid.cells[run.cells] {
        // This is 256 at the centre of a smooth stamp, and 0 at its rim.
        let nearness = 256 - ((square(dx) + dy_squared) / unit) as i32;
        dx += FINE;
        let grain = match stamp.effect {
            Effect::Raise => cell.grain,
            Effect::Lower => !cell.grain,
        };
        let nearness = nearness - ((i32::from(grain) * roughness) >> 8);
        if nearness > 0 {
            let change = (strength * nearness * nearness) >> 16;
            cell.height = match stamp.effect {
                Effect::Raise => cell
                    .height
                    .saturating_add(((change * (i32::from(cell.headroom) + 1)) >> 8) as u8),
                Effect::Lower => cell.height.saturating_sub(change as u8),
            };
        }
    }
    30
}

fn travel(from: Point, bearing: usize, distance: i32) -> Point {
    let part = |bearing: usize| distance * COSINES[bearing % 16] / 64;
    (from.0 + part(bearing), from.1 + part(bearing + 12))
}

fn height_at(grid: &mut Grid<'_>, (x, y): Point) -> u8 {
    grid.cell(x.div_euclid(FINE), y.div_euclid(FINE))
        .map_or(0, |cell| cell.height)
}
