//! `oceans`, `lowlands`, `midlands` and `highlands`: turn a range of heights into tiles.
//!
//! A band with no `above` takes a fixed share of the land, so that every seed has plains, forests
//! and a range however tall its stamps happened to pile.

use super::prelude::*;

/// How many heights the shallows span.
const SHELF: u32 = 12;
/// A height that nothing reaches.
const UNREACHED: u32 = 256;

// Latitudes, in hundredths of the way from the equator to the map's edge, or else 9 to every
// 10 written degrees.
const TROPICS_END: i32 = 18;
const DESERTS_END: i32 = 44;
const REAL_DESERTS_END: i32 = 32;
const COLD_STARTS: i32 = 44;

const COUNTING_TILE_PRICE: u32 = 1;
const LEVELS_PRICE: u32 = 400;
const TILE_PRICE: u32 = 5;

/// `HAS_CLIMATE` is true of the bands whose tiles depend on the latitude.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Band<const HAS_CLIMATE: bool> {
    pub zone: Zone,
    pub above: Option<Span<u16>>,
    /// The latitudes of the top and bottom rows, in degrees north.
    pub latitudes: Option<(i8, i8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Oceans = 0,
    Lowlands = 1,
    Midlands = 2,
    Highlands = 3,
}

/// One sweep counts the tiles of each height, unless the band before has, and a second lays the band.
pub(crate) struct Banding {
    above: Option<u32>,
    counting: Sweep,
    levels: Option<Levels>,
    laying: Sweep,
}

/// The heights at which a band's tiles start.
#[derive(Clone, Copy)]
struct Levels {
    start: u32,
    /// Where the shallows or the shore end, or snow starts.
    second: u32,
    lava: u32,
}

impl<const HAS_CLIMATE: bool> StepKind for Band<HAS_CLIMATE> {
    const ATTRIBUTES: &[&str] = if HAS_CLIMATE { &["above", "latitude"] } else { &["above"] };
    const MATERIAL: Material = Material::Heights;
    type Job = Banding;

    fn read(element: &Element, _: &mut ReadContext) -> Result<Self, ScenarioError> {
        let zone = match element.name {
            "oceans" => Zone::Oceans,
            "lowlands" => Zone::Lowlands,
            "midlands" => Zone::Midlands,
            _ => Zone::Highlands,
        };
        Ok(Self {
            zone,
            above: element.optional("above", |above| above.small_span(255))?,
            latitudes: element.optional("latitude", Value::latitudes)?,
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { zone, above, latitudes } = self;
        identity.add(zone as u8).add(above).add_unless_default("latitude", latitudes, None);
    }

    fn count_towns(self, census: &mut TownCensus) {
        if self.zone == Zone::Oceans {
            census.may_remove();
        }
    }

    fn start(self, grid: &mut Grid) -> Banding {
        let mut counting = Sweep::new(0..0, 0..0);
        if !core::mem::replace(&mut grid.notes.has_height_counts, true) {
            grid.notes.table.fill(0);
            counting = grid.everywhere();
        }
        let above = self.above.map(|above| above.draw(grid.stream));
        Banding { above, counting, levels: None, laying: grid.everywhere() }
    }

    fn advance(self, job: &mut Banding, grid: &mut Grid, budget: &mut Budget) -> Status {
        let counted = job.counting.advance(grid.width, COUNTING_TILE_PRICE, budget, |run| {
            for cell in &grid.cells[run.cells] {
                grid.notes.table[usize::from(cell.height)] += 1;
            }
        });
        if counted == Status::Working || !budget.remains() {
            return Status::Working;
        }
        let levels = *job.levels.get_or_insert_with(|| {
            budget.spend(LEVELS_PRICE);
            Levels::of(self.zone, job.above, grid)
        });
        job.laying.advance(grid.width, TILE_PRICE, budget, |run| match self.zone {
            Zone::Oceans => lay_sea(&mut grid.cells[run.cells], levels),
            zone => lay_land(grid, run, zone, levels, self.latitudes),
        })
    }
}

impl Levels {
    fn of(zone: Zone, above: Option<u32>, grid: &mut Grid) -> Self {
        let (coast, counts) = (grid.notes.sea_level + SHELF, &grid.notes.table);
        let start_or_top = |per_mille| above.unwrap_or_else(|| top(counts, per_mille, coast));
        let (mut second, mut lava) = (UNREACHED, UNREACHED);
        let start = match zone {
            Zone::Oceans => {
                grid.notes.sea_level = above.unwrap_or(1);
                second = grid.notes.sea_level + SHELF;
                grid.notes.sea_level
            }
            Zone::Lowlands => {
                // A beach is a tile or a few wide, so a greater share of a small map.
                let shore = 90 + 1400 / grid.width.min(grid.height).max(10) as u32;
                let start = above.unwrap_or(coast);
                second = top(counts, 1000 - shore, start).max(start + 1);
                start
            }
            Zone::Midlands => start_or_top(560),
            Zone::Highlands => {
                let start = start_or_top(110);
                second = top(counts, 250, start).max(start + 1);
                if grid.stream.below(3) == 0 {
                    lava = top(counts, 12, start).max(second);
                }
                start
            }
        };
        Self { start, second, lava }
    }
}

/// The height from which the top `per_mille` of the tiles at `floor` or above are found.
fn top(counts: &[u32], per_mille: u32, floor: u32) -> u32 {
    let tiles = counts.get(floor as usize..).unwrap_or_default();
    let mut wanted = (tiles.iter().sum::<u32>() * per_mille).div_ceil(1000).max(1);
    let reached = tiles.iter().rposition(|&count| {
        wanted = wanted.saturating_sub(count);
        wanted == 0
    });
    reached.map_or(UNREACHED, |index| floor + index as u32)
}

fn lay_sea(cells: &mut [Cell], levels: Levels) {
    for cell in cells.iter_mut().filter(|cell| u32::from(cell.height) < levels.second) {
        let is_deep = u32::from(cell.height) < levels.start;
        cell.lay(if is_deep { Tile::Ocean } else { Tile::Shallows });
    }
}

fn lay_land(grid: &mut Grid, run: Run, zone: Zone, levels: Levels, latitudes: Option<(i8, i8)>) {
    let (y, rows) = (run.y as i32, grid.height as i32);
    // Written latitudes are blurred less, since a map may span only a few degrees.
    let (row_latitude, sharpness, deserts_end) = match latitudes {
        None => ((2 * y + 1 - rows).abs() * 100 / rows, 5, DESERTS_END),
        Some((top, bottom)) => {
            let (top, bottom) = (i32::from(top), i32::from(bottom));
            let degrees = top + (bottom - top) * y / (rows - 1).max(1);
            (degrees.abs() * 9 / 10, 16, REAL_DESERTS_END)
        }
    };
    for cell in grid.cells[run.cells].iter_mut().filter(|it| u32::from(it.height) >= levels.start) {
        // Land is laid round the rivers and towns that are already there.
        if cell.is_dug || cell.tile == Tile::Town {
            continue;
        }
        let (height, dryness) = (u32::from(cell.height), i32::from(cell.whim) - 128);
        let latitude = row_latitude + dryness / sharpness;
        cell.lay(match zone {
            Zone::Lowlands if height < levels.second => Tile::Sand,
            Zone::Lowlands | Zone::Midlands if latitude < TROPICS_END => Tile::Rainforest,
            Zone::Lowlands if latitude < deserts_end && dryness > 24 => Tile::Sand,
            Zone::Lowlands => Tile::Grassland,
            Zone::Midlands if latitude < COLD_STARTS => Tile::WarmForest,
            Zone::Midlands => Tile::ColdForest,
            _ if height >= levels.lava => Tile::Lava,
            _ if height >= levels.second => Tile::Snow,
            _ => Tile::Mountain,
        });
    }
}
