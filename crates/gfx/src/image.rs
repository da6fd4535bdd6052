//! Masked pictures, and the one loop that puts sprites and glyphs on a canvas.

use super::canvas::{column_mask, columns};
use super::{Canvas, Ink, Point, Rect, rect};

/// A picture of black, white and clear pixels, made from a PNG file at build time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image {
    pub(crate) size: [u16; 2],
    /// The left, top, width and height of the part that is not clear. Only that part is stored.
    pub(crate) opaque: [u16; 4],
    /// Upright strips 32 pixels wide, one after another. Each row of one is a word of the opaque
    /// pixels and a word of the white ones, leftmost in the top bit.
    pub(crate) strips: &'static [[u32; 2]],
}

impl Image {
    /// The width in pixels, clear margins included.
    pub const fn width(&self) -> i32 {
        self.size[0] as i32
    }

    /// The height in pixels, clear margins included.
    pub const fn height(&self) -> i32 {
        self.size[1] as i32
    }

    /// The least area that holds what the image paints when it is drawn at `at`.
    pub const fn bounds(&self, at: Point) -> Rect {
        let [left, top, width, height] = self.opaque;
        rect(at.x + left as i32, at.y + top as i32, width as i32, height as i32)
    }

    /// Where its top left corner stands when its middle is at `centre`.
    pub const fn corner(&self, centre: Point) -> Point {
        Point::new(centre.x - self.width() / 2, centre.y - self.height() / 2)
    }
}

impl Canvas<'_> {
    /// Draws `image` with its top left corner at `at`.
    pub fn image(&mut self, image: &Image, at: Point) {
        self.image_in(image, at, Ink::Black);
    }

    /// Draws `image` with its middle at `centre`.
    pub fn image_centred(&mut self, image: &Image, centre: Point) {
        self.image(image, image.corner(centre));
    }

    /// Draws `image` with its black in `ink`, and its white in the other colour.
    pub fn image_in(&mut self, image: &Image, at: Point, ink: Ink) {
        let ink = ink.word();
        self.paint(image, at, |opaque, white| (opaque, white ^ ink));
    }

    /// Paints the black pixels of `image` in `ink`, and nothing else.
    pub fn stencil(&mut self, image: &Image, at: Point, ink: Ink) {
        let ink = ink.word();
        self.paint(image, at, |opaque, white| (opaque & !white, ink));
    }

    /// Draws in `area`, which is at most 32 pixels wide. Given a row's number, `pixels` returns
    /// its opaque pixels and their colours; bits beyond the area's width are ignored.
    #[inline(always)]
    pub(super) fn strip(&mut self, area: Rect, pixels: impl Fn(usize) -> (u32, u32)) {
        let Some((visible, lines)) = self.claim(area) else {
            return;
        };
        let first_row = (visible.min.y - area.min.y) as usize;
        // A rotation puts what spills into the next word just where that word wants it, so both
        // words take the same bits through different masks.
        let shift = area.min.x as u32 % 32;
        for column in columns(&visible) {
            let mask = column_mask(&visible, column);
            for (row, line) in (first_row..).zip(&mut *lines) {
                let (opaque, colours) = pixels(row);
                let word = &mut line[column];
                let opaque = opaque.rotate_right(shift).to_be() & mask;
                *word ^= (*word ^ colours.rotate_right(shift).to_be()) & opaque;
            }
        }
    }

    /// Given a row's opaque pixels and its white ones, `pixels` returns those to paint and their
    /// colours.
    fn paint(&mut self, image: &Image, at: Point, pixels: impl Fn(u32, u32) -> (u32, u32)) {
        let (mut rest, mut strips) = (image.bounds(at), image.strips);
        while !strips.is_empty() {
            let mut area = rest;
            area.max.x = rest.max.x.min(rest.min.x + 32);
            self.strip(area, |row| pixels(strips[row][0], strips[row][1]));
            rest.min.x += 32;
            strips = &strips[rest.height() as usize..];
        }
    }
}
