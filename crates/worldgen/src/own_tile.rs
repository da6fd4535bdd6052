//! The tiles that a scenario adds to the game's own.

use rules::{Name, Tile};

use crate::identity::{Canonical, Identity};

/// The most tiles that a scenario may have of its own.
pub const MAX_OWN_TILES: usize = 16;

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

impl Cover {
    /// What each of a scenario's own `tiles` lays.
    pub fn of_each(tiles: &[OwnTile]) -> impl Iterator<Item = Self> {
        tiles.iter().zip(1..).map(|(tile, own)| Self { tile: tile.like, own })
    }
}

/// A tile's name, symbol and colour change no world, so they are left out.
impl Canonical for Cover {
    fn add_to(self, identity: &mut Identity) {
        identity.add(self.tile).add_unless_default("own", self.own, 0);
    }
}

impl From<Tile> for Cover {
    fn from(tile: Tile) -> Self {
        Self { tile, own: 0 }
    }
}
