//! What the scenarios near the list's cursor say of themselves, read as they come into view.

use core::ops::Range;

use rules::Name;
use worldgen::{Budget, Scenario, Status};

use super::list::ScenarioList;
use super::maker::WorldMaker;
use crate::Storage;

/// How many headings are kept.
pub const KEPT: usize = 16;
/// The work that a frame may spend on headings, which leaves it time to draw the list.
const READING_BUDGET: u32 = 100_000;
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

    /// Forgets every heading, and any that `maker` is part of the way through.
    pub fn clear(&mut self, maker: &mut WorldMaker) {
        maker.half_read_heading = None;
        self.slots.fill_with(|| None);
    }

    /// The heading of scenario number `index`, once it has been read.
    pub fn get(&self, index: usize) -> Option<&Heading> {
        let (kept, heading) = self.slots[index % KEPT].as_ref()?;
        (*kept == index).then_some(heading)
    }

    /// Does a frame's share of reading the headings round `cursor`, the nearest first, and tells
    /// whether any is new. It borrows the reader that `maker` is not using.
    pub fn read(
        &mut self,
        scenarios: &ScenarioList,
        cursor: usize,
        maker: &mut WorldMaker,
        storage: &mut dyn Storage,
    ) -> bool {
        let (mut budget, mut any_is_new) = (Budget::new(READING_BUDGET), false);
        loop {
            let unread = window(scenarios, cursor).filter(|&index| self.get(index).is_none());
            let Some(index) = unread.min_by_key(|index| index.abs_diff(cursor)) else {
                return any_is_new;
            };
            let heading = match maker.read_heading(scenarios, index, storage, &mut budget) {
                Ok(Status::Working) => return any_is_new,
                Ok(Status::Done) => Heading::of(&maker.scenario),
                Err(_) => {
                    // A shell may have looked through a whole folder to learn why a file is missing.
                    budget = Budget::new(0);
                    Heading::default()
                }
            };
            (self.slots[index % KEPT], any_is_new) = (Some((index, heading)), true);
        }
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
