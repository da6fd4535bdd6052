//! The ways to take an idea out of a puzzle.

use rules::{Layer, TileSet, Weather};

use crate::course::Course;
use crate::gyres::gyre_of;
use crate::puzzles::generate;

/// What is taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    /// The use of one layer's wind.
    Wind(Layer),
    /// The limit of one layer a step.
    SlowShifts,
    /// The use of Low over rivers, lakes and sea.
    LowOnWater,
    /// The use of Mid outside the first town's gyre.
    OtherGyres,
    /// The grid of gyres: the map is generated again with one.
    GyreBorders,
    /// The need to save fuel.
    FuelLimit,
    /// The rule that high ground has no Low. Every wind stays as it was.
    LackOfLow,
    /// The high ground itself: the map is generated again with fields in its place.
    HighGround,
    Storms,
    Thermals,
}

impl Removal {
    /// What the printed table calls a puzzle so altered.
    pub fn label(self) -> &'static str {
        match self {
            Self::Wind(layer) => ["No Low", "No Mid", "No High"][layer as usize],
            Self::SlowShifts => "Any shift",
            Self::LowOnWater => "No Low on water",
            Self::OtherGyres => "First gyre only",
            Self::GyreBorders => "One gyre",
            Self::FuelLimit => "Tank 999",
            Self::LackOfLow => "Low everywhere",
            Self::HighGround => "Flat",
            Self::Storms => "No storms",
            Self::Thermals => "No thermals",
        }
    }

    /// The puzzle in `xml`, with this taken away.
    pub fn apply(self, xml: &str) -> Course {
        let mut course = Course::of(&generate(xml));
        let map = course.map.clone();
        match self {
            Self::Wind(layer) => course.bar(layer, |_| true),
            Self::SlowShifts => course.shifts_freely = true,
            Self::LowOnWater => course.bar(Layer::Low, |spot| map.tile(spot).is_wet()),
            Self::OtherGyres => {
                let first = gyre_of(&map, map.towns[0].spot);
                course.bar(Layer::Mid, |spot| gyre_of(&map, spot) != first);
            }
            Self::GyreBorders => course = rewritten(xml, "gyres=\"", "\"", |_| "1x1".into()),
            Self::FuelLimit => course.tank = 999,
            Self::LackOfLow => course.map.no_low = TileSet::EMPTY,
            Self::HighGround => {
                course =
                    rewritten(xml, "<draw>", "</draw>", |rows| rows.replace(['M', 'S', 'L'], "."));
            }
            Self::Storms => course.map.sky.set(map.sky.tiles(Weather::Storm), Weather::Clear),
            Self::Thermals => course.map.sky.set(map.sky.tiles(Weather::Thermal), Weather::Clear),
        }
        course
    }
}

/// The puzzle in `xml`, once the text between the first `open` and its `close` has been edited.
fn rewritten(xml: &str, open: &str, close: &str, edit: impl Fn(&str) -> String) -> Course {
    let (before, rest) = xml.split_once(open).expect(open);
    let (within, after) = rest.split_once(close).expect(close);
    Course::of(&generate(&[before, open, &edit(within), close, after].concat()))
}
