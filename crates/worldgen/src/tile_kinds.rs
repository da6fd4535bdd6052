//! Sets of kinds of tile.

use rules::Tile;

use crate::identity::Identity;
use crate::own_tile::{Cover, MAX_OWN_TILES};

/// A set of kinds of tile, as a bit for each one's number. The scenario's own follow the game's.
// Packed, so that a step has no padding for its sake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub(crate) struct TileKinds(u32);

const GAME_BITS: u32 = (1 << Tile::ALL.len()) - 1;
/// The bit after those of the tiles. It is set if any of the scenario's own in the set is a town.
const OWN_TOWN: u32 = 1 << (Tile::ALL.len() + MAX_OWN_TILES);

impl TileKinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);

    /// Each of the game's tiles that is neither wet nor blank.
    pub const LAND: Self = Self(GAME_BITS)
        .without(Tile::Blank)
        .without(Tile::Ocean)
        .without(Tile::Shallows)
        .without(Tile::Water);
    pub const SEA: Self = Self(1 << Tile::Ocean as u32 | 1 << Tile::Shallows as u32);

    pub const fn without(self, tile: Tile) -> Self {
        Self(self.0 & !(1 << tile as u32))
    }

    pub const fn with(self, cover: Cover) -> Self {
        let is_own_town = cover.own > 0 && matches!(cover.tile, Tile::Town);
        Self(self.0 | 1 << bit_of(cover) | if is_own_town { OWN_TOWN } else { 0 })
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this one of the game's tiles.
    pub const fn contains(self, tile: Tile) -> bool {
        self.0 >> tile as u32 & 1 != 0
    }

    /// Whether it has just what a cell is covered with.
    pub const fn matches(self, cover: Cover) -> bool {
        self.0 >> bit_of(cover) & 1 != 0
    }

    /// Whether it has the town, or any tile that is like it.
    pub const fn has_a_town(self) -> bool {
        self.contains(Tile::Town) || self.0 & OWN_TOWN != 0
    }

    /// The bits of the game's tiles, which stand for those in a scenario's identity.
    pub const fn game_bits(self) -> u32 {
        self.0 & GAME_BITS
    }

    /// Adds the scenario's own tiles that it has to `identity`, as those of `attribute`.
    pub fn identify_own(self, attribute: &str, identity: &mut Identity) {
        let usual = if self.game_bits() == GAME_BITS { Self::ALL.0 } else { self.game_bits() };
        identity.add_unless_default(attribute, self.0, usual);
    }
}

const fn bit_of(cover: Cover) -> u32 {
    if cover.own == 0 { cover.tile as u32 } else { Tile::ALL.len() as u32 - 1 + cover.own as u32 }
}
