//! A picture at a place.

use euclid::default::Vector2D;
use gfx::{Canvas, Image, Ink, Point, Rect};

/// A picture at a place, as drawn or with its colours swapped.
#[derive(Clone, Copy)]
pub struct Sprite {
    image: &'static Image,
    pub at: Point,
    ink: Ink,
}

impl Sprite {
    /// `image` with its top left corner at `at`.
    pub const fn new(image: &'static Image, at: Point) -> Self {
        Self { image, at, ink: Ink::Black }
    }

    /// `image` with its middle at `centre`.
    pub const fn centred(image: &'static Image, centre: Point) -> Self {
        Self::new(image, image.corner(centre))
    }

    /// With its black in `ink`, and its white in the other colour.
    pub const fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn moved(self, by: Vector2D<i32>) -> Self {
        Self { at: self.at + by, ..self }
    }

    pub const fn bounds(&self) -> Rect {
        self.image.bounds(self.at)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.image_in(self.image, self.at, self.ink);
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.image, other.image) && self.at == other.at && self.ink == other.ink
    }
}

/// The pixels that two areas share.
pub fn overlap(one: Rect, other: Rect) -> i32 {
    one.intersection(&other).map_or(0, |common| common.area())
}
