//! The symbols of a drawing.

use rules::{Direction, Layer, MAX_TOWNS, Tile, Weather};

use super::DrawnLayer;
use crate::error::ScenarioFault;
use crate::own_tile::{Cover, MAX_OWN_TILES, OwnTile};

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
    /// One of the scenario's own tiles.
    Own(Cover),
}

const FIRST_ARROW: u8 = Tile::ALL.len() as u8;
const FIRST_TOWN: u8 = FIRST_ARROW + 4;
const FIRST_WEATHER: u8 = FIRST_TOWN + MAX_TOWNS as u8;
/// The last numbers are those of each of a scenario's own tiles, for each tile that it may be like.
const FIRST_OWN: u8 = (256 - MAX_OWN_TILES * (Tile::ALL.len() - 1)) as u8;
const _: () = assert!(FIRST_WEATHER + Weather::ALL.len() as u8 <= FIRST_OWN);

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
    /// What `character` means in a drawing on `layer`, in a scenario that has these tiles of its `own`.
    pub fn read(
        character: char,
        layer: DrawnLayer,
        own: &[OwnTile],
    ) -> Result<Self, ScenarioFault> {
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
            _ if own.is_empty() => Err(unknown("~ - = : . , t R W C M S L @, n e s w and 1 to 6")),
            _ => (Cover::of_each(own).zip(own).find(|(_, tile)| tile.symbol == character))
                .map(|(cover, _)| Self::Own(cover))
                .ok_or_else(|| {
                    unknown("~ - = : . , t R W C M S L @, n e s w, 1 to 6 and each <tile>'s symbol")
                }),
        }
    }

    /// The symbol's number, which also stands for it in a scenario's identity.
    pub const fn number(self) -> u8 {
        match self {
            Self::Tile(tile) => tile as u8,
            Self::Arrow(way) => FIRST_ARROW + way as u8,
            Self::Town(town) => FIRST_TOWN + town,
            Self::Weather(weather) => FIRST_WEATHER + weather as u8,
            Self::Own(Cover { tile, own }) => {
                FIRST_OWN + (tile as u8 - 1) * MAX_OWN_TILES as u8 + (own - 1)
            }
        }
    }

    /// The symbol that has this [`number`](Self::number).
    pub const fn numbered(number: u8) -> Self {
        match number {
            ..FIRST_ARROW => Self::Tile(Tile::ALL[number as usize]),
            FIRST_ARROW..FIRST_TOWN => Self::Arrow(Direction::ALL[(number - FIRST_ARROW) as usize]),
            FIRST_TOWN..FIRST_WEATHER => Self::Town(number - FIRST_TOWN),
            FIRST_WEATHER..FIRST_OWN => {
                Self::Weather(Weather::ALL[(number - FIRST_WEATHER) as usize])
            }
            FIRST_OWN.. => {
                let place = (number - FIRST_OWN) as usize;
                let own = (place % MAX_OWN_TILES) as u8 + 1;
                Self::Own(Cover { tile: Tile::ALL[place / MAX_OWN_TILES + 1], own })
            }
        }
    }

    /// The tile as which what it draws is flown, unless it is a direction or weather.
    pub const fn tile(self) -> Option<Tile> {
        match self {
            Self::Tile(tile) | Self::Own(Cover { tile, .. }) => Some(tile),
            Self::Town(_) => Some(Tile::Town),
            Self::Arrow(_) | Self::Weather(_) => None,
        }
    }
}
