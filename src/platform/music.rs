//! Which piece of music a map calls for.

use rules::{FullWorld, MAP_HEIGHT, MAP_WIDTH, Tile, Weather};

use super::Mood;

const TILES: usize = MAP_WIDTH * MAP_HEIGHT;

impl Mood {
    /// The mood of a voyage in `world` after `leg` crossings from map to map.
    pub fn of(world: &FullWorld, leg: usize) -> Self {
        let map = match world.maps.get(leg) {
            _ if leg == 0 => return Self::Fair,
            Some(map) => map,
            None => return Self::Homeward,
        };
        // A little weather or lava colours a map as much as a lot of plain ground.
        let sky = &world.maps[leg].sky;
        let [mut wild, mut heat] = [sky.tiles(Weather::Storm), sky.tiles(Weather::Thermal)]
            .map(|set| 3 * set.spots().count());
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
