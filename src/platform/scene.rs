//! The game's answer to a shell that asks what is on the screen.

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Scene {
    /// The first frames, while saves are read.
    Starting,
    /// The title and its menu.
    Title,
    /// The card that stands while the data folder's scenarios are listed or searched.
    Listing,
    /// The list of scenarios.
    Picker,
    /// The entry of a world code or a seed.
    Dial,
    /// The logbook of past voyages.
    Logbook,
    /// The album of stamps.
    Album,
    /// The daily voyage and its record.
    Daily,
    /// The pages on how to fly.
    HowToFly,
    /// The list of puzzles.
    School,
    /// The options.
    Options,
    /// A world being generated.
    Generating,
    /// The finished ring or a puzzle's briefing, waiting for A.
    WorldReady,
    /// The balloon riding the wind.
    Flight,
    /// The panorama of the next map.
    Crossing,
    /// The wind chart.
    Chart,
    /// A puzzle being tried, or its par being watched.
    Puzzle,
    /// At a town, waiting to take off.
    Landed,
    /// The moves that a round's fittings offer, while time stands still.
    Fittings,
    /// A round's workshop.
    Workshop,
    /// In the air, waiting for the player.
    Paused,
    /// A short animation that A skips.
    Cutscene,
    /// The making of a map, step by step.
    Atlas,
    /// The end of a voyage or a puzzle.
    Result,
    /// A message or a question.
    Notice,
}
