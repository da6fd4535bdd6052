//! The symbols of a drawing, each kept in five bits.

use super::{SYMBOLS_PER_ENTRY, Sheet};
use crate::error::Cause;
use crate::{Direction, Layer, MAX_TOWNS, Tile, Weather};

/// What a drawing does to one tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// `Blank` leaves the tile as it is, in any layer.
    Tile(Tile),
    /// A waterway's flow, or a wind.
    Arrow(Direction),
    /// A town with this number, from 0.
    Town(u8),
    Weather(Weather),
}

const FIRST_ARROW: u8 = Tile::ALL.len() as u8;
const FIRST_TOWN: u8 = FIRST_ARROW + 4;
const FIRST_WEATHER: u8 = FIRST_TOWN + MAX_TOWNS as u8;

const BITS: usize = 5;
const SYMBOLS_PER_WORD: usize = 32 / BITS;
const _: () = assert!(FIRST_WEATHER as usize + Weather::ALL.len() <= 1 << BITS);

/// As much of a drawing as one entry holds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Symbols([u32; SYMBOLS_PER_ENTRY / SYMBOLS_PER_WORD]);

impl Symbols {
    /// Fills a `place` that has not been filled before.
    pub fn fill(&mut self, place: usize, symbol: Symbol) {
        self.0[place / SYMBOLS_PER_WORD] |=
            u32::from(symbol.pack()) << (place % SYMBOLS_PER_WORD * BITS);
    }

    pub const fn get(&self, place: usize) -> Symbol {
        let shifted = self.0[place / SYMBOLS_PER_WORD] >> (place % SYMBOLS_PER_WORD * BITS);
        Symbol::unpack(shifted as u8 % (1 << BITS))
    }
}

impl Symbol {
    /// What `character` means in a drawing on `sheet`.
    pub fn read(character: char, sheet: Sheet) -> Result<Self, Cause> {
        let is_way = |way: &Direction| {
            let is_ground = sheet == Sheet::Ground;
            let letter = if is_ground { way.letter().to_ascii_lowercase() } else { way.letter() };
            character == letter || character == way.arrow()
        };
        let unknown = |known| Cause::UnknownSymbol { symbol: character, known };
        match (Direction::ALL.into_iter().find(is_way), sheet, character) {
            (.., '?' | '#') => Ok(Self::Tile(Tile::Blank)),
            (_, Sheet::Weather, _) => (Weather::ALL.iter().find(|it| it.symbol() == character))
                .map(|&weather| Self::Weather(weather))
                .ok_or_else(|| unknown(". for clear, s for storm and t for thermal")),
            (Some(Direction::West), Sheet::Wind(Layer::High), _) => Err(Cause::HighBlowsWest),
            (Some(way), ..) => Ok(Self::Arrow(way)),
            (_, Sheet::Wind(_), _) => Err(unknown("N E S W")),
            (.., '1'..='9') if usize::from(character as u8 - b'1') < MAX_TOWNS => {
                Ok(Self::Town(character as u8 - b'1'))
            }
            _ => (Tile::ALL.into_iter().find(|tile| tile.symbol() == character))
                .map(Self::Tile)
                .ok_or_else(|| unknown("~ - = : . , t R W C M S L @, n e s w and 1 to 6")),
        }
    }

    /// Its number, which also stands for it in a scenario's identity.
    pub const fn pack(self) -> u8 {
        match self {
            Self::Tile(tile) => tile as u8,
            Self::Arrow(way) => FIRST_ARROW + way as u8,
            Self::Town(number) => FIRST_TOWN + number,
            Self::Weather(weather) => FIRST_WEATHER + weather as u8,
        }
    }

    const fn unpack(byte: u8) -> Self {
        match byte {
            ..FIRST_ARROW => Self::Tile(Tile::ALL[byte as usize]),
            FIRST_ARROW..FIRST_TOWN => Self::Arrow(Direction::ALL[(byte - FIRST_ARROW) as usize]),
            FIRST_TOWN..FIRST_WEATHER => Self::Town(byte - FIRST_TOWN),
            _ => Self::Weather(Weather::ALL[(byte - FIRST_WEATHER) as usize]),
        }
    }
}
