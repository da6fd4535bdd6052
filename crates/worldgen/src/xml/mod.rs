//! Turns a file into checked elements. It knows no element or attribute by name.
//!
//! [`FileDecoder`] makes text of the file, and [`Tokenizer`] cuts that into [`Element`]s and the
//! characters of drawings and pages.

mod element;
mod file;
mod rows;
mod tokenizer;
mod value;

pub use element::{Element, Form};
pub(crate) use element::{
    KEPT_VALUE_BYTES, MAX_ATTRIBUTES, MAX_VALUE_BYTES, OwnedElement, Vocabulary,
};
pub(crate) use file::FileDecoder;
pub use file::{MAX_FILE_BYTES, Source, Unreadable, decode_file};
pub use tokenizer::Token;
pub(crate) use tokenizer::Tokenizer;
pub(crate) use value::{Side, Value, names_of};

use xmlparser::{Reference, Stream};

use crate::error::{Position, ScenarioFault, shortened};

/// A place in a text: its offset in bytes, and its line and column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub offset: usize,
    pub position: Position,
}

impl Bookmark {
    pub const START: Self = Self { offset: 0, position: Position::START };

    /// The place in `text` at `offset`, which is not before this one.
    fn moved_to(self, offset: usize, text: &str) -> Self {
        Self { offset, position: self.position.after(&text.as_bytes()[self.offset..offset]) }
    }
}

/// Whether it is a space that XML does not know, such as the no-break one of text from a web page.
pub(crate) fn is_unusual_space(character: char) -> bool {
    !character.is_ascii() && (character.is_whitespace() || character == '\u{feff}')
}

/// What the start of `text` stands for, and its length. It may be a reference if those are `resolved`.
fn first_character(text: &str, resolved: bool) -> Result<(char, usize), ScenarioFault> {
    match text.chars().next().unwrap_or(' ') {
        '&' if resolved => {
            let mut stream = Stream::from(text);
            match stream.try_consume_reference() {
                Some(Reference::Char(meant)) if meant.is_whitespace() => Ok((' ', stream.pos())),
                Some(Reference::Char(meant)) if !meant.is_control() => Ok((meant, stream.pos())),
                _ if is_numbered_reference(text) => Err(ScenarioFault::ControlReference),
                _ => Err(ScenarioFault::BadReference),
            }
        }
        written if written.is_control() => Err(ScenarioFault::ControlCharacter),
        written => Ok((written, written.len_utf8())),
    }
}

/// Whether `text` starts with something of the form `&#27;` or `&#x1b;`.
fn is_numbered_reference(text: &str) -> bool {
    let Some(number) = text.strip_prefix("&#") else { return false };
    let (digits, radix) = number.strip_prefix('x').map_or((number, 10), |digits| (digits, 16));
    let rest = digits.trim_start_matches(|digit: char| digit.is_digit(radix));
    rest.len() < digits.len() && rest.starts_with(';')
}

/// The place of `word` among `known`, in any letter case. `what` says what kind of name it is.
fn find(
    what: &'static str,
    word: &str,
    known: &'static [&'static str],
) -> Result<usize, ScenarioFault> {
    place_of(word, known).ok_or_else(|| ScenarioFault::Unknown {
        what,
        word: shortened(word),
        known,
    })
}

fn place_of(word: &str, known: &[&str]) -> Option<usize> {
    let exact = known.iter().position(|&name| name == word);
    exact.or_else(|| known.iter().position(|name| name.eq_ignore_ascii_case(word)))
}
