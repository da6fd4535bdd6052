//! The flight school: the puzzles of `assets/puzzles/`, in their chapters.

use worldgen::{MAP_HEIGHT, MAP_WIDTH, Sky, Tile, TileSet};

/// One of the school's puzzles. The build script works out all but `xml` from that.
pub struct Lesson {
    pub xml: &'static str,
    pub title: &'static str,
    pub hint: &'static str,
    pub identity: u32,
    pub par: u16,
    pub tiles: [[Tile; MAP_WIDTH]; MAP_HEIGHT],
    /// The words of its storms and of its thermals.
    weather: [[u32; 10]; 2],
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
        let [storms, thermals] = self.weather.map(TileSet::from_words);
        Sky::new(storms, thermals)
    }
}

/// The number of the lesson whose scenario has this `identity`, if there is one.
pub fn number_of(identity: u32) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.identity == identity)
}
