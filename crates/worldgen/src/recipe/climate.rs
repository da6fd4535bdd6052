//! Chooses what grows on a tile of low or middling land.

use rules::Tile;

use super::cell::Cell;
use super::grid::{Grid, Plains};

// Latitudes, in hundredths of the way from the equator to the map's edge, or else 9 to every
// 10 written degrees.
const TROPICS_END: i32 = 18;
const DESERTS_END: i32 = 44;
const REAL_DESERTS_END: i32 = 32;
const COLD_STARTS: i32 = 44;
/// Where there is rain enough, rainforest reaches this far.
const WET_TROPICS_END: i32 = 28;
/// Under rain, so many heights of the midlands are as cold as one more of latitude.
const HEIGHTS_A_LATITUDE: u32 = 4;

/// The climate of one row of a map.
pub(super) struct Climate {
    latitude: i32,
    /// How little the borders of its zones wander.
    sharpness: i32,
    deserts_end: i32,
    plains: Plains,
}

impl Climate {
    pub fn of_row(y: usize, plains: Plains, grid: &Grid) -> Self {
        let (y, rows) = (y as i32, grid.height as i32);
        // Written latitudes are blurred less, since a map may span only a few degrees.
        let (latitude, sharpness, deserts_end) = match plains.latitudes {
            None => ((2 * y + 1 - rows).abs() * 100 / rows, 5, DESERTS_END),
            Some((top, bottom)) => {
                let (top, bottom) = (i32::from(top), i32::from(bottom));
                let degrees = top + (bottom - top) * y / (rows - 1).max(1);
                (degrees.abs() * 9 / 10, 16, REAL_DESERTS_END)
            }
        };
        Self { latitude, sharpness, deserts_end, plains }
    }

    /// The tile for `cell` among `lowlands`, with no rain.
    pub fn lowland(&self, cell: &Cell) -> Tile {
        match self.latitude_of(cell) {
            _ if u32::from(cell.height) < self.plains.shore => Tile::Sand,
            ..TROPICS_END => Tile::Rainforest,
            latitude if latitude < self.deserts_end && cell.whim > 152 => Tile::Sand,
            _ => Tile::Grassland,
        }
    }

    /// The tile for `cell` among `midlands`, with no rain.
    pub fn midland(&self, cell: &Cell) -> Tile {
        match self.latitude_of(cell) {
            ..TROPICS_END => Tile::Rainforest,
            TROPICS_END..COLD_STARTS => Tile::WarmForest,
            _ => Tile::ColdForest,
        }
    }

    /// The tile for `cell` in either band, under rain that has these `levels`.
    pub fn watered(&self, cell: &Cell, [grass, trees, forest, wettest]: [u32; 4]) -> Tile {
        let rain = u32::from(cell.rain);
        let chill =
            u32::from(cell.height).saturating_sub(self.plains.midlands) / HEIGHTS_A_LATITUDE;
        match self.latitude_of(cell) + chill as i32 {
            _ if rain < grass => Tile::Sand,
            _ if rain < trees => Tile::Grassland,
            _ if rain < forest => Tile::Trees,
            ..WET_TROPICS_END if rain >= wettest => Tile::Rainforest,
            ..COLD_STARTS => Tile::WarmForest,
            _ => Tile::ColdForest,
        }
    }

    fn latitude_of(&self, cell: &Cell) -> i32 {
        self.latitude + (i32::from(cell.whim) - 128) / self.sharpness
    }
}
