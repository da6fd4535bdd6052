//! The symbols of a drawing, each kept in one byte.

use crate::error::Cause;
use crate::{Direction, Layer, MAX_TOWNS, Tile};

/// What a drawing does to one tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// `Blank` leaves the tile as it is, in any layer.
    Tile(Tile),
    /// A waterway's flow, or a wind.
    Arrow(Direction),
    /// A town with this number, from 0.
    Town(u8),
}

const FIRST_ARROW: u8 = Tile::ALL.len() as u8;
const FIRST_TOWN: u8 = FIRST_ARROW + 4;

impl Symbol {
    /// What `character` means in a drawing of the wind in `layer`, or else of the ground.
    pub fn read(character: char, layer: Option<Layer>) -> Result<Self, Cause> {
        let is_way = |way: &Direction| {
            let letter =
                if layer.is_some() { way.letter() } else { way.letter().to_ascii_lowercase() };
            character == letter || character == way.arrow()
        };
        let unknown = |known| Cause::UnknownSymbol { symbol: character, known };
        match (Direction::ALL.into_iter().find(is_way), layer, character) {
            (Some(Direction::West), Some(Layer::High), _) => Err(Cause::HighBlowsWest),
            (Some(way), ..) => Ok(Self::Arrow(way)),
            (.., '?' | '#') => Ok(Self::Tile(Tile::Blank)),
            (_, Some(_), _) => Err(unknown("N E S W")),
            (.., '1'..='9') if usize::from(character as u8 - b'1') < MAX_TOWNS => {
                Ok(Self::Town(character as u8 - b'1'))
            }
            _ => (Tile::ALL.into_iter().find(|tile| tile.symbol() == character))
                .map(Self::Tile)
                .ok_or_else(|| unknown("~ - = : . , t R W C M S L @, n e s w and 1 to 6")),
        }
    }

    /// Its byte, which also stands for it in a scenario's identity.
    pub const fn pack(self) -> u8 {
        match self {
            Self::Tile(tile) => tile as u8,
            Self::Arrow(way) => FIRST_ARROW + way as u8,
            Self::Town(number) => FIRST_TOWN + number,
        }
    }

    pub const fn unpack(byte: u8) -> Self {
        match byte {
            ..FIRST_ARROW => Self::Tile(Tile::ALL[byte as usize]),
            FIRST_ARROW..FIRST_TOWN => Self::Arrow(Direction::ALL[(byte - FIRST_ARROW) as usize]),
            _ => Self::Town(byte - FIRST_TOWN),
        }
    }
}
