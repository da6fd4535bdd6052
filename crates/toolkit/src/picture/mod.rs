//! Colour pictures of any size, and their encodings as PNG and GIF.

mod animation;
mod colour;
mod lettering;
mod png_file;
mod serif;
mod stencil;

use std::ops::Range;

use gfx::{Frame, HEIGHT, RowSet, WIDTH};

pub use animation::Animation;
pub use colour::{Colour, Inks};
pub(crate) use serif::{Line, Serif};
pub(crate) use stencil::{Place, Stencil};

/// Rows of pixels from the top. Whatever is drawn on it is clipped to it.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

impl Picture {
    /// A picture of one colour.
    pub fn filled(width: usize, height: usize, colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    /// A picture whose pixel at (x, y) is `colour(x, y)`.
    pub fn from_fn(width: usize, height: usize, colour: impl Fn(usize, usize) -> Colour) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| colour(x, y)));
        }
        Self { width, height, pixels }
    }

    /// The top left of a one-bit frame.
    pub fn from_frame(frame: &Frame, width: usize, height: usize, inks: Inks) -> Self {
        Self::from_fn(width, height, |x, y| inks.colour(frame.is_white(x, y)))
    }

    /// The whole of a one-bit frame.
    pub fn from_screen(frame: &Frame, inks: Inks) -> Self {
        Self::from_frame(frame, WIDTH, HEIGHT, inks)
    }

    /// Pixels from left to right.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Pixels from top to bottom.
    pub fn height(&self) -> usize {
        self.height
    }

    /// One row of pixels.
    pub fn row(&self, y: usize) -> &[Colour] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Paints one pixel.
    pub(crate) fn set(&mut self, x: usize, y: usize, colour: Colour) {
        if x < self.width && y < self.height {
            self.pixels[y * self.width + x] = colour;
        }
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, colour: Colour) {
        for y in rows {
            for x in columns.clone() {
                self.set(x, y, colour);
            }
        }
    }

    /// Copies `other` so that its top left corner is at (`left`, `top`).
    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        let left = left.min(self.width);
        let width = other.width.min(self.width - left);
        for y in 0..other.height.min(self.height.saturating_sub(top)) {
            self.pixels[(top + y) * self.width + left..][..width]
                .copy_from_slice(&other.row(y)[..width]);
        }
    }

    /// Copies the marked rows of `frame` and no others, as the Playdate's screen does.
    pub fn copy_rows(&mut self, frame: &Frame, rows: &RowSet, inks: Inks) {
        for y in rows.runs().flatten() {
            for (x, pixel) in self.pixels[y * self.width..][..WIDTH].iter_mut().enumerate() {
                *pixel = inks.colour(frame.is_white(x, y));
            }
        }
    }

    /// A copy in which each pixel is a square of side `scale`.
    pub fn enlarged(&self, scale: usize) -> Self {
        let width = self.width * scale;
        let mut pixels = Vec::with_capacity(self.pixels.len() * scale * scale);
        for y in 0..self.height {
            let start = pixels.len();
            for &pixel in self.row(y) {
                pixels.resize(pixels.len() + scale, pixel);
            }
            for _ in 1..scale {
                pixels.extend_from_within(start..start + width);
            }
        }
        Self { width, height: self.height * scale, pixels }
    }

    /// A copy in which each pixel is the mean of a square of side `divisor`.
    pub fn shrunk(&self, divisor: usize) -> Self {
        let span = |index: usize, limit: usize| index * divisor..limit.min((index + 1) * divisor);
        let (width, height) = (self.width.div_ceil(divisor), self.height.div_ceil(divisor));
        Self::from_fn(width, height, |x, y| {
            let square = span(y, self.height).flat_map(|y| &self.row(y)[span(x, self.width)]);
            Colour::mean(square.copied())
        })
    }
}
