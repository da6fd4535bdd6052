//! The symbols of a drawing.

use rules::{Direction, Layer, MAX_TOWNS, Tile, Weather};

use super::DrawnLayer;
use crate::error::ScenarioFault;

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

/// The tile that each ASCII character stands for.
const TILES: [Option<Tile>; 128] = {
    let (mut tiles, mut number) = ([None; _], 0);
    while number < Tile::ALL.len() {
        tiles[Tile::ALL[number].symbol() as usize] = Some(Tile::ALL[number]);
        number += 1;
    }
    tiles
};

impl Symbol {
    /// What `character` means in a drawing on `layer`.
    pub fn read(character: char, layer: DrawnLayer) -> Result<Self, ScenarioFault> {
        if let (DrawnLayer::Ground, Some(&Some(tile))) = (layer, TILES.get(character as usize)) {
            return Ok(Self::Tile(tile));
        }
        let is_way = |way: &Direction| {
            let is_ground = layer == DrawnLayer::Ground;
            let letter = if is_ground { way.letter().to_ascii_lowercase() } else { way.letter() };
            character == letter || character == way.arrow()
        };
        let unknown = |known| ScenarioFault::UnknownSymbol { symbol: character, known };
        match (Direction::ALL.into_iter().find(is_way), layer, character) {
            (.., '?' | '#') => Ok(Self::Tile(Tile::Blank)),
            (_, DrawnLayer::Weather, _) => {
                (Weather::ALL.iter().find(|it| it.symbol() == character))
                    .map(|&weather| Self::Weather(weather))
                    .ok_or_else(|| unknown(". for clear, s for storm and t for thermal"))
            }
            (Some(Direction::West), DrawnLayer::Wind(Layer::High), _) => {
                Err(ScenarioFault::HighBlowsWest)
            }
            (Some(way), ..) => Ok(Self::Arrow(way)),
            (_, DrawnLayer::Wind(_), _) => Err(unknown("N E S W")),
            (.., '1'..='9') if usize::from(character as u8 - b'1') < MAX_TOWNS => {
                Ok(Self::Town(character as u8 - b'1'))
            }
            _ => Err(unknown("~ - = : . , t R W C M S L @, n e s w and 1 to 6")),
        }
    }

    /// The symbol's number, which also stands for it in a scenario's identity.
    pub const fn number(self) -> u8 {
        match self {
            Self::Tile(tile) => tile as u8,
            Self::Arrow(way) => FIRST_ARROW + way as u8,
            Self::Town(town) => FIRST_TOWN + town,
            Self::Weather(weather) => FIRST_WEATHER + weather as u8,
        }
    }

    /// The symbol that has this [`number`](Self::number).
    pub const fn numbered(number: u8) -> Self {
        match number {
            ..FIRST_ARROW => Self::Tile(Tile::ALL[number as usize]),
            FIRST_ARROW..FIRST_TOWN => Self::Arrow(Direction::ALL[(number - FIRST_ARROW) as usize]),
            FIRST_TOWN..FIRST_WEATHER => Self::Town(number - FIRST_TOWN),
            _ => Self::Weather(Weather::ALL[(number - FIRST_WEATHER) as usize]),
        }
    }
}
