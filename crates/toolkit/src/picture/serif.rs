//! Lettering for print: Crimson Text at any size, with soft edges.

use std::sync::LazyLock;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::stencil::{Place, Stencil};

static UPRIGHT: LazyLock<Face> =
    LazyLock::new(|| face(include_bytes!("../../../../assets/type/crimson-text-semibold.ttf")));
static ITALIC: LazyLock<Face> =
    LazyLock::new(|| face(include_bytes!("../../../../assets/type/crimson-text-italic.ttf")));
/// The box that stands for a letter which the face lacks.
const MISSING: GlyphId = GlyphId(0);

/// A way of setting words.
#[derive(Clone, Copy)]
pub struct Serif {
    face: &'static Face<'static>,
    /// Pixels to the em.
    size: f32,
    /// Extra room between letters, in ems.
    spacing: f32,
}

/// One line of words, ready to be measured and painted.
pub struct Line {
    serif: Serif,
    /// Each letter, and how far along the line it starts.
    letters: Vec<(GlyphId, f32)>,
    /// Its length in pixels.
    pub width: f32,
}

/// Hands a letter's outline to a rasterizer.
struct Pen<'a> {
    rasterizer: &'a mut Rasterizer,
    origin: Place,
    scale: f32,
    last: Point,
}

impl Serif {
    /// Upright letters, with `size` pixels to the em.
    pub fn upright(size: f32) -> Self {
        Self { face: &UPRIGHT, size, spacing: 0.0 }
    }

    /// Light, sloping letters.
    pub fn italic(size: f32) -> Self {
        Self { face: &ITALIC, size, spacing: 0.0 }
    }

    /// The same, with so many `ems` more between letters.
    pub fn spaced(self, ems: f32) -> Self {
        Self { spacing: ems, ..self }
    }

    /// Sets the whole of `text`.
    pub fn line(self, text: &str) -> Line {
        self.set(&self.glyphs(text))
    }

    /// Sets `text`, cut with an ellipsis if it is wider than `room`.
    pub fn line_within(self, text: &str, room: f32) -> Line {
        let (whole, ellipsis) = (self.line(text), self.line("…"));
        if whole.width <= room {
            return whole;
        }
        let begun = whole.letters.iter().take_while(|(_, x)| x + ellipsis.width <= room).count();
        let kept = whole.letters[..begun.saturating_sub(1)].iter().chain(&ellipsis.letters);
        self.set(&Vec::from_iter(kept.map(|&(glyph, _)| glyph)))
    }

    /// Sets `text` as much smaller as it takes to fit `room`, down to half, and then cuts it.
    pub fn line_shrunk_to(self, text: &str, room: f32) -> Line {
        let share = (0.99 * room / self.line(text).width.max(1.0)).clamp(0.5, 1.0);
        Self { size: self.size * share, ..self }.line_within(text, room)
    }

    /// A letter that the face lacks loses its accents, or else becomes a box.
    fn glyphs(self, text: &str) -> Vec<GlyphId> {
        let glyph = |letter: char| {
            let letter = if letter.is_whitespace() { ' ' } else { letter };
            let bare = || self.face.glyph_index([letter].into_iter().nfd().next()?);
            self.face.glyph_index(letter).or_else(bare).unwrap_or(MISSING)
        };
        text.nfc().filter(|&letter| !is_combining_mark(letter)).map(glyph).collect()
    }

    fn set(self, glyphs: &[GlyphId]) -> Line {
        let (mut letters, mut width) = (Vec::<(GlyphId, f32)>::new(), 0.0);
        for &glyph in glyphs {
            if let Some(&(before, _)) = letters.last() {
                let kerning = f32::from(self.kerning(before, glyph).unwrap_or(0));
                width += kerning * self.scale() + self.spacing * self.size;
            }
            letters.push((glyph, width));
            width += f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0)) * self.scale();
        }
        Line { serif: self, letters, width }
    }

    /// How much further apart a pair of letters stands, in the face's units.
    fn kerning(self, left: GlyphId, right: GlyphId) -> Option<i16> {
        let lookups = self.face.tables().gpos?.lookups.into_iter();
        let pair = lookups.flat_map(|it| it.subtables.into_iter()).find_map(|table| {
            let PositioningSubtable::Pair(pairs) = table else { return None };
            let index = pairs.coverage().get(left)?;
            match pairs {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right),
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))
                }
            }
        });
        Some(pair?.0.x_advance)
    }

    /// Pixels to one of the face's units.
    fn scale(self) -> f32 {
        self.size / f32::from(self.face.units_per_em())
    }
}

impl Line {
    /// Its letters, starting at `left`, with the middle of a capital at the height `middle`.
    pub fn at(&self, [left, middle]: Place) -> Stencil {
        let Serif { face, size, .. } = self.serif;
        let baseline = (middle + 0.32 * size).round();
        // No letter reaches an em beyond its place.
        let least = [left - size, baseline - 1.5 * size];
        let most = [left + self.width + size, baseline + size];
        Stencil::of_outlines([least, most], |rasterizer, corner| {
            for &(glyph, along) in &self.letters {
                let origin = [left + along - corner[0], baseline - corner[1]];
                let (scale, last) = (self.serif.scale(), Point::default());
                face.outline_glyph(glyph, &mut Pen { rasterizer, origin, scale, last });
            }
        })
    }

    /// Its letters, centred on `centre`.
    pub fn around(&self, [x, y]: Place) -> Stencil {
        self.at([x - self.width / 2.0, y])
    }
}

impl Pen<'_> {
    fn place(&self, x: f32, y: f32) -> Point {
        point(self.origin[0] + x * self.scale, self.origin[1] - y * self.scale)
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.last = self.place(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.rasterizer.draw_line(self.last, to);
        self.last = to;
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (towards, to) = (self.place(x1, y1), self.place(x, y));
        self.rasterizer.draw_quad(self.last, towards, to);
        self.last = to;
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.rasterizer.draw_cubic(self.last, first, second, to);
        self.last = to;
    }

    /// A TrueType outline has already come back to its start.
    fn close(&mut self) {}
}

fn face(file: &'static [u8]) -> Face<'static> {
    Face::parse(file, 0).expect("the faces in assets/type are sound")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::{Colour, Picture};

    #[test]
    fn accents_are_kept_or_dropped_and_other_scripts_become_boxes() {
        let glyphs = |text| Serif::upright(20.0).glyphs(text);
        assert_eq!(glyphs("I\u{302}le"), glyphs("Île"));
        assert_ne!(glyphs("Łódź"), glyphs("Lodz"));
        assert!(!glyphs("Łódź").contains(&MISSING));
        assert_eq!(glyphs("Huế\tx\u{301}"), glyphs("Hue x"));
        assert_eq!(glyphs("東\u{1b}"), [MISSING; 2]);
    }

    #[test]
    fn pairs_are_kerned_and_a_long_line_keeps_within_its_room() {
        let serif = Serif::upright(40.0);
        assert!(serif.line("AV").width < serif.line("A").width + serif.line("V").width - 1.0);
        for room in [60.0, 200.0, 900.0] {
            let width = serif.line_shrunk_to(&"Wide ".repeat(40), room).width;
            assert!((room - 30.0..=room).contains(&width), "{width} in {room}");
        }
    }

    #[test]
    fn every_letter_of_both_faces_is_painted_near_its_place() {
        for serif in [Serif::upright(20.0), Serif::italic(20.0)] {
            for letter in ('!'..='~').chain('®'..='ž').chain(['東', '…']) {
                let mut page = Picture::filled(60, 60, Colour::WHITE);
                page.paint(&serif.line(&letter.to_string()).around([30.0; 2]), Colour::BLACK, 1.0);
                let is_inked = |y: &usize| page.row(*y).iter().any(|&it| it != Colour::WHITE);
                let rows = Vec::from_iter((0..60).filter(is_inked));
                assert!(rows[0] >= 16 && rows[rows.len() - 1] <= 42, "{letter}: {rows:?}");
            }
        }
    }
}
