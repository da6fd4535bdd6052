//! A number for every place in a rectangle, such as a height or a distance.
//!
//! The site is compiled for size, so what runs for every pixel has to ask to be inlined.

/// Rows of numbers. Place (x, y) covers the square from there to (x + 1, y + 1).
#[derive(Clone)]
pub struct Field {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

/// Columns and rows.
pub type Size = (usize, usize);

impl Field {
    /// The field whose value at (x, y) is `value(x, y)`.
    pub fn from_fn((width, height): Size, value: impl Fn(usize, usize) -> f32) -> Self {
        let mut values = vec![0.0; width * height];
        for y in 0..height {
            for x in 0..width {
                values[y * width + x] = value(x, y);
            }
        }
        Self { width, height, values }
    }

    pub fn size(&self) -> Size {
        (self.width, self.height)
    }

    /// The value at (`x`, `y`), or at the nearest edge.
    #[inline(always)]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }

    /// The value anywhere, from the four nearest places.
    pub fn between(&self, x: f32, y: f32) -> f32 {
        let (x, y) = ((x - 0.5).max(0.0), (y - 0.5).max(0.0));
        let (left, top) = (x as u32, y as u32);
        let (across, down) = (x - left as f32, y - top as f32);
        let (left, top) = (left as usize, top as usize);
        let above = self.at(left, top) * (1.0 - across) + self.at(left + 1, top) * across;
        let below = self.at(left, top + 1) * (1.0 - across) + self.at(left + 1, top + 1) * across;
        above * (1.0 - down) + below * down
    }

    /// How fast it rises to the east and to the south.
    #[inline(always)]
    pub fn slope(&self, x: usize, y: usize) -> [f32; 2] {
        let east = self.at(x + 1, y) - self.at(x.saturating_sub(1), y);
        [east / 2.0, (self.at(x, y + 1) - self.at(x, y.saturating_sub(1))) / 2.0]
    }

    /// A copy of another `size`, on a smooth curve through every value.
    pub fn resized(&self, (width, height): Size) -> Self {
        let columns = curve_weights(self.width, width);
        let wide = Self::from_fn((width, self.height), |x, y| {
            weigh(&columns[x], |x| self.values[y * self.width + x])
        });
        let rows = curve_weights(self.height, height);
        Self::from_fn((width, height), |x, y| weigh(&rows[y], |y| wide.values[y * width + x]))
    }

    /// A copy in which each value is spread over about `radius` places on every side.
    pub fn blurred(&self, radius: usize) -> Self {
        let pass = |field: &Self| field.averaged_and_turned(radius).averaged_and_turned(radius);
        pass(&pass(self))
    }

    /// The mean of each row over `radius` places either way, with the axes swapped.
    fn averaged_and_turned(&self, radius: usize) -> Self {
        let mut values = vec![0.0; self.values.len()];
        for y in 0..self.height {
            let at = |x: usize| f64::from(self.at(x.saturating_sub(radius), y));
            let mut sum: f64 = (0..2 * radius).map(at).sum();
            for x in 0..self.width {
                sum += at(x + 2 * radius);
                values[x * self.height + y] = sum as f32 / (2 * radius + 1) as f32;
                sum -= at(x);
            }
        }
        Self { width: self.height, height: self.width, values }
    }
}

/// For each of `to` places, the four of `from` places that a Catmull-Rom curve weighs.
fn curve_weights(from: usize, to: usize) -> Vec<[(usize, f32); 4]> {
    let weights = |index: usize| {
        let place = (index as f32 + 0.5) * from as f32 / to as f32 + 0.5;
        let (next, t) = (place as usize, place.fract());
        let weights = [
            t * (-0.5 + t * (1.0 - 0.5 * t)),
            1.0 + t * t * (1.5 * t - 2.5),
            t * (0.5 + t * (2.0 - 1.5 * t)),
            t * t * (0.5 * t - 0.5),
        ];
        std::array::from_fn(|at| ((next + at).saturating_sub(2).min(from - 1), weights[at]))
    };
    (0..to).map(weights).collect()
}

#[inline(always)]
fn weigh([a, b, c, d]: &[(usize, f32); 4], value: impl Fn(usize) -> f32) -> f32 {
    value(a.0) * a.1 + value(b.0) * b.1 + value(c.0) * c.1 + value(d.0) * d.1
}

/// The eight places round number `index` in a rectangle of that `size`, or fewer at its edge.
pub fn around(index: usize, (width, height): Size) -> impl Iterator<Item = usize> {
    let (x, y) = (index % width, index / width);
    let span = |at: usize, limit: usize| at.saturating_sub(1)..limit.min(at + 2);
    let square = span(y, height).flat_map(move |y| span(x, width).map(move |x| y * width + x));
    square.filter(move |&other| other != index)
}
