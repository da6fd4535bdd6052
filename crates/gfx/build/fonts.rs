//! Rasterises the typeface, and adds our own symbols to it.

use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use crate::cells::{opaque_bounds, pack};
use crate::picture::{Picture, Pixel, Sheet};

/// The cells of a symbol sheet, in order. The first stands for any character that has no glyph.
const SYMBOLS: [char; 15] =
    ['□', 'Ⓐ', 'Ⓑ', '✉', '…', '←', '→', '↑', '↓', '‘', '’', '“', '”', '–', '—'];
/// The side of the square in which a glyph is drawn.
const CELL: usize = 32;
/// The first row of a cell below the baseline.
const BASELINE: usize = 25;
/// Where the pen stands in a cell, which leaves room for a glyph that overhangs to the left.
const PEN: usize = 4;

/// How our symbols are laid out, at each size.
pub const SYMBOL_SHEET: Sheet = Sheet { cell: (CELL, CELL), grid: (SYMBOLS.len(), 1) };
/// For each size, the name of its sheet of symbols, and its letters.
pub const FACES: [(&str, FontRenderer); 3] = [
    ("font-small", FontRenderer::new::<fonts::u8g2_font_helvB10_tf>()),
    ("font-body", FontRenderer::new::<fonts::u8g2_font_helvB12_tf>()),
    ("font-large", FontRenderer::new::<fonts::u8g2_font_helvB18_tf>()),
];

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

/// A `Face` expression with the glyphs of ASCII, then the rest of Latin-1, then the `symbols`.
pub fn face(letters: &FontRenderer, symbols: &[Picture]) -> Result<String, String> {
    let mut glyphs = String::new();
    for character in (' '..='~').chain('\u{a0}'..='ÿ') {
        let (picture, advance) = rasterise(letters, character)?;
        glyphs += &glyph(&picture, PEN as i32, advance);
    }
    for symbol in symbols {
        // A symbol gets one clear column on each side.
        let (columns, _) = opaque_bounds(symbol);
        glyphs += &glyph(symbol, columns.start as i32 - 1, columns.len() as i32 + 2);
    }
    let cap_height = opaque_bounds(&rasterise(letters, 'H')?.0).1.len();
    Ok(format!("Face {{ cap_height: {cap_height}, glyphs: &[{glyphs}] }}"))
}

/// A `Glyph` expression for a `picture` in which the pen stands in column `pen`.
fn glyph(picture: &Picture, pen: i32, advance: i32) -> String {
    let (columns, lines) = opaque_bounds(picture);
    let (left, top) = (columns.start as i32 - pen, lines.start as i32 - BASELINE as i32);
    let rows = picture.rows[lines].iter();
    let rows = rows.map(|row| pack(&row[columns.start..], |pixel| pixel == Pixel::Black));
    format!(
        "Glyph {{ left: {left}, top: {top}, width: {}, advance: {advance}, rows: &{:?} }},\n",
        columns.len(),
        rows.collect::<Vec<_>>(),
    )
}

/// The character's picture, and how far it moves the pen.
fn rasterise(letters: &FontRenderer, character: char) -> Result<(Picture, i32), String> {
    let mut picture = Picture { rows: vec![vec![Pixel::Clear; CELL]; CELL] };
    let drawn = letters.render(
        character,
        Point::new(PEN as i32, BASELINE as i32),
        VerticalPosition::Baseline,
        FontColor::Transparent(BinaryColor::On),
        &mut picture,
    );
    let drawn = drawn.map_err(|error| format!("cannot draw {character:?}: {error:?}"))?;
    Ok((picture, drawn.advance.x))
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
