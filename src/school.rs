//! The school, which players know as Puzzles: those of `assets/puzzles/`, in their chapters.

use rules::{MAP_HEIGHT, MAP_WIDTH, Sky, Tile, TileSet, Weather};

use crate::world_code::WorldCode;

/// One of the school's puzzles. The build script works out all but `xml` from that.
pub struct Lesson {
    pub xml: &'static str,
    pub title: &'static str,
    pub hint: &'static str,
    pub identity: u32,
    pub seed: u32,
    pub par: u16,
    pub tiles: [[Tile; MAP_WIDTH]; MAP_HEIGHT],
    /// The tiles of each kind of weather, by its number.
    weather: [TileSet; Weather::ALL.len()],
}

pub const CHAPTERS: [&str; 9] = [
    "The three winds",
    "Coming down early",
    "Rivers and coasts",
    "Changing gyre",
    "Fuel",
    "High ground",
    "Storms",
    "Thermals",
    "All together",
];
pub const LESSONS_IN_A_CHAPTER: usize = 4;

/// In the order of play.
pub static LESSONS: [Lesson; CHAPTERS.len() * LESSONS_IN_A_CHAPTER] =
    include!(concat!(env!("OUT_DIR"), "/school.rs"));

impl Lesson {
    pub fn sky(&self) -> Sky {
        let mut sky = Sky::CLEAR;
        Weather::kinds().for_each(|kind| sky.set(&self.weather[kind as usize], kind));
        sky
    }
}

/// The number of the lesson whose scenario has this `identity`, if there is one.
pub fn number_of(identity: u32) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.identity == identity)
}

/// The number of the lesson whose world has this `code`, if there is one.
pub fn number_for(code: WorldCode) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.seed == code.seed() && code.matches(lesson.identity))
}

/// The scenario of the lesson whose world has this `code`, if there is one.
pub fn lesson_for(code: WorldCode) -> Option<&'static str> {
    number_for(code).map(|number| LESSONS[number].xml)
}
