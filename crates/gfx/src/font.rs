//! The typeface: measuring, cutting, wrapping and drawing text.

use super::{Canvas, Ink, Point, rect, table};

/// A size of the game's one bold, proportional family.
///
/// It has Latin-1, curly quotes, dashes and `ⒶⒷ✉…←→↑↓`. Other Latin letters lose their accents,
/// and any other character is a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// For the panel: capitals are 11 pixels tall.
    Small,
    /// For sentences and menus: 12 pixels.
    Body,
    /// For headings: 19 pixels.
    Large,
}

struct Face {
    cap_height: u8,
    glyphs: &'static [Glyph],
}

/// A character's pixels, and where they go from the pen.
struct Glyph {
    left: i8,
    top: i8,
    width: u8,
    advance: u8,
    /// The leftmost pixel of each is in the top bit.
    rows: &'static [u32],
}

static FACES: [Face; 3] = [table!("font-small"), table!("font-body"), table!("font-large")];
include!(concat!(env!("OUT_DIR"), "/font-characters.rs"));

/// The number of the glyph of U+00A0, which follows those of printable ASCII.
const FIRST_LATIN_1: usize = 95;
/// The number of the first symbol's glyph, which is the box.
const FIRST_SYMBOL: usize = FIRST_LATIN_1 + 96;

impl Font {
    /// How far `text` moves the pen.
    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// Whether the family has `character` as it is, and not just a box or a plainer letter for it.
    pub fn has_glyph(character: char) -> bool {
        matches!(character, ' '..='~' | '\u{a0}'..='ÿ') || SYMBOLS.contains(&character)
    }

    /// The height of a capital letter.
    pub fn cap_height(self) -> i32 {
        self.face().cap_height.into()
    }

    /// The distance from one baseline to the next.
    pub const fn line_height(self) -> i32 {
        match self {
            Self::Small => 16,
            Self::Body => 19,
            Self::Large => 27,
        }
    }

    /// All of `text` if it fits in `max_width`. Otherwise as much as leaves room for `…`, and
    /// `true`.
    pub fn fit(self, text: &str, max_width: i32) -> (&str, bool) {
        if self.prefix(text, max_width).len() == text.len() {
            return (text, false);
        }
        (self.prefix(text, max_width - self.advance('…')).trim_end(), true)
    }

    /// Breaks `text` into lines no wider than `max_width`: at each `\n`, at spaces, and within a
    /// word that is too long for a line, after a hyphen if it has one. A line takes one character
    /// even if that does not fit.
    pub fn wrap(self, text: &str, max_width: i32) -> impl Iterator<Item = &str> {
        text.lines().flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            core::iter::from_fn(move || {
                let text = rest?;
                let (line, after) = text.split_at(self.line_end(text, max_width));
                rest = Some(after.trim_start_matches(' ')).filter(|after| !after.is_empty());
                Some(line.trim_end_matches(' '))
            })
        })
    }

    /// The byte at which the first line of `paragraph` ends.
    fn line_end(self, paragraph: &str, max_width: i32) -> usize {
        let fitting = self.prefix(paragraph, max_width);
        match paragraph[fitting.len()..].chars().next() {
            None | Some(' ') => fitting.len(),
            Some(first) if fitting.is_empty() => first.len_utf8(),
            Some(_) => {
                let last = |mark| fitting.rfind(mark).filter(|&index| index > 0);
                last(' ').or_else(|| Some(last('-')? + 1)).unwrap_or(fitting.len())
            }
        }
    }

    /// The longest start of `text` that is no wider than `max_width`.
    fn prefix(self, text: &str, max_width: i32) -> &str {
        let mut width = 0;
        for (index, character) in text.char_indices() {
            width += self.advance(character);
            if width > max_width {
                return &text[..index];
            }
        }
        text
    }

    #[inline(always)]
    fn advance(self, character: char) -> i32 {
        self.glyph(character).map_or(0, |glyph| glyph.advance.into())
    }

    #[inline(always)]
    fn glyph(self, character: char) -> Option<&'static Glyph> {
        let number = match character {
            ' '..='~' => character as usize - 0x20,
            _ => uncommon_glyph_number(character)?,
        };
        self.face().glyphs.get(number)
    }

    #[inline(always)]
    fn face(self) -> &'static Face {
        &FACES[self as usize]
    }
}

impl Canvas<'_> {
    /// Writes one line of `text` and returns the pen's x after it. `at` is the left end of the
    /// baseline: capitals stand on the row above it.
    pub fn text(&mut self, font: Font, text: &str, at: Point, ink: Ink) -> i32 {
        let (mut pen, ink) = (at.x, ink.word());
        for character in text.chars() {
            let Some(glyph) = font.glyph(character) else {
                continue;
            };
            let area = rect(
                pen + i32::from(glyph.left),
                at.y + i32::from(glyph.top),
                glyph.width.into(),
                glyph.rows.len() as i32,
            );
            self.strip(area, |row| (glyph.rows[row], glyph.rows[row] & ink));
            pen += i32::from(glyph.advance);
        }
        pen
    }
}

/// The glyph for a character outside printable ASCII, unless it takes no room.
fn uncommon_glyph_number(character: char) -> Option<usize> {
    let code = character as usize;
    let plain_letter = match character {
        '\u{a0}'..='ÿ' => return Some(FIRST_LATIN_1 + code - 0xa0),
        // Combining accents, as in file names from macOS, and marks that have no shape.
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}' => return None,
        '\t' | '\n' | '\r' => b' ',
        '\u{100}'..='\u{24f}' => LATIN_EXTENDED[code - 0x100],
        '\u{1e00}'..='\u{1eff}' => LATIN_ADDITIONAL[code - 0x1e00],
        _ => 0,
    };
    Some(match plain_letter {
        0 => FIRST_SYMBOL + SYMBOLS.iter().position(|&symbol| symbol == character).unwrap_or(0),
        letter => usize::from(letter) - 0x20,
    })
}
