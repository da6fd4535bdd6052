//! Masked pictures, and the one loop that puts sprites and glyphs on a canvas.

use super::{Canvas, Ink, Point, ROW_WORDS, Rect, rect};

/// The white pixels of grey, in a row that starts on one.
const CHECKER: u32 = 0xaaaa_aaaa;

/// A picture of black, white, grey and clear pixels, made from a PNG file at build time.
///
/// Grey is a checker that is fixed to the screen, so it does not flash when the picture moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image {
    pub(crate) size: [u16; 2],
    /// The left, top, width and height of the part that is not clear. Only that part is stored.
    pub(crate) opaque: [u16; 4],
    /// Upright strips 32 pixels wide, one after another. Each row of one is a word of the black or
    /// white pixels and a word of the white or grey ones, leftmost in the top bit.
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
        self.paint(image, at, |opaque, white| (opaque, white ^ ink & opaque));
    }

    /// Paints the black pixels of `image` in `ink`, and nothing else.
    pub fn stencil(&mut self, image: &Image, at: Point, ink: Ink) {
        let ink = ink.word();
        self.paint(image, at, |opaque, white| (opaque & !white, opaque & !white & ink));
    }

    /// Swaps the colours of all that lies under `image`.
    pub fn invert(&mut self, image: &Image, at: Point) {
        self.paint(image, at, |opaque, _| (0, opaque));
    }

    /// Draws in `area`, which is at most 32 pixels wide. Given a row's number, `pixels` returns
    /// the pixels to blacken and those to invert after that. Bits beyond the width are ignored.
    #[inline(always)]
    pub(super) fn strip(&mut self, area: Rect, pixels: impl Fn(usize) -> (u32, u32)) {
        let Some((visible, lines)) = self.claim(area) else {
            return;
        };
        let first_row = (visible.min.y - area.min.y) as usize;
        // A rotation puts what spills into the next word just where that word wants it, so both
        // words take the same bits through different masks.
        let shift = area.min.x as u32 % 32;
        let column = (visible.min.x as usize / 32).min(ROW_WORDS - 2);
        let (before, width) = (visible.min.x - 32 * column as i32, visible.width());
        let mask = u64::MAX << (64 - width) >> before;
        let [left, right] = [(mask >> 32) as u32, mask as u32].map(u32::to_be);
        for (row, line) in (first_row..).zip(lines) {
            let (blackened, inverted) = pixels(row);
            let blackened = blackened.rotate_right(shift).to_be();
            let inverted = inverted.rotate_right(shift).to_be();
            line[column] = line[column] & !(blackened & left) ^ inverted & left;
            // Most glyphs, and the chart's tiles, lie within one word.
            if right != 0 {
                line[column + 1] = line[column + 1] & !(blackened & right) ^ inverted & right;
            }
        }
    }

    /// Given a row's opaque pixels and its white ones, `pixels` answers as for a
    /// [strip](Self::strip).
    fn paint(&mut self, image: &Image, at: Point, pixels: impl Fn(u32, u32) -> (u32, u32)) {
        let (mut rest, mut strips) = (image.bounds(at), image.strips);
        let checker = CHECKER.rotate_right((rest.min.x + rest.min.y) as u32);
        while !strips.is_empty() {
            let mut area = rest;
            area.max.x = rest.max.x.min(rest.min.x + 32);
            self.strip(area, |row| {
                let [solid, pale] = strips[row];
                pixels(solid | pale, pale & (solid | checker.rotate_right(row as u32)))
            });
            rest.min.x += 32;
            strips = &strips[rest.height() as usize..];
        }
    }
}
