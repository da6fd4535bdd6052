//! Turns a file into checked elements. It knows no element or attribute by name.
//!
//! [`Text`] holds the file and decodes it. [`Tidier`] rewrites each tag as strict XML of a
//! bounded length, and [`Element`] has `xmlparser` read it.

mod aside;
mod element;
mod text;
mod tidy;
mod value;

pub(crate) use element::{Element, Form, MAX_ATTRIBUTES, Vocabulary};
pub(crate) use text::Text;
pub use text::{MAX_FILE_BYTES, Source, Unreadable, decode_file};
pub(crate) use tidy::{Piece, Tidier};
pub(crate) use value::{Side, Value};

use crate::error::{Position, ScenarioFault, shortened};

/// A place between two tags, from which a file can be read again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub offset: usize,
    pub position: Position,
}

impl Bookmark {
    pub const START: Self = Self { offset: 0, position: Position::START };
}

/// The place of `word` among `known`, in any letter case. `what` says what kind of name it is.
fn find(
    what: &'static str,
    word: &str,
    known: &'static [&'static str],
) -> Result<usize, ScenarioFault> {
    let found = known.iter().position(|name| name.eq_ignore_ascii_case(word));
    found.ok_or_else(|| ScenarioFault::Unknown { what, word: shortened(word), known })
}
