//! Sets of kinds of tile.

use rules::Tile;

/// A set of kinds of tile, as a bit for each one's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileKinds(pub u16);

impl TileKinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Tile::ALL.len()) - 1);

    /// Every tile that is neither wet nor blank.
    pub const LAND: Self = Self::ALL
        .without(Tile::Blank)
        .without(Tile::Ocean)
        .without(Tile::Shallows)
        .without(Tile::Water);

    pub const fn without(self, tile: Tile) -> Self {
        Self(self.0 & !(1 << tile as u16))
    }

    pub const fn with(self, tile: Tile) -> Self {
        Self(self.0 | 1 << tile as u16)
    }

    pub const fn contains(self, tile: Tile) -> bool {
        self.0 as u32 >> tile as u32 & 1 != 0
    }
}
