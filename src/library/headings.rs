//! What the scenarios near a cursor say of themselves, read as they come into view.

use core::ops::Range;

use rules::{Name, Rules};
use worldgen::{Budget, Scenario, Status};

use super::list::ScenarioList;
use super::maker::{Depth, WorldMaker};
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
    pub author: Name,
    pub about: heapless::String<ABOUT_BYTES, u8>,
    /// Whether it has a seed of its own.
    pub is_one_world: bool,
    pub has_epilogue: bool,
    /// Its identity and its rules, if the whole file has been read and is sound.
    pub whole: Option<(u32, Rules)>,
}

/// The headings that have been read.
pub struct Headings {
    /// Each is kept with its scenario's number, at its row modulo [`KEPT`].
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
        self.slots.iter().flatten().find(|(kept, _)| *kept == index).map(|(_, heading)| heading)
    }

    /// Does a frame's share of reading the headings that are `wanted`, in order, and tells whether
    /// any is new. Each is a row and its scenario's number. It borrows the reader that `maker` is not
    /// using.
    pub fn read(
        &mut self,
        (wanted, depth): (impl Iterator<Item = (usize, usize)>, Depth),
        scenarios: &ScenarioList,
        maker: &mut WorldMaker,
        storage: &mut dyn Storage,
    ) -> bool {
        let (mut budget, mut any_is_new) = (Budget::new(READING_BUDGET), false);
        for (row, index) in wanted {
            if self.slots[row % KEPT].as_ref().is_some_and(|(kept, _)| *kept == index) {
                continue;
            }
            let heading = match maker.read_heading(scenarios, (index, depth), storage, &mut budget)
            {
                Ok(Status::Working) => break,
                Ok(Status::Done) => Heading::of(&maker.scenario, depth),
                Err(_) => {
                    // A shell may have looked through a whole folder to learn why a file is missing.
                    budget = Budget::new(0);
                    Heading::default()
                }
            };
            (self.slots[row % KEPT], any_is_new) = (Some((index, heading)), true);
        }
        any_is_new
    }
}

impl Heading {
    fn of(scenario: &Scenario, depth: Depth) -> Self {
        let about = scenario.about();
        Self {
            name: scenario.given_name().unwrap_or_default().try_into().unwrap_or_default(),
            author: scenario.author().unwrap_or_default().try_into().unwrap_or_default(),
            about: about[..about.floor_char_boundary(ABOUT_BYTES)].try_into().unwrap_or_default(),
            is_one_world: scenario.seed().is_some(),
            has_epilogue: scenario.has_epilogue(),
            whole: (depth == Depth::Whole).then_some((scenario.identity(), scenario.rules())),
        }
    }
}

/// Those of `count` rows whose headings are kept while the cursor is there.
pub fn window(cursor: usize, count: usize) -> Range<usize> {
    let first = cursor.saturating_sub(KEPT / 2).min(count.saturating_sub(KEPT));
    first..count.min(first + KEPT)
}

/// The rows of that window, from the nearest to the cursor.
pub fn nearest_first(cursor: usize, count: usize) -> impl Iterator<Item = usize> {
    let window = window(cursor, count);
    let rows = (1..KEPT).flat_map(move |away| [cursor.wrapping_sub(away), cursor + away]);
    [cursor].into_iter().chain(rows).filter(move |row| window.contains(row))
}
