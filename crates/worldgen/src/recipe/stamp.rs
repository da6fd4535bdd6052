//! The `stamp` step, which raises or lowers the height field with soft round gradients.

use core::ops::Range;

use super::grid::{Grid, Run, Slice, Sweep};
use super::{Effect, Stamp};

/// Places and radii are in these fractions of a tile, so that small maps get smooth shapes too.
const FINE: i32 = 64;
/// How many places a biased stamp tries before it starts a ridge on the highest.
const RIDGE_CANDIDATES: u32 = 5;
/// How many biased stamps make one ridge.
const RIDGE_STAMPS: u32 = 6;
/// Shrunk any further, the grain would be mere static.
const MAX_ZOOM: usize = 4;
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
    texture: Texture,
}

/// Where a stamp reads the grain: tile (x, y) reads `zoom` × (x, y) + `shift`.
///
/// At a small stamp's scale the grain is nearly flat, which would leave it a perfect circle. So
/// on a large map it reads a wider patch, shrunk to fit.
#[derive(Clone, Copy, Default)]
struct Texture {
    zoom: usize,
    shift: usize,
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
            let slice = sweep.slice(grid.width, 12, |run| {
                press(grid, run, &self.gradient, &self.stamp)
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
            300
        } else {
            150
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
        let (columns, rows) = (reach(centre.0, grid.width), reach(centre.1, grid.height));
        let texture = Texture::choose(grid, &columns, &rows, radius);
        self.sweep = Some(Sweep::new(columns, rows));
        self.gradient = Gradient {
            centre,
            radius,
            strength,
            texture,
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

    /// Steps on from the last stamp, veering towards the higher side, so that a range forms.
    fn follow_ridge(&self, grid: &mut Grid<'_>, radius: i32) -> Point {
        let veer = 1 + grid.stream.below(2) as usize;
        let from = self.gradient.centre;
        let [left, right] =
            [16 - veer, veer].map(|turn| travel(from, self.bearing + turn, radius * 7 / 8));
        if height_at(grid, left) > height_at(grid, right) {
            left
        } else {
            right
        }
    }
}

impl Texture {
    fn choose(
        grid: &mut Grid<'_>,
        columns: &Range<usize>,
        rows: &Range<usize>,
        radius: i32,
    ) -> Self {
        let shorter = grid.width.min(grid.height);
        let zoom = (shorter / 2 / (2 * (radius / FINE) as usize + 2)).min(MAX_ZOOM);
        if zoom < 2 {
            return Self { zoom: 1, shift: 0 };
        }
        // The patch spans at most half of the map, so it fits wherever it starts in the first half.
        let mut anywhere = |length: usize| grid.stream.below(length as u32 / 2) as usize;
        let patch = anywhere(grid.height) * grid.width + anywhere(grid.width);
        let corner = rows.start * grid.width + columns.start;
        Self {
            zoom,
            shift: patch.wrapping_sub(zoom * corner),
        }
    }
}

/// Applies `gradient` to one run of cells, and returns the price of those that it changed.
fn press(grid: &mut Grid<'_>, run: Run, gradient: &Gradient, stamp: &Stamp) -> u32 {
    let Gradient {
        centre,
        radius,
        strength,
        texture,
    } = *gradient;
    let offset = |tile: usize, middle: i32| tile as i32 * FINE + FINE / 2 - middle;
    let square = |length: i32| (length * length) as u32;
    let (unit, dy_squared) = (square(radius) / 256, square(offset(run.y, centre.1)));
    let roughness = i32::from(stamp.roughness) * 384 / 100;
    let (cells, mut price) = (&mut *grid.cells, 0);
    let mut dx = offset(run.columns.start, centre.0);
    for index in run.cells {
        // This is 256 at the centre of a smooth stamp, and 0 at its rim.
        let nearness = 256 - ((square(dx) + dy_squared) / unit) as i32;
        dx += FINE;
        if nearness <= 0 {
            continue;
        }
        let grain = cells[(index * texture.zoom).wrapping_add(texture.shift)].grain;
        let softened = |grain: u8| {
            let nearness = (nearness - ((i32::from(grain) * roughness) >> 8)).max(0);
            (strength * nearness * nearness) >> 16
        };
        let cell = &mut cells[index];
        cell.height = match stamp.effect {
            Effect::Raise => {
                // High ground rises less, so that stamps pile into peaks and not into a flat top.
                let room = (i32::from(cell.headroom) + 1) * (256 - i32::from(cell.height));
                cell.height + ((softened(grain) * room) >> 16) as u8
            }
            Effect::Lower => cell.height.saturating_sub(softened(!grain) as u8),
        };
        price += 42;
    }
    price
}

fn travel(from: Point, bearing: usize, distance: i32) -> Point {
    let part = |bearing: usize| distance * COSINES[bearing % 16] / 64;
    (from.0 + part(bearing), from.1 + part(bearing + 12))
}

fn height_at(grid: &mut Grid<'_>, (x, y): Point) -> u8 {
    grid.cell(x.div_euclid(FINE), y.div_euclid(FINE))
        .map_or(0, |cell| cell.height)
}
