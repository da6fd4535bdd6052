//! What a stretch of a map looks like from the side, and how people build there.

use rules::{MAP_HEIGHT, MAP_WIDTH, Map, Spot, Tile};

/// A kind of country, in the order of the horizons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landscape {
    /// Water, with islands far off.
    Sea,
    /// Fields and hills.
    Farmland,
    /// Dunes and mesas.
    Desert,
    /// Palms.
    Jungle,
    /// Broad leaves.
    Wood,
    /// Firs.
    Taiga,
    /// Bare peaks. This and those after it have no foreground.
    Mountains,
    /// White peaks.
    Snow,
    /// A smoking peak.
    Volcano,
}

/// How a town is built, in the order of the villages and the buildings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Architecture {
    /// Thatch, spires and mills.
    Cottage,
    /// Tall gables on a quay.
    Harbour,
    /// Domes and flat roofs.
    Desert,
    /// Cane on stilts.
    Stilt,
    /// Logs under snow.
    Timber,
    /// Chalets, towers and pagodas.
    Mountain,
}

impl Landscape {
    const ALL: [Self; 9] = {
        use Landscape::*;
        [Sea, Farmland, Desert, Jungle, Wood, Taiga, Mountains, Snow, Volcano]
    };

    /// What catches the eye within so many tiles' `reach` of `spot`.
    pub fn round(map: &Map, spot: Spot, reach: usize) -> Self {
        Self::chief(map, spot, reach, |tile| if tile.is_wet() { 2 } else { 1 })
    }

    /// What stands on the horizon of a whole `map`, and what lies in front of that.
    pub fn of_region(map: &Map) -> [Self; 2] {
        let near = |tile: Tile| if tile.is_wet() { 6 } else { (!tile.is_high_ground()).into() };
        [|_| 1, near].map(|stress| Self::chief(map, Spot::ORIGIN, MAP_WIDTH, stress))
    }

    fn chief(map: &Map, spot: Spot, reach: usize, stress: fn(Tile) -> u32) -> Self {
        let around = |at: usize, count: usize| at.saturating_sub(reach)..count.min(at + reach + 1);
        let mut votes = [0; Self::ALL.len()];
        for row in &map.tiles[around(spot.y(), MAP_HEIGHT)] {
            for &tile in &row[around(spot.x(), MAP_WIDTH)] {
                let (landscape, weight) = Self::of(tile);
                votes[landscape as usize] += weight * stress(tile);
            }
        }
        Self::ALL.into_iter().max_by_key(|&it| votes[it as usize]).unwrap_or(Self::Sea)
    }

    /// What a tile speaks for, and how loudly. Every map has sea, and few have a volcano.
    const fn of(tile: Tile) -> (Self, u32) {
        match tile {
            Tile::Ocean | Tile::Shallows | Tile::Water => (Self::Sea, 1),
            Tile::Blank | Tile::Town | Tile::Field | Tile::Grassland => (Self::Farmland, 5),
            Tile::Sand => (Self::Desert, 4),
            Tile::Trees => (Self::Wood, 3),
            Tile::WarmForest => (Self::Wood, 8),
            Tile::Rainforest => (Self::Jungle, 9),
            Tile::ColdForest => (Self::Taiga, 9),
            Tile::Mountain => (Self::Mountains, 14),
            Tile::Snow => (Self::Snow, 24),
            Tile::Lava => (Self::Volcano, 150),
        }
    }
}

impl Architecture {
    /// What suits the ground round a town at `spot`.
    pub fn at(map: &Map, spot: Spot) -> Self {
        let has = |tile| map.tiles.as_flattened().contains(&tile);
        match Landscape::round(map, spot, 2) {
            Landscape::Volcano if has(Tile::ColdForest) && !has(Tile::Rainforest) => Self::Timber,
            Landscape::Sea => Self::Harbour,
            Landscape::Farmland | Landscape::Wood => Self::Cottage,
            Landscape::Desert => Self::Desert,
            Landscape::Jungle | Landscape::Volcano => Self::Stilt,
            Landscape::Taiga | Landscape::Snow => Self::Timber,
            Landscape::Mountains => Self::Mountain,
        }
    }
}
