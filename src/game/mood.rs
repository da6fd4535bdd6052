//! Which piece of music a map calls for.

use rules::{FullWorld, MAP_HEIGHT, MAP_WIDTH, Tile, Weather};

use crate::Mood;

const TILES: usize = MAP_WIDTH * MAP_HEIGHT;
/// The weight of cold or of heat that sets a map's mood.
const STRONG: usize = TILES / 5;

impl Mood {
    /// The mood of a voyage in `world` after `leg` crossings from map to map.
    pub fn of(world: &FullWorld, leg: usize) -> Self {
        let map = match world.maps.get(leg) {
            _ if leg == 0 => return Self::Fair,
            Some(map) => map,
            None => return Self::Homeward,
        };
        // A little weather or lava colours a map as much as a lot of plain ground.
        let [mut wild, mut heat] =
            [Weather::Storm, Weather::Thermal].map(|kind| 3 * map.sky.tiles(kind).spots().count());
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
