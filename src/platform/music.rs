//! The moods of the music in flight, and which one a map calls for.

use worldgen::{FullWorld, MAP_HEIGHT, MAP_WIDTH, Tile};

/// A piece of music that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mood {
    /// Setting out, and gentle country.
    Fair,
    /// Open water.
    Sea,
    /// Sand, jungle, lava and thermals.
    Heat,
    /// Storms, snow and cold forest.
    Wild,
    /// The home map, with the world behind.
    Homeward,
}

const TILES: usize = MAP_WIDTH * MAP_HEIGHT;

impl Mood {
    /// Every mood, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Fair, Self::Sea, Self::Heat, Self::Wild, Self::Homeward];

    /// The name of its file in `assets/sounds`, without the extension.
    pub const fn file_stem(self) -> &'static str {
        match self {
            Self::Fair => "music-fair",
            Self::Sea => "music-sea",
            Self::Heat => "music-heat",
            Self::Wild => "music-wild",
            Self::Homeward => "music-homeward",
        }
    }

    /// The mood of a voyage in `world` after `leg` crossings from map to map.
    pub fn of(world: &FullWorld, leg: usize) -> Self {
        let map = match world.maps.get(leg) {
            _ if leg == 0 => return Self::Fair,
            Some(map) => map,
            None => return Self::Homeward,
        };
        // A little weather or lava colours a map as much as a lot of plain ground.
        let sky = &world.additions(leg).sky;
        let [mut wild, mut heat] =
            [sky.storms(), sky.thermals()].map(|set| 3 * set.spots().count());
        let mut wet = 0;
        for &tile in map.tiles.as_flattened() {
            match tile {
                Tile::Snow => wild += 2,
                Tile::ColdForest => wild += 1,
                Tile::Lava => heat += 8,
                Tile::Sand | Tile::Rainforest => heat += 1,
                _ => wet += usize::from(tile.is_wet()),
            }
        }
        match wild.max(heat) {
            ..STRONG if wet >= TILES * 3 / 5 => Self::Sea,
            ..STRONG => Self::Fair,
            _ if wild >= heat => Self::Wild,
            _ => Self::Heat,
        }
    }
}

/// The weight of cold or of heat that sets a map's mood.
const STRONG: usize = TILES / 5;
