//! Finds the maps and definitions that a scenario borrows from a built-in one.
//!
//! The built-in files are ours, so their tags are found by their spelling, as the crate is compiled.
//! Reading through a file for each loan would take seconds on the device.

use super::BUILT_IN_SCENARIOS;
use crate::error::{Position, ScenarioError, ScenarioFault, shortened};
use crate::xml::{Bookmark, Value, names_of};

const MAP: &str = "<map name=\"";
const BORROWED_MAP: &str = "<map from=\"";
const DEFINE: &str = "<define name=\"";
/// The most maps and definitions in a built-in file.
const MOST_TAGS: usize = 32;

/// For each built-in scenario, the offsets of those tags, and then zeros.
static TAGS: [[u16; MOST_TAGS]; BUILT_IN_SCENARIOS.len()] = {
    let (mut tags, mut file) = ([[0; MOST_TAGS]; _], 0);
    while file < tags.len() {
        let (mut rest, mut found) = (BUILT_IN_SCENARIOS[file].xml.as_bytes(), 0);
        while let [first, after @ ..] = rest {
            if *first == b'<'
                && matches!(after, [b'm', b'a', b'p', b' ', ..] | [b'd', b'e', b'f', ..])
            {
                tags[file][found] = (BUILT_IN_SCENARIOS[file].xml.len() - rest.len()) as u16;
                found += 1;
            }
            rest = after;
        }
        file += 1;
    }
    tags
};

/// For each built-in scenario, the names of its maps, and how many there are.
static MAP_NAMES: [([&str; MOST_TAGS], usize); BUILT_IN_SCENARIOS.len()] = {
    let (mut all, mut place) = ([([""; MOST_TAGS], 0); _], 0);
    while place < all.len() * MOST_TAGS {
        let (file, tag) = (place / MOST_TAGS, place % MOST_TAGS);
        let (_, text) = BUILT_IN_SCENARIOS[file].xml.split_at(TAGS[file][tag] as usize);
        if let [b'<', b'm', ..] = text.as_bytes() {
            let (mut start, mut end) = (MAP.len(), MAP.len());
            while text.as_bytes()[end] != b'"' {
                end += 1;
                start = if text.as_bytes()[end - 1] == b'/' { end } else { start };
            }
            let (names, count) = &mut all[file];
            names[*count] = text.split_at(end).0.split_at(start).1;
            *count += 1;
        }
        place += 1;
    }
    all
};

/// A built-in scenario, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lender(usize);

impl Lender {
    /// The scenario that has the map which `from` names, and where its tag starts.
    pub(super) fn of_map(from: Value) -> Result<(Self, Bookmark), ScenarioError> {
        let form = "a built-in scenario and one of its maps, such as earth/Europe";
        let (key, name) = from.text.split_once('/').ok_or_else(|| from.expected(form))?;
        let (keys, numbers) = (names_of!(BUILT_IN_SCENARIOS, key), core::array::from_fn(Self));
        let lender = Value { text: key, ..from }.keyword("built-in scenario", keys, numbers)?;
        let name = name.trim();
        let is_wanted = |&(_, path): &(_, &str)| last_part(path).eq_ignore_ascii_case(name);
        if let Some((_, path)) = lender.tags(BORROWED_MAP).find(is_wanted) {
            return Self::of_map(Value { text: path, ..from });
        }
        let (names, count) = &MAP_NAMES[lender.0];
        let (word, known) = (shortened(name), &names[..*count]);
        let fault = || from.position.error(ScenarioFault::Unknown { what: "map", word, known });
        lender.tags(MAP).find(is_wanted).map(|(start, _)| (lender, start)).ok_or_else(fault)
    }

    /// Where the tag of the definition with this `name` starts.
    pub(super) fn definition(self, name: &str) -> Option<Bookmark> {
        self.tags(DEFINE).find(|(_, own)| own.eq_ignore_ascii_case(name)).map(|(start, _)| start)
    }

    pub(super) const fn text(self) -> &'static str {
        BUILT_IN_SCENARIOS[self.0].xml
    }

    /// Each tag that starts with this `opening`, and the value that follows that.
    fn tags(self, opening: &'static str) -> impl Iterator<Item = (Bookmark, &'static str)> {
        TAGS[self.0].iter().map(|&offset| usize::from(offset)).filter_map(move |offset| {
            let (value, _) = self.text()[offset..].strip_prefix(opening)?.split_once('"')?;
            Some((Bookmark { offset, position: Position::START }, value))
        })
    }
}

fn last_part(path: &str) -> &str {
    path.split_once('/').map_or(path, |(_, name)| name)
}
