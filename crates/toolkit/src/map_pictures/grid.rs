//! Grids of numbers for shading terrain: heights, distances and noise.

use std::f32::consts::SQRT_2;

/// A number for every place in a rectangle.
pub struct Grid {
    width: usize,
    height: usize,
    values: Vec<f32>,
}

impl Grid {
    /// The grid whose value at (x, y) is `value(x, y)`.
    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> f32) -> Self {
        let values = (0..width * height).map(|index| value(index % width, index / width));
        Self { width, height, values: values.collect() }
    }

    /// Each place's distance from the nearest place that `is_source`, to within a tenth.
    pub fn distances(
        width: usize,
        height: usize,
        is_source: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let far = |x, y| if is_source(x, y) { 0.0 } else { f32::INFINITY };
        let mut grid = Self::from_fn(width, height, far);
        // One sweep carries distances down and to the right; a second, reversed, does the rest.
        for _ in 0..2 {
            for index in 0..width * height {
                let (x, y) = (index % width, index / width);
                let (left, up) = (x.saturating_sub(1), y.saturating_sub(1));
                let straight = grid.at(left, y).min(grid.at(x, up)) + 1.0;
                let slanting = grid.at(left, up).min(grid.at(x + 1, up)) + SQRT_2;
                grid.values[index] = grid.values[index].min(straight).min(slanting);
            }
            grid.values.reverse();
        }
        grid
    }

    /// The value at (`x`, `y`), or at the nearest edge.
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// The value at a pixel of the grid enlarged smoothly by `scale`.
    pub fn sample(&self, x: usize, y: usize, scale: usize) -> f32 {
        let neighbours = Self::neighbours(x, y, scale, (self.width, self.height));
        let weighted = neighbours.map(|(x, y, weight)| self.at(x, y) * weight);
        weighted.iter().sum()
    }

    /// The four places round a pixel of a grid enlarged by `scale`, with weights that sum to 1.
    pub fn neighbours(
        x: usize,
        y: usize,
        scale: usize,
        (width, height): (usize, usize),
    ) -> [(usize, usize, f32); 4] {
        let between = |pixel: usize, limit: usize| {
            let place = ((pixel as f32 + 0.5) / scale as f32 - 0.5).max(0.0);
            let (first, share) = (place as usize, place - (place as usize) as f32);
            [(first, 1.0 - share), ((first + 1).min(limit - 1), share)]
        };
        let (columns, rows) = (between(x, width), between(y, height));
        std::array::from_fn(|corner| {
            let ((x, across), (y, down)) = (columns[corner % 2], rows[corner / 2]);
            (x, y, across * down)
        })
    }

    /// A copy in which each place is the mean of the square that reaches `radius` from it.
    pub fn blurred(&self, radius: usize) -> Self {
        // Each pass averages along the rows and swaps the axes, so two of them do both ways.
        let pass = |grid: &Self| {
            Self::from_fn(grid.height, grid.width, |y, x| {
                let near = (x..=x + 2 * radius).map(|x| grid.at(x.saturating_sub(radius), y));
                near.sum::<f32>() / (2 * radius + 1) as f32
            })
        };
        pass(&pass(self))
    }
}

/// Creased noise like a range of hills, about `length` pixels from crest to crest.
pub fn ridges(x: usize, y: usize, length: f32, octaves: u32) -> f32 {
    let (mut x, mut y) = (x as f32 / length, y as f32 / length);
    let (mut sum, mut strength) = (0.0, 1.0);
    for _ in 0..octaves {
        // Turning each octave hides the square lattice.
        (x, y) = (0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x);
        sum += strength * (0.5 - (2.0 * noise(x, y) - 1.0).abs());
        (x, y, strength) = (x * 2.1, y * 2.1, strength * 0.45);
    }
    sum
}

/// Smooth noise from 0 to 1, which varies over about one unit.
pub fn noise(x: f32, y: f32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let corner = |right: i32, down: i32| {
        let (x, y) = ((left as i32 + right) as u32, (top as i32 + down) as u32);
        let mixed = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65_535.0
    };
    let (across, down) = (ease(x - left), ease(y - top));
    let row = |down| corner(0, down) * (1.0 - across) + corner(1, down) * across;
    row(0) * (1.0 - down) + row(1) * down
}

/// Bends a share from 0 to 1 so that it starts and ends level.
fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
