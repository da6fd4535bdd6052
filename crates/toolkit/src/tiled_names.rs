//! What the export calls things in a Tiled map, and so what the import looks for.

use rules::{Direction, Tile, Weather};
use worldgen::OwnTile;

/// The tile layer of the ground.
pub const GROUND: &str = "ground";
/// The tile layers of the winds, from Low to High.
pub const WINDS: [&str; 3] = ["low wind", "mid wind", "high wind"];
/// The tile layer whose arrows make water a waterway.
pub const FLOW: &str = "flow";
/// The tile layer of storms and thermals.
pub const WEATHER: &str = "weather";

/// The rectangles that outline the maps.
pub const MAPS: ObjectKind = ObjectKind { layer: "maps", class: "map" };
/// The objects that name the towns.
pub const TOWNS: ObjectKind = ObjectKind { layer: "towns", class: "town" };
/// The objects that place the outposts.
pub const OUTPOSTS: ObjectKind = ObjectKind { layer: "outposts", class: "outpost" };

/// The custom properties. A page's and the rest of a town's are named as in a scenario.
pub mod property {
    /// On the file: the scenario's name.
    pub const SCENARIO: &str = "scenario";
    /// On the file: who wrote it.
    pub const AUTHOR: &str = "author";
    /// On the file: the seed that was exported.
    pub const SEED: &str = "seed";
    /// On the file: whether the scenario has that seed alone.
    pub const FIXED_SEED: &str = "fixed seed";
    /// On the file: the rules, unless they are classic.
    pub const RULES: &str = "rules";
    /// On the file: a puzzle's hint, or a scenario's line in the list. On a map: the line for
    /// those who enter it.
    pub const ABOUT: &str = "about";
    /// On the file: the days allowed.
    pub const DAYS: &str = "days";
    /// On the file: the fuel that a full tank holds.
    pub const TANK: &str = "tank";
    /// On a map: the name that players see.
    pub const TITLE: &str = "title";
    /// On a map: which way of a fork it is, `north` or `south`.
    pub const WAY: &str = "way";
    /// On a map: where its towns stood, as `x,y x,y`. It tells a moved tile from a moved object.
    pub const EXPORTED_TOWNS: &str = "exported towns";
    /// On a town: the object that its letter is for.
    pub const TO: &str = "to";
    /// On an outpost: what it looks like, and its words when a packet reaches it.
    pub const KIND: &str = "kind";
    pub const SAYS: &str = "says";
    /// On a tile of the scenario's own, whose class is its name.
    pub const LIKE: &str = "like";
    pub const SYMBOL: &str = "symbol";
    pub const COLOUR: &str = "colour";
    /// Tiled's own spelling is read too.
    pub const COLOURS: [&str; 2] = [COLOUR, "color"];

    /// Those of the file, of a map and of an outpost.
    pub const OF_FILE: &[&str] = &[SCENARIO, AUTHOR, SEED, FIXED_SEED, RULES, ABOUT, DAYS, TANK];
    pub const OF_MAP: &[&str] = &[TITLE, ABOUT, WAY, EXPORTED_TOWNS];
    pub const OF_OUTPOST: &[&str] = &[KIND, SAYS];
}

/// A sort of object, which is known by its layer or by its class.
#[derive(Clone, Copy)]
pub struct ObjectKind {
    pub layer: &'static str,
    pub class: &'static str,
}

/// What a tile of the tileset stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Ground(Tile),
    Arrow(Direction),
    /// A storm or a thermal. A clear sky is no tile at all.
    Weather(Weather),
    /// The scenario's own tile with this number. Those have a second tileset, after the game's.
    Own(u8),
}

impl Brush {
    /// How many tiles the game's tileset has.
    pub const COUNT: usize = Tile::ALL.len() + Direction::ALL.len() + Weather::ALL.len() - 1;

    /// Every kind of ground, an arrow for each wind, and then each kind of weather.
    pub fn all() -> impl Iterator<Item = Self> {
        let weather = Weather::ALL.iter().copied().filter_map(Self::of_weather);
        Tile::ALL
            .map(Self::Ground)
            .into_iter()
            .chain(Direction::ALL.map(Self::Arrow))
            .chain(weather)
    }

    /// The tile that stands for `weather`, unless that is clear.
    pub fn of_weather(weather: Weather) -> Option<Self> {
        (weather != Weather::Clear).then_some(Self::Weather(weather))
    }

    /// Its place in the tilesets, from 0.
    pub fn number(self) -> usize {
        match self {
            Self::Ground(tile) => tile as usize,
            Self::Arrow(direction) => Tile::ALL.len() + direction as usize,
            Self::Weather(weather) => Tile::ALL.len() + Direction::ALL.len() + weather as usize - 1,
            Self::Own(number) => Self::COUNT + usize::from(number),
        }
    }

    /// Its class, which older versions of Tiled call its type.
    pub fn class(self, own_tiles: &[OwnTile]) -> &str {
        match self {
            Self::Ground(tile) => tile.name(),
            Self::Arrow(direction) => {
                ["wind-north", "wind-east", "wind-south", "wind-west"][direction as usize]
            }
            Self::Weather(weather) => weather.name(),
            Self::Own(number) => &own_tiles[usize::from(number)].name,
        }
    }
}
