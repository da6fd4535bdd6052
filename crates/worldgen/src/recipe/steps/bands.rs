//! `oceans`, `lowlands`, `midlands` and `highlands`: turn a range of heights into tiles.
//!
//! A band with no `above` takes a fixed share of the land, so that every seed has plains, forests
//! and a range however tall its stamps happened to pile.

use super::prelude::*;
use crate::recipe::climate::Climate;
use crate::recipe::grid::Plains;
use crate::recipe::heights::{SHELF, UNREACHED, top};
use crate::recipe::rainfall;

const COUNTING_TILE_PRICE: u32 = 1;
const LEVELS_PRICE: u32 = 400;
const TILE_PRICE: u32 = 5;
const WATERED_TILE_PRICE: u32 = 7;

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
    counting: Option<Sweep>,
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
        if self.zone == Zone::Oceans {
            grid.unsettle_rain();
        }
        let above = self.above.map(|above| above.draw(grid.stream));
        Banding { above, counting: None, levels: None, laying: grid.everywhere() }
    }

    fn advance(self, job: &mut Banding, grid: &mut Grid, budget: &mut Budget) -> Status {
        if HAS_CLIMATE && rainfall::settle(grid, budget) == Status::Working {
            return Status::Working;
        }
        let counting = job.counting.get_or_insert_with(|| {
            if core::mem::replace(&mut grid.notes.has_height_counts, true) {
                return Sweep::NOWHERE;
            }
            grid.notes.table.fill(0);
            grid.everywhere()
        });
        let counted = counting.advance(grid.width, COUNTING_TILE_PRICE, budget, |run| {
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
        if !HAS_CLIMATE {
            let lay = if self.zone == Zone::Oceans { lay_sea } else { lay_highlands };
            let lay = |run: Run| lay(&mut grid.cells[run.cells], levels);
            return job.laying.advance(grid.width, TILE_PRICE, budget, lay);
        }
        let midlands = if self.zone == Zone::Midlands { levels.start } else { UNREACHED };
        let plains = Plains { latitudes: self.latitudes, shore: levels.second, midlands };
        grid.notes.plains = Some(plains);
        let price = if grid.notes.rainfall.is_some() { WATERED_TILE_PRICE } else { TILE_PRICE };
        job.laying.advance(grid.width, price, budget, |run| {
            let (climate, rain) = (Climate::of_row(run.y, plains, grid), grid.rain_levels());
            for cell in land(&mut grid.cells[run.cells], levels) {
                let tile = match (rain, self.zone) {
                    (Some(levels), _) => climate.watered(cell, levels),
                    (None, Zone::Lowlands) => climate.lowland(cell),
                    (None, _) => climate.midland(cell),
                };
                cell.lay(tile, true);
            }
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

fn lay_sea(cells: &mut [Cell], levels: Levels) {
    for cell in cells.iter_mut().filter(|cell| u32::from(cell.height) < levels.second) {
        let is_deep = u32::from(cell.height) < levels.start;
        cell.lay(if is_deep { Tile::Ocean } else { Tile::Shallows }, false);
    }
}

fn lay_highlands(cells: &mut [Cell], levels: Levels) {
    for cell in land(cells, levels) {
        let tile = match u32::from(cell.height) {
            height if height >= levels.lava => Tile::Lava,
            height if height >= levels.second => Tile::Snow,
            _ => Tile::Mountain,
        };
        cell.lay(tile, false);
    }
}

/// The `cells` that a band of land covers. It is laid round the rivers and towns that are there.
fn land(cells: &mut [Cell], levels: Levels) -> impl Iterator<Item = &mut Cell> {
    cells.iter_mut().filter(move |cell| {
        u32::from(cell.height) >= levels.start && !cell.is_dug() && cell.tile != Tile::Town
    })
}
