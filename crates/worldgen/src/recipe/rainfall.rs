//! Works out how much rain falls on each tile.
//!
//! The tiles are swept in the wind's order. Air gathers water over the sea, and sheds what it
//! cannot hold as the land rises. So a slope that faces the wind is wet, and its lee is dry.

use rules::{Direction, Tile};

use super::cell::Cell;
use super::grid::{Grid, Rainfall, Run, Sweep};
use super::heights::{SHELF, top};
use crate::{Budget, Status};

/// The humidity of air that has come over the open sea.
const SATURATED: u32 = 1 << 14;
/// The height above the coast at which air can hold no water.
const DRY_HEIGHT: u32 = 220;
// Distances, as the number of them in the map's shorter side.
/// Dry air is filled again over this much sea, or this much land.
const SEA_FETCHES: u32 = 10;
const LAND_FETCHES: u32 = 1;
/// A slope is felt from so far off.
const SLOPE_SPANS: usize = 24;

/// The thousandths of the land that are wetter than desert, than grassland, than scattered trees
/// and than the forest that is too dry for a rainforest.
const WETTER: [u32; 4] = [810, 560, 450, 300];

const TILE_PRICE: u32 = 18;
const LEVELS_PRICE: u32 = 600;

/// Gives every cell its `rain`, unless no wind brings any or that has been done.
pub(super) fn settle(grid: &mut Grid, budget: &mut Budget) -> Status {
    let Some(Rainfall { from, ref mut sweep, levels: None }) = grid.notes.rainfall else {
        return Status::Done;
    };
    let course = Course::new(from, grid.width, grid.height);
    let mut sweep = sweep.take().unwrap_or_else(|| {
        grid.notes.table.fill(0);
        grid.notes.has_height_counts = false;
        Sweep::new(0..course.breadth, 0..course.length)
    });
    let status = sweep.advance(course.breadth, TILE_PRICE, budget, |run| course.blow(grid, run));
    let levels = (status == Status::Done && budget.remains()).then(|| {
        budget.spend(LEVELS_PRICE);
        WETTER.map(|per_mille| top(&grid.notes.table, per_mille, 0))
    });
    grid.notes.rainfall = Some(Rainfall { from, sweep: Some(sweep), levels });
    if levels.is_some() { Status::Done } else { Status::Working }
}

/// A map as the wind meets it, in ranks that lie across its way.
struct Course {
    /// How many ranks there are, and how many tiles in each.
    length: usize,
    breadth: usize,
    /// The first cell of the first rank, and the strides to the next rank and along one.
    start: usize,
    onwards: isize,
    sideways: usize,
}

impl Course {
    const fn new(from: Direction, width: usize, height: usize) -> Self {
        let (length, breadth, start, onwards, sideways) = match from {
            Direction::West => (width, height, 0, 1, width),
            Direction::East => (width, height, width - 1, -1, width),
            Direction::North => (height, width, 0, width as isize, 1),
            Direction::South => (height, width, (height - 1) * width, -(width as isize), 1),
        };
        Self { length, breadth, start, onwards, sideways }
    }

    /// The first cell of a `rank`.
    const fn rank(&self, rank: usize) -> usize {
        self.start.wrapping_add_signed(rank as isize * self.onwards)
    }

    /// Moves the air on to the tiles of `run`. Each keeps its humidity in `scratch`.
    fn blow(&self, grid: &mut Grid, Run { y: rank, columns, .. }: Run) {
        let shorter = self.length.min(self.breadth);
        let span = shorter.div_ceil(SLOPE_SPANS);
        let (here, last) = (self.rank(rank), self.rank(rank.saturating_sub(1)));
        let behind = self.rank(rank.saturating_sub(span));
        let ahead = self.rank((rank + span).min(self.length - 1));
        let coast = grid.notes.sea_level + SHELF;
        let above_coast = |cell: &Cell| u32::from(cell.altitude()).saturating_sub(coast);
        let refilled = |humidity: u32, fetches: u32| {
            humidity + (SATURATED - humidity) * fetches / (shorter as u32 + fetches)
        };
        for place in columns {
            let (cells, offset) = (&*grid.cells, place * self.sideways);
            let cell = &cells[here + offset];
            // The air wanders to one side or the other, so that no shadow has straight edges.
            let upwind = |place: usize| match rank {
                0 => SATURATED,
                _ => cells[last + place * self.sideways].scratch,
            };
            let (left, right) = (place.saturating_sub(1), (place + 1).min(self.breadth - 1));
            let lean = u32::from(cell.whim);
            let humidity = (upwind(left) * lean + upwind(right) * (256 - lean)) / 256;
            let is_sea =
                cell.tile.is_wet() || cell.tile == Tile::Blank && u32::from(cell.height) < coast;
            let (humidity, rain) = if is_sea {
                (refilled(humidity, SEA_FETCHES), 0)
            } else {
                let room = SATURATED * DRY_HEIGHT.saturating_sub(above_coast(cell)) / DRY_HEIGHT;
                let humidity = refilled(humidity, LAND_FETCHES).min(room);
                let rise = above_coast(&cells[ahead + offset]) as i32
                    - above_coast(&cells[behind + offset]) as i32;
                let rain = rain_from(humidity, rise, cell.whim);
                grid.notes.table[usize::from(rain)] += 1;
                (humidity, rain)
            };
            let cell = &mut grid.cells[here + offset];
            (cell.scratch, cell.rain) = (humidity, rain);
        }
    }
}

/// The rain from air of this `humidity`, on ground that makes it `rise` so much.
fn rain_from(humidity: u32, rise: i32, whim: u8) -> u8 {
    let share = (160 + 2 * rise).clamp(110, 400);
    (humidity as i32 * share / SATURATED as i32 + (i32::from(whim) - 128) / 6).clamp(0, 255) as u8
}
