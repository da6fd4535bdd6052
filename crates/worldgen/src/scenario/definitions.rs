//! Where each `define` is in the file. A call reads its steps again from there.

use rules::Name;

use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::xml::{Bookmark, Element, Form};

const MAX_DEFINITIONS: usize = 64;

/// The definitions that have been seen so far.
pub(super) struct Definitions(heapless::Vec<Definition, MAX_DEFINITIONS>);

pub(super) struct Definition {
    name: Name,
    pub position: Position,
    /// Where its steps start, unless it is an empty tag.
    pub body: Option<Bookmark>,
    /// Whether some map calls it.
    pub is_used: bool,
    offset: usize,
}

impl Definitions {
    pub const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Notes the `define` whose tag ends at `after`. It may have been noted before.
    pub fn note(&mut self, element: &Element, after: Bookmark) -> Result<(), ScenarioError> {
        let (name, position) = (name_of(element)?, element.position);
        match self.find(&name) {
            Some(known) if known.offset == after.offset => Ok(()),
            Some(_) => {
                Err(position.error(ScenarioFault::Named { name, fault: "is defined twice" }))
            }
            None => {
                let body = (element.form == Form::Opening).then_some(after);
                let new = Definition { name, position, body, is_used: false, offset: after.offset };
                let too_many = |_| position.too_many(MAX_DEFINITIONS, "definitions in a scenario");
                self.0.push(new).map_err(too_many)
            }
        }
    }

    pub fn find(&mut self, name: &str) -> Option<&mut Definition> {
        self.0.iter_mut().find(|definition| definition.name.eq_ignore_ascii_case(name))
    }

    /// Where the first definition that no map calls stands.
    pub fn first_unused(&self) -> Option<Position> {
        self.0.iter().filter(|it| !it.is_used).map(|unused| unused.position).min()
    }
}

/// The name of a `define` or a `call`.
pub(super) fn name_of(element: &Element) -> Result<Name, ScenarioError> {
    let value = element.require("name")?;
    // Two longer names might be cut to the same one.
    let whole = Name::try_from(value.text).ok().filter(|name| !name.is_empty());
    whole.ok_or_else(|| value.expected("a name of 1 to 48 bytes"))
}
