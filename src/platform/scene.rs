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
    /// The list of scenarios, or of a pack's.
    Picker,
    /// The entry of a world code or a seed.
    Dial,
    /// The logbook of past voyages.
    Logbook,
    /// The album of stamps.
    Album,
    /// A day's puzzle and voyage, and the streak.
    Daily,
    /// A month of daily puzzles.
    Calendar,
    /// The list of friends' flights.
    Flights,
    /// A friend's flight, to be raced or watched.
    Challenge,
    /// A finished flight, being wound through beside another.
    Review,
    /// A result's QR code.
    Share,
    /// The pages on how to fly.
    HowToFly,
    /// The list of puzzles.
    School,
    /// The options.
    Options,
    /// A world being generated, or a flight being flown again.
    Generating,
    /// The finished ring or a puzzle's briefing, waiting for A.
    WorldReady,
    /// The balloon riding the wind.
    Flight,
    /// The panorama of the next map.
    Crossing,
    /// The wind chart.
    Chart,
    /// A puzzle being tried.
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
    /// A page of a story, which A turns. B skips the rest.
    Story,
    /// The making of a map, step by step.
    Atlas,
    /// The end of a voyage or a puzzle.
    Result,
    /// A message or a question.
    Notice,
}
