//! Shapes with soft edges: how much of each pixel they cover, and painting through them.

use ab_glyph_rasterizer::{Rasterizer, point};

use super::{Colour, Picture};

/// A place in pixels, where (0.5, 0.5) is the middle of the first.
pub type Place = [f32; 2];

/// The share of each pixel in a rectangle that a shape covers.
pub struct Stencil {
    corner: [isize; 2],
    width: usize,
    shares: Vec<f32>,
}

impl Stencil {
    /// What the outlines that `draw` gives enclose. They lie between `least` and `most`, and
    /// `draw` is told what to subtract from their places.
    pub(super) fn of_outlines(
        [least, most]: [Place; 2],
        draw: impl FnOnce(&mut Rasterizer, Place),
    ) -> Self {
        let corner = least.map(|it| it.floor() - 1.0);
        let [width, height] = [0, 1].map(|axis| (most[axis] - corner[axis]) as usize + 2);
        let mut rasterizer = Rasterizer::new(width, height);
        draw(&mut rasterizer, corner);
        let mut shares = vec![0.0; width * height];
        rasterizer.for_each_pixel(|index, share| shares[index] = share.min(1.0));
        Self { corner: corner.map(|it| it as isize), width, shares }
    }

    /// The inside of the polygon with these `corners`.
    pub fn polygon(corners: &[Place]) -> Self {
        let bound = |pick: fn(f32, f32) -> f32| {
            [0, 1].map(|axis| corners.iter().map(|it| it[axis]).reduce(pick).unwrap_or(0.0))
        };
        Self::of_outlines([bound(f32::min), bound(f32::max)], |rasterizer, [left, top]| {
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let [from, to] = [from, to].map(|[x, y]| point(x - left, y - top));
                rasterizer.draw_line(from, to);
            }
        })
    }

    /// The same shape, grown by `reach` pixels on every side.
    pub fn grown(&self, reach: f32) -> Self {
        let border = reach.ceil() as usize;
        let (side, width) = (2 * border + 1, self.width + 2 * border);
        let brush = Vec::from_iter((0..side * side).map(|index| {
            let [x, y] = [index % side, index / side].map(|it| it as f32 - border as f32);
            (reach + 0.5 - x.hypot(y)).clamp(0.0, 1.0)
        }));
        let mut shares = vec![0.0_f32; width * (self.shares.len() / self.width + 2 * border)];
        for (index, share) in self.shares.iter().enumerate().filter(|(_, share)| **share > 0.1) {
            // Only the edge can grow, which matters when the brush is large.
            if self.is_surrounded(index) {
                shares[(index / self.width + border) * width + index % self.width + border] = 1.0;
                continue;
            }
            for (down, row) in brush.chunks(side).enumerate() {
                let start = (index / self.width + down) * width + index % self.width;
                for (grown, weight) in shares[start..].iter_mut().zip(row) {
                    *grown = grown.max((share * 1.5).min(1.0) * weight);
                }
            }
        }
        Self { corner: self.corner.map(|it| it - border as isize), width, shares }
    }

    /// Whether the four neighbours of pixel number `index` are all covered.
    fn is_surrounded(&self, index: usize) -> bool {
        let beside =
            [index.wrapping_sub(self.width), index.wrapping_sub(1), index + 1, index + self.width];
        beside.iter().all(|&at| self.shares.get(at).is_some_and(|&share| share > 0.9))
    }
}

impl Picture {
    /// Moves one pixel a `share` of the way towards `colour`.
    pub(crate) fn blend(&mut self, x: usize, y: usize, colour: Colour, share: f32) {
        if share > 0.0 && x < self.width && y < self.height {
            let pixel = &mut self.pixels[y * self.width + x];
            *pixel = pixel.mix(colour, share);
        }
    }

    /// Paints through `stencil`, with an `opacity` from 0 to 1.
    pub(crate) fn paint(&mut self, stencil: &Stencil, colour: Colour, opacity: f32) {
        for (y, row) in (stencil.corner[1]..).zip(stencil.shares.chunks(stencil.width)) {
            for (x, share) in (stencil.corner[0]..).zip(row) {
                // A negative place wraps round to one that is off the picture.
                self.blend(x as usize, y as usize, colour, share * opacity);
            }
        }
    }

    /// Paints a disc.
    pub(crate) fn disc(&mut self, [x, y]: Place, radius: f32, colour: Colour, opacity: f32) {
        let span = |centre: f32| (centre - radius - 0.5) as usize..(centre + radius + 1.5) as usize;
        for row in span(y) {
            for column in span(x) {
                let (across, down) = (column as f32 + 0.5 - x, row as f32 + 0.5 - y);
                let share = radius + 0.5 - (across * across + down * down).sqrt();
                self.blend(column, row, colour, share.min(1.0) * opacity);
            }
        }
    }
}
