//! What can be doubtful in a scenario, and how to say it.

use core::fmt;

use rules::{Layer, Name};

use crate::ScenarioError;
use crate::error::Position;

/// Something that a scenario is allowed to do, but that its author is unlikely to want.
///
/// It displays as one or two short sentences, without the file, line or column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) position: Position,
    pub(super) doubt: Doubt,
}

/// Every kind of doubt. The `Display` below says what each one means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    Idle { step: &'static str, advice: &'static str },
    NeverRepeated,
    NeverCalled,
    Covered { town: Name, step: &'static str, line: u16, seed: u32, is_home: bool },
    Raised { attribute: &'static str, written: u16, to: u16, seed: u32 },
    NoGlyph { text: Name, letter: char },
    Cut { shown: Name, bytes: usize },
    Marooned { seed: u32 },
    Turned { layer: Layer, x: i32, y: i32, seed: u32 },
    Blocked { layer: Layer, x: i32, y: i32, seed: u32 },
    SafePattern { map: Name, seed: u32 },
    NoRoomForWeather { x: usize, y: usize, seed: u32 },
    Cleared { x: usize, y: usize, seed: u32 },
    TooSlow { seed: u32 },
    NoWorld { error: ScenarioError, seed: u32 },
}

impl Warning {
    /// The line that it is about, from 1.
    pub fn line(&self) -> u32 {
        self.position.line.into()
    }

    /// The column that it is about, in characters from 1.
    pub fn column(&self) -> u32 {
        self.position.column.into()
    }
}

impl fmt::Display for Warning {
    // One arm a message reads better than what rustfmt makes of it.
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Doubt::*;
        match &self.doubt {
            Idle { step, advice } => write!(f, "This <{step}> never did anything in the worlds tried. {advice}"),
            NeverRepeated => f.write_str("This <repeat> never does anything: times is 0."),
            NeverCalled => f.write_str("This <define> never does anything: no map calls it."),
            Covered { town, step, line, seed, is_home: true } => write!(f, "The town \"{town}\" is sometimes covered, by the <{step}> on line {line} (seed {seed}), so another town becomes home."),
            Covered { town, step, line, seed, .. } => write!(f, "The town \"{town}\" is sometimes covered, by the <{step}> on line {line} (seed {seed})."),
            Raised { attribute, written, to, seed } => write!(f, "{attribute} is raised from {written} to as much as {to} (seed {seed}), so that par can be flown."),
            NoGlyph { text, letter } => write!(f, "The game's typeface lacks the letter \"{letter}\" of \"{text}\"."),
            Turned { layer, x, y, seed } => write!(f, "A written {layer:?} wind is turned at ({x},{y}) (seed {seed}), to keep every town and the way east in reach."),
            SafePattern { map, seed } => write!(f, "The written winds of \"{map}\" leave a trap that turning a few cannot mend, so Mid and High are replaced by the safe pattern (seed {seed})."),
            NoRoomForWeather { x, y, seed } => write!(f, "The weather drawn at ({x},{y}) is left out (seed {seed}): towns and the outer columns have none."),
            Cleared { x, y, seed } => write!(f, "This weather is cleared at ({x},{y}) (seed {seed}), to keep every town and the way east in reach."),
            Cut { shown, bytes } => write!(f, "The game shows only {bytes} bytes of \"{shown}\"."),
            Marooned { seed } => write!(f, "This town sometimes stands alone in the sea (seed {seed}), since it takes a blank tile before land. Add on=\"land\"."),
            Blocked { layer, x, y, seed } => write!(f, "The {layer:?} wind written at ({x},{y}) is turned (seed {seed}), since it blows into high ground or off the map."),
            TooSlow { seed } => write!(f, "The worlds are too slow to check from seed {seed} on. Try fewer or smaller stamps, or fewer steps."),
            NoWorld { error, seed } => write!(f, "Seed {seed} gives no world. {error}"),
        }
    }
}

/// The likeliest reason why a `step` does nothing.
pub(super) fn advice_for_idle(step: &str) -> &'static str {
    match step {
        "river" => {
            "It digs only blank tiles, unless it has flow=\"downhill\" or \"drainage\" and land to rise on."
        }
        "rain" => "It needs land, and lowlands, midlands or drainage rivers to act on.",
        "waterway" | "channel" | "country" | "fill" => "It needs blank tiles to work on.",
        "islands" => "It needs blank tiles beside a town.",
        "settile" => "No tile passes its filters, or they are of that type already.",
        "wind" => "No tile with such a wind passes its filters.",
        "weather" => "No tile that may have weather passes its filters.",
        "lowlands" | "midlands" | "highlands" => "It needs heights, which a <stamp> makes.",
        _ => "The map is the same without it.",
    }
}
