//! The game's answer to a shell that asks what is on the screen.

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Scene {
    /// The first frames, while saves are read.
    Starting,
    /// The title and its menu.
    Title,
    /// A list, the options, or the entry of a code or seed.
    Menu,
    /// A world being generated.
    Generating,
    /// The finished ring, waiting for A.
    WorldReady,
    /// The balloon riding the wind.
    Flight,
    /// The slide from one map to the next.
    Slide,
    /// The wind chart.
    Chart,
    /// At a town, waiting to take off.
    Landed,
    /// In the air, waiting for the player.
    Paused,
    /// A short animation that A skips.
    Cutscene,
    /// The making of a map, step by step.
    Atlas,
    /// The end of a voyage.
    Result,
    /// A message or a question.
    Notice,
}
