//! Turns a file into checked elements. It knows no element or attribute by name.
//!
//! [`Text`] holds the whole file and decodes it. [`Tidier`] rewrites each tag as strict XML of a
//! bounded length, and [`Element`] has `xmlparser` read it.

mod element;
mod text;
mod tidy;
mod value;

pub(crate) use element::{Element, Form, Vocabulary};
pub(crate) use text::Text;
pub use text::{Source, Unreadable};
pub(crate) use tidy::Tidier;
pub(crate) use value::{Side, Value};

use crate::error::{Cause, shortened};

/// The place of `word` among `known`, in any letter case. `what` says what kind of name it is.
fn find(what: &'static str, word: &str, known: &'static [&'static str]) -> Result<usize, Cause> {
    let found = known.iter().position(|name| name.eq_ignore_ascii_case(word));
    found.ok_or_else(|| Cause::Unknown { what, word: shortened(word), known })
}
