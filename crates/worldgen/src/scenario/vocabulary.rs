//! The elements of a scenario, their attributes, and where each may stand.

use rules::Role;

use crate::recipe::Step;
use crate::xml::{Element, MAX_ATTRIBUTES, Vocabulary};

/// What an element is, as far as that decides its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Scenario,
    Map,
    Shuffle,
    Fork,
    Define,
    Tile,
    Call,
    Repeat,
    OneOf,
    Group,
    /// A prologue or an epilogue.
    Page(Role),
    /// The step in this row of their table.
    Step(u8),
}

/// The elements that are not steps.
const STRUCTURE: [(Kind, &str, &[&str]); 12] = [
    (Kind::Scenario, "scenario", &["name", "days", "tank", "about", "seed", "rules", "author"]),
    (
        Kind::Map,
        "map",
        &["name", "width", "height", "gyres", "high", "title", "edge", "about", "from"],
    ),
    (Kind::Shuffle, "shuffle", &["pick"]),
    (Kind::Fork, "fork", &[]),
    (Kind::Define, "define", &["name"]),
    (Kind::Call, "call", &["name"]),
    (Kind::Repeat, "repeat", &["times"]),
    (Kind::OneOf, "oneof", &[]),
    (Kind::Group, "group", &["grade"]),
    (Kind::Page(Role::Prologue), "prologue", &["who", "face"]),
    (Kind::Page(Role::Epilogue), "epilogue", &["who", "face"]),
    (Kind::Tile, "tile", &["name", "like", "symbol", "colour"]),
];
const ELEMENTS: usize = STRUCTURE.len() + Step::NAMES.len();

/// The names and the attributes of every element: those of the structure, and then the steps.
const TABLES: ([&str; ELEMENTS], [&[&str]; ELEMENTS]) = {
    let mut tables: ([&str; ELEMENTS], [&[&str]; ELEMENTS]) = ([""; _], [&[]; _]);
    let mut row = 0;
    while row < ELEMENTS {
        (tables.0[row], tables.1[row]) = match row.checked_sub(STRUCTURE.len()) {
            Some(step) => (Step::NAMES[step], Step::ATTRIBUTES[step]),
            None => (STRUCTURE[row].1, STRUCTURE[row].2),
        };
        assert!(tables.1[row].len() <= MAX_ATTRIBUTES);
        row += 1;
    }
    tables
};

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    elements: &TABLES.0,
    attributes: &TABLES.1,
    drawing: "draw",
    pages: &["prologue", "epilogue"],
    speeches: &["says", "thanks"],
    prose: &["name", "title", "about", "to", "author", "who", "cargo"],
};

impl Kind {
    pub fn of(element: &Element) -> Self {
        match element.kind.checked_sub(STRUCTURE.len()) {
            Some(step) => Self::Step(step as u8),
            None => STRUCTURE[element.kind].0,
        }
    }

    /// Whether it may stand directly inside `parent`.
    pub const fn may_be_in(self, parent: Self) -> bool {
        use Kind::*;
        match self {
            Scenario => false,
            Map => matches!(parent, Scenario | Shuffle | Fork),
            Shuffle => matches!(parent, Scenario | Fork),
            Fork | Define | Tile | Page(_) => matches!(parent, Scenario),
            Call | Repeat | OneOf | Group | Step(_) => {
                matches!(parent, Map | Define | Repeat | OneOf | Group)
            }
        }
    }
}
