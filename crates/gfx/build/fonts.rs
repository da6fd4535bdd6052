//! Rasterises the typeface, and adds our own symbols to it.

use crate::catalogue::sheet;
use crate::picture::{Picture, Pixel, Sheet};
use crate::tables::{opaque_bounds, pack};
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Point, Size};
use std::convert::Infallible;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

/// The cells of a symbol sheet, in order. The first stands for any character that has no glyph.
const SYMBOLS: [char; 15] =
    ['□', 'Ⓐ', 'Ⓑ', '✉', '…', '←', '→', '↑', '↓', '‘', '’', '“', '”', '–', '—'];
/// The side of the square in which a glyph is drawn.
const CELL: usize = 32;
/// The first row of a cell below the baseline.
const BASELINE: usize = 25;
/// Where the pen stands in a cell, which leaves room for a glyph that overhangs to the left.
const PEN: usize = 4;

/// One size of the family.
pub struct Face {
    /// Our symbols at this size. The table takes its name.
    pub symbols: Sheet,
    letters: FontRenderer,
}

/// The three sizes, from small to large.
pub fn faces() -> [Face; 3] {
    let face =
        |name, letters| Face { symbols: sheet(name, (CELL, CELL), (SYMBOLS.len(), 1)), letters };
    [
        face("font-small", FontRenderer::new::<fonts::u8g2_font_helvB10_tf>()),
        face("font-body", FontRenderer::new::<fonts::u8g2_font_helvB12_tf>()),
        face("font-large", FontRenderer::new::<fonts::u8g2_font_helvB18_tf>()),
    ]
}

/// The tables, common to all sizes, that lead from a character beyond Latin-1 to a glyph.
pub fn character_tables() -> String {
    let plain_letters = |characters: std::ops::RangeInclusive<char>| -> Vec<u8> {
        let first_letter = |character| deunicode::deunicode_char(character)?.bytes().next();
        let letters =
            characters.map(|character| first_letter(character).filter(u8::is_ascii_alphabetic));
        letters.map(|letter| letter.unwrap_or(0)).collect()
    };
    format!(
        "static SYMBOLS: &[char] = &{SYMBOLS:?};
        static LATIN_EXTENDED: &[u8] = &{:?};
        static LATIN_ADDITIONAL: &[u8] = &{:?};",
        plain_letters('\u{100}'..='\u{24f}'),
        plain_letters('\u{1e00}'..='\u{1eff}'),
    )
}

impl Face {
    /// A `Face` expression with the glyphs of ASCII, then the rest of Latin-1, then the symbols.
    pub fn table(&self) -> Result<String, String> {
        let mut glyphs = String::new();
        let mut rows = Vec::new();
        let mut add = |picture: &Picture, pen: i32, advance: i32| {
            let (columns, lines) = opaque_bounds(picture);
            glyphs += &format!(
                "Glyph {{ first_byte: {}, left: {}, top: {}, width: {}, height: {}, advance: {advance} }},\n",
                rows.len(),
                columns.start as i32 - pen,
                lines.start as i32 - BASELINE as i32,
                columns.len(),
                lines.len(),
            );
            for line in &picture.rows[lines] {
                let word = pack(&line[columns.start..], |pixel| pixel == Pixel::Black);
                rows.extend_from_slice(&word.to_be_bytes()[..columns.len().div_ceil(8)]);
            }
        };
        for character in (' '..='~').chain('\u{a0}'..='ÿ') {
            let (picture, advance) = self.rasterise(character)?;
            add(&picture, PEN as i32, advance);
        }
        for symbol in self.symbols.load()? {
            // A symbol gets one clear column on each side.
            let (columns, _) = opaque_bounds(&symbol);
            add(&symbol, columns.start as i32 - 1, columns.len() as i32 + 2);
        }
        // The last row is read as a whole word, like every other.
        rows.extend([0; 3]);
        let cap_height = opaque_bounds(&self.rasterise('H')?.0).1.len();
        Ok(format!("Face {{ cap_height: {cap_height}, glyphs: &[{glyphs}], rows: &{rows:?} }}"))
    }

    /// The character's picture, and how far it moves the pen.
    fn rasterise(&self, character: char) -> Result<(Picture, i32), String> {
        let mut picture = Picture { rows: vec![vec![Pixel::Clear; CELL]; CELL] };
        let drawn = self.letters.render(
            character,
            Point::new(PEN as i32, BASELINE as i32),
            VerticalPosition::Baseline,
            FontColor::Transparent(BinaryColor::On),
            &mut picture,
        );
        let drawn = drawn.map_err(|error| format!("cannot draw {character:?}: {error:?}"))?;
        Ok((picture, drawn.advance.x))
    }
}

impl OriginDimensions for Picture {
    fn size(&self) -> Size {
        Size::new(self.width() as u32, self.rows.len() as u32)
    }
}

impl DrawTarget for Picture {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = embedded_graphics_core::Pixel<BinaryColor>>,
    {
        for embedded_graphics_core::Pixel(at, _) in pixels {
            self.rows[at.y as usize][at.x as usize] = Pixel::Black;
        }
        Ok(())
    }
}
