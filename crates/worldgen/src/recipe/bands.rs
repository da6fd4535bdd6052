//! The steps that turn heights into tiles: `oceans`, `lowlands`, `midlands` and `highlands`.

use super::grid::{Grid, Run, Slice, Sweep};
use super::{Band, Span};
use crate::Tile;

/// How many heights the shallows span.
const SHELF: u32 = 12;
/// A height that nothing reaches.
const UNREACHED: u32 = 256;

// Latitudes, in hundredths of the way from the equator to the map's edge.
const TROPICS_END: i32 = 18;
const DESERTS_END: i32 = 44;
const COLD_STARTS: i32 = 44;

/// What the bands know about the height field.
///
/// A band with no `above` takes a fixed share of the land, so that every seed has plains, forests
/// and a range however tall its stamps happened to pile.
pub(super) struct Survey {
    /// How many tiles there are of each height, if `is_current`.
    tiles: [u32; 256],
    is_current: bool,
    /// The height from which the last `oceans` step laid shallows.
    sea_level: u32,
}

/// A band that is being laid.
pub(super) struct Banding {
    band: Band,
    above: Option<u32>,
    stage: Stage,
    sweep: Sweep,
}

enum Stage {
    Starting,
    Surveying,
    Laying(Levels),
}

/// The heights at which a band's tiles start.
#[derive(Clone, Copy)]
struct Levels {
    start: u32,
    /// Where the shallows or the shore end, or snow starts.
    second: u32,
    lava: u32,
}

impl Survey {
    pub const fn new() -> Self {
        Self { tiles: [0; 256], is_current: false, sea_level: 0 }
    }

    pub fn reset(&mut self) {
        (self.is_current, self.sea_level) = (false, 1);
    }

    /// Notes that the heights are about to change.
    pub fn forget_heights(&mut self) {
        self.is_current = false;
    }

    /// The height from which the top `per_mille` of the tiles at `floor` or above are found.
    fn top(&self, per_mille: u32, floor: u32) -> u32 {
        let tiles = self.tiles.get(floor as usize..).unwrap_or_default();
        let mut wanted = (tiles.iter().sum::<u32>() * per_mille).div_ceil(1000).max(1);
        let reached = tiles.iter().rposition(|&count| {
            wanted = wanted.saturating_sub(count);
            wanted == 0
        });
        reached.map_or(UNREACHED, |index| floor + index as u32)
    }
}

impl Banding {
    pub fn new(band: Band, above: Option<Span<u16>>, grid: &mut Grid<'_>) -> Self {
        Self {
            band,
            above: above.map(|above| above.draw(grid.stream)),
            stage: Stage::Starting,
            sweep: grid.everywhere(),
        }
    }

    pub fn slice(&mut self, grid: &mut Grid<'_>, survey: &mut Survey) -> Slice {
        match self.stage {
            Stage::Starting if survey.is_current || self.band == Band::Oceans => {
                self.stage = Stage::Laying(self.levels(grid, survey));
                Slice { price: [0, 3000, 3000, 4000][self.band as usize], is_last: false }
            }
            Stage::Starting => {
                survey.tiles.fill(0);
                self.stage = Stage::Surveying;
                Slice { price: 400, is_last: false }
            }
            Stage::Surveying => {
                let slice = self.sweep.slice(grid.width, 7, |run| {
                    for cell in &grid.cells[run.cells] {
                        survey.tiles[usize::from(cell.height)] += 1;
                    }
                    0
                });
                if slice.is_last {
                    survey.is_current = true;
                    (self.stage, self.sweep) = (Stage::Starting, grid.everywhere());
                }
                slice.and_more()
            }
            Stage::Laying(levels) => {
                let band = self.band;
                self.sweep.slice(grid.width, 16, |run| lay(grid, run, band, levels))
            }
        }
    }

    fn levels(&self, grid: &mut Grid<'_>, survey: &mut Survey) -> Levels {
        let coast = survey.sea_level + SHELF;
        let start_or_top = |per_mille| self.above.unwrap_or_else(|| survey.top(per_mille, coast));
        let (mut second, mut lava) = (UNREACHED, UNREACHED);
        let start = match self.band {
            Band::Oceans => {
                survey.sea_level = self.above.unwrap_or(1);
                second = survey.sea_level + SHELF;
                survey.sea_level
            }
            Band::Lowlands => {
                // A beach is a tile or a few wide, which is more of a small map than of a large one.
                let shore = 90 + 1400 / grid.width.min(grid.height).max(10) as u32;
                let start = self.above.unwrap_or(coast);
                second = survey.top(1000 - shore, start).max(start + 1);
                start
            }
            Band::Midlands => start_or_top(560),
            Band::Highlands => {
                let start = start_or_top(110);
                second = survey.top(250, start).max(start + 1);
                if grid.stream.below(3) == 0 {
                    lava = survey.top(12, start).max(second);
                }
                start
            }
        };
        Levels { start, second, lava }
    }
}

/// Lays `band` on one run of cells, and returns the price of the tiles that it covered.
fn lay(grid: &mut Grid<'_>, run: Run, band: Band, levels: Levels) -> u32 {
    let row_latitude = (2 * run.y + 1).abs_diff(grid.height) as i32 * 100 / grid.height as i32;
    let (cells, mut price) = (&mut *grid.cells, 0);
    for index in run.cells {
        let height = u32::from(cells[index].height);
        let is_in_band = match band {
            Band::Oceans => height < levels.second,
            // Land is laid round the rivers and towns that are already there.
            _ => height >= levels.start && !cells[index].is_dug && cells[index].tile != Tile::Town,
        };
        if !is_in_band {
            continue;
        }
        // The grain of the opposite tile is as smooth as this one's, and unrelated to its height.
        let dryness = i32::from(cells[cells.len() - 1 - index].grain) - 128;
        let latitude = row_latitude + dryness / 5;
        let tile = match band {
            Band::Oceans if height < levels.start => Tile::Ocean,
            Band::Oceans => Tile::Shallows,
            Band::Lowlands if height < levels.second => Tile::Sand,
            Band::Lowlands | Band::Midlands if latitude < TROPICS_END => Tile::Rainforest,
            Band::Lowlands if latitude < DESERTS_END && dryness > 24 => Tile::Sand,
            Band::Lowlands => Tile::Grassland,
            Band::Midlands if latitude < COLD_STARTS => Tile::WarmForest,
            Band::Midlands => Tile::ColdForest,
            Band::Highlands if height >= levels.lava => Tile::Lava,
            Band::Highlands if height >= levels.second => Tile::Snow,
            Band::Highlands => Tile::Mountain,
        };
        (cells[index].tile, cells[index].is_dug) = (tile, false);
        price += 36;
    }
    price
}
