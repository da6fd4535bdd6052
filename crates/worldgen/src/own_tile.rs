//! The tiles that a scenario adds to the game's own.

use rules::{Name, Tile};

/// What a `tile` element declares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnTile {
    /// What steps and exports call it.
    pub name: Name,
    /// The tile as which it is flown, and drawn in the game.
    pub like: Tile,
    /// Its character in drawings and in text.
    pub symbol: char,
    /// Its colour, as `0xRRGGBB`.
    pub colour: u32,
}

/// What a step lays: one of the game's tiles, or one of the scenario's that is like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cover {
    pub tile: Tile,
    /// Which of the scenario's tiles it is, from 1, or else 0.
    pub own: u8,
}

impl From<Tile> for Cover {
    fn from(tile: Tile) -> Self {
        Self { tile, own: 0 }
    }
}
