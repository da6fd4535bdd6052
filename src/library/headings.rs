//! What the scenarios near the list's cursor say of themselves, read as they come into view.

use core::ops::Range;

use worldgen::{Budget, Name, Scenario, Status};

use super::list::{Origin, ScenarioList};
use super::maker::{FRAME_BUDGET, WorldMaker};
use crate::Storage;

/// How many headings are kept.
pub const KEPT: usize = 16;
/// The furthest that a row in view can be from the cursor.
const REACH: usize = 5;
/// The most files opened in a frame, since the OS's share of that is not in the budget.
const FILES_A_FRAME: usize = 4;
/// The most bytes of `about` that a scenario keeps.
const ABOUT_BYTES: usize = 120;

/// What a scenario's first tag says. It is all empty if that cannot be read.
#[derive(Default)]
pub struct Heading {
    pub name: Name,
    pub about: heapless::String<ABOUT_BYTES, u8>,
    /// Whether it has a seed of its own.
    pub is_one_world: bool,
}

/// The headings that have been read.
pub struct Headings {
    /// Each is kept with its scenario's number, at that number modulo [`KEPT`].
    slots: [Option<(usize, Heading)>; KEPT],
}

impl Headings {
    pub const fn new() -> Self {
        Self { slots: [const { None }; KEPT] }
    }

    pub fn clear(&mut self) {
        self.slots.fill_with(|| None);
    }

    /// The heading of scenario number `index`, once it has been read.
    pub fn get(&self, index: usize) -> Option<&Heading> {
        let (kept, heading) = self.slots[index % KEPT].as_ref()?;
        (*kept == index).then_some(heading)
    }

    /// Whether all is known that the list shows with its cursor there.
    pub fn are_ready(&self, scenarios: &ScenarioList, cursor: usize) -> bool {
        self.next_to_read(scenarios, cursor).is_none_or(|index| !is_shown(scenarios, cursor, index))
    }

    /// Whether a heading round `cursor` is still to be read.
    pub fn are_wanted(&self, scenarios: &ScenarioList, cursor: usize) -> bool {
        self.next_to_read(scenarios, cursor).is_some()
    }

    /// Does a frame's share of reading those, with the reader that `maker` is not using.
    ///
    /// `reading` is the scenario that the reader is part of the way through. It must be cleared if
    /// the maker is started.
    pub fn read(
        &mut self,
        (scenarios, cursor): (&ScenarioList, usize),
        reading: &mut Option<usize>,
        maker: &mut WorldMaker,
        storage: &mut dyn Storage,
    ) {
        let (WorldMaker { reader, scenario, .. }, budget) = (maker, &mut Budget::new(FRAME_BUDGET));
        for _ in 0..FILES_A_FRAME {
            let Some(index) = self.next_to_read(scenarios, cursor) else { break };
            if reading.replace(index) != Some(index) {
                reader.start_heading();
            }
            let read =
                scenarios.open(index, storage, |file| reader.advance(file, scenario, budget));
            let heading = match read {
                Ok(Status::Working) => break,
                Ok(Status::Done) => Heading::of(scenario),
                Err(_) => Heading::default(),
            };
            (self.slots[index % KEPT], *reading) = (Some((index, heading)), None);
            // A shell may have looked through a whole folder to learn why a file cannot be opened.
            if read.is_err() {
                break;
            }
        }
    }

    /// Those in view come first, and the nearest of them.
    fn next_to_read(&self, scenarios: &ScenarioList, cursor: usize) -> Option<usize> {
        let unread = window(scenarios, cursor).filter(|&index| self.get(index).is_none());
        unread.min_by_key(|&index| (!is_shown(scenarios, cursor, index), index.abs_diff(cursor)))
    }
}

impl Heading {
    fn of(scenario: &Scenario) -> Self {
        let about = scenario.about();
        Self {
            name: scenario.given_name().unwrap_or_default().try_into().unwrap_or_default(),
            about: about[..about.floor_char_boundary(ABOUT_BYTES)].try_into().unwrap_or_default(),
            is_one_world: scenario.seed().is_some(),
        }
    }
}

/// The scenarios whose headings are kept while the cursor is there.
pub fn window(scenarios: &ScenarioList, cursor: usize) -> Range<usize> {
    let first = cursor.saturating_sub(KEPT / 2).min(scenarios.len().saturating_sub(KEPT));
    first..scenarios.len().min(first + KEPT)
}

/// Whether the list may show any of this heading. It has a built-in scenario's name without it.
fn is_shown(scenarios: &ScenarioList, cursor: usize, index: usize) -> bool {
    let reach = if scenarios.origin(index) == Origin::BuiltIn { 0 } else { REACH };
    index.abs_diff(cursor) <= reach
}
