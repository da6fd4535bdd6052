//! The school's chapters, and what it means to take each one's idea away.

use rules::Layer::{High, Low, Mid};

use crate::removal::Removal::{self, *};

/// The puzzles in a chapter.
pub const LENGTH: usize = 4;

/// Four puzzles about one idea.
pub struct Chapter {
    pub title: &'static str,
    /// For each puzzle, the removals that must each change its par.
    pub removals: [&'static [Removal]; LENGTH],
}

pub const CHAPTERS: [Chapter; 9] = [
    Chapter {
        title: "The three winds",
        removals: [&[Wind(Mid)], &[Wind(Low)], &[Wind(High)], &[Wind(Low), Wind(Mid), Wind(High)]],
    },
    Chapter { title: "Coming down early", removals: [&[SlowShifts]; _] },
    Chapter { title: "Rivers and coasts", removals: [&[LowOnWater]; _] },
    Chapter { title: "Changing gyre", removals: [&[OtherGyres, GyreBorders]; _] },
    Chapter { title: "Fuel", removals: [&[FuelLimit]; _] },
    Chapter { title: "High ground", removals: [&[LackOfLow, HighGround]; _] },
    Chapter { title: "Storms", removals: [&[Storms]; _] },
    Chapter { title: "Thermals", removals: [&[Thermals]; _] },
    Chapter { title: "All together", removals: [&[FuelLimit, Storms, Thermals]; _] },
];

/// The number of the first puzzle in the chapter that brings in what `removal` takes away.
pub fn first_puzzle_about(removal: Removal) -> usize {
    let mut puzzles = CHAPTERS.iter().flat_map(|chapter| chapter.removals);
    1 + puzzles.position(|removals| removals.contains(&removal)).unwrap()
}
