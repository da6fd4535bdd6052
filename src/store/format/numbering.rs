//! The number that stands for each tile, direction, height, phase and medal in a file.
//!
//! They are spelled out so that reordering one of the game's enums changes no save.

use worldgen::{Direction, Layer, Tile};

use super::Malformed;
use crate::voyage::{Medal, Phase};

/// A value that a file holds as a small number.
pub(super) trait Numbered: Copy + 'static {
    /// The value for each number.
    const BY_NUMBER: &[Self];

    fn number(self) -> u8;

    #[inline(always)]
    fn from_number(number: u8) -> Result<Self, Malformed> {
        let value = Self::BY_NUMBER.get(usize::from(number));
        value.copied().ok_or(Malformed)
    }
}

/// Gives both directions from one list, which the compiler checks for a missing value.
macro_rules! numbering {
    ($type:ty { $($number:literal => $($value:ident)::+ $(($inner:path))?,)+ }) => {
        impl Numbered for $type {
            const BY_NUMBER: &[Self] = &{
                let mut table = [$($($value)::+ $(($inner))?),+];
                $(table[$number] = $($value)::+ $(($inner))?;)+
                table
            };

            #[inline(always)]
            fn number(self) -> u8 {
                match self {
                    $($($value)::+ $(($inner))? => $number,)+
                }
            }
        }
    };
}

numbering!(Tile {
    0 => Tile::Blank,
    1 => Tile::Ocean,
    2 => Tile::Shallows,
    3 => Tile::Water,
    4 => Tile::Sand,
    5 => Tile::Field,
    6 => Tile::Grassland,
    7 => Tile::Trees,
    8 => Tile::Rainforest,
    9 => Tile::WarmForest,
    10 => Tile::ColdForest,
    11 => Tile::Mountain,
    12 => Tile::Snow,
    13 => Tile::Lava,
    14 => Tile::Town,
});

numbering!(Option<Direction> {
    0 => Some(Direction::North),
    1 => Some(Direction::East),
    2 => Some(Direction::South),
    3 => Some(Direction::West),
    4 => None,
});

numbering!(Layer {
    0 => Layer::Low,
    1 => Layer::Mid,
    2 => Layer::High,
});

numbering!(Phase {
    0 => Phase::Landed,
    1 => Phase::Flying,
    2 => Phase::Home,
});

numbering!(Option<Medal> {
    0 => None,
    1 => Some(Medal::Bronze),
    2 => Some(Medal::Silver),
    3 => Some(Medal::Gold),
});
