//! Floods the land from the sea, and gives each tile its way down.
//!
//! The flood leaves a tile when it has risen to that tile's height, which noise roughens, and after
//! a wait that noise decides. So streams wander and join, on a flat as on a slope.

use rules::{Direction, Tile};

use crate::recipe::MAX_SIDE;
use crate::recipe::cell::Cell;
use crate::recipe::grain::scramble;
use crate::recipe::grid::{Grid, Run, Sweep};
use crate::recipe::queue::{END, Queue};
use crate::{Budget, Status};

/// What the sea, and any waterway that is there already, has `drained`.
pub(super) const SEA: u16 = u16::MAX;
const TILES_A_PACE: u32 = 14;
const SLOWEST_PACE: u32 = 8;
/// What it loses by going straight on, so that rivers do not follow the rows and columns.
const STRAIGHT_WAIT: u32 = 1;

const SEEDING_TILE_PRICE: u32 = 6;
const TILE_PRICE: u32 = 32;
const TICK_PRICE: u32 = 3;

/// The resumable flood. A cell `qualifies` until it is reached.
pub(super) struct Flood {
    /// What it is looking for to start from, until it has started.
    shore: Option<Shore>,
    seeding: Sweep,
    queue: Queue,
    key: u32,
    /// Its time for each unit of height. A small map is steep, so this is less there.
    pace: u32,
    /// The last tile that it has left, but for the sea. Each has the one before in its `scratch`.
    pub latest: u32,
}

/// What the flood starts from: the first of these that the map has.
#[derive(Clone, Copy)]
enum Shore {
    Ocean,
    AnyWater,
    Edge,
}

impl Flood {
    pub fn new(grid: &mut Grid) -> Self {
        let (seeding, queue, key) = (grid.everywhere(), Queue::new(grid), grid.stream.bits());
        let pace = (grid.width.min(grid.height) as u32 / TILES_A_PACE).clamp(1, SLOWEST_PACE);
        Self { shore: Some(Shore::Ocean), seeding, queue, key, pace, latest: END }
    }

    pub fn advance(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
        while let Some(shore) = self.shore {
            let width = grid.width;
            let seed = |run| shore.seed(grid, run, &mut self.queue);
            if self.seeding.advance(width, SEEDING_TILE_PRICE, budget, seed) == Status::Working {
                return Status::Working;
            }
            self.shore = match shore {
                Shore::Ocean if self.queue.is_empty() => Some(Shore::AnyWater),
                Shore::AnyWater if self.queue.is_empty() => Some(Shore::Edge),
                _ => None,
            };
            self.seeding = grid.everywhere();
        }
        while !self.queue.is_empty() {
            if !budget.remains() {
                return Status::Working;
            }
            let index = self.queue.pop(grid);
            budget.spend(if index.is_some() { TILE_PRICE } else { TICK_PRICE });
            if let Some(index) = index {
                self.spread(grid, index);
            }
        }
        Status::Done
    }

    fn spread(&mut self, grid: &mut Grid, index: usize) {
        let is_sea = grid.cells[index].drained == SEA;
        if !is_sea {
            grid.cells[index].scratch = core::mem::replace(&mut self.latest, index as u32);
        }
        let straight_on = grid.cells[index].heading.opposite();
        let (x, y) = ((index % grid.width) as i32, (index / grid.width) as i32);
        for way in Direction::ALL {
            let (x, y) = (x + way.offset().0, y + way.offset().1);
            let Some(next) = grid.index(x, y).filter(|&next| grid.cells[next].qualifies) else {
                continue;
            };
            let cell = &mut grid.cells[next];
            cell.qualifies = false;
            if !cell.is_dug() {
                cell.heading = way.opposite();
            }
            if cell.is_dug() || is_sea && cell.tile.is_wet() {
                cell.drained = SEA;
            }
            let delay = if is_sea && cell.tile.is_wet() && !cell.is_dug() {
                0
            } else {
                self.delay(cell, x as u32, y as u32)
                    + if way == straight_on { STRAIGHT_WAIT } else { 0 }
            };
            self.queue.push(grid, next, delay);
        }
    }

    /// How long from now the flood takes to cross `cell`, which is at (`x`, `y`).
    fn delay(&self, cell: &Cell, x: u32, y: u32) -> u32 {
        let noise = |x: u32, y: u32| (scramble(self.key ^ x ^ y << 12) >> 24).pow(2);
        // The patches are diamonds, since streams have a leaning to the rows and columns already.
        let (tile, patch) = (noise(x, y), noise((x + y) / 4, (x + MAX_SIDE - y) / 4));
        let height = u32::from(cell.altitude()) * self.pace + (tile >> 13) + (patch >> 11);
        height.saturating_sub(self.queue.priority) + (tile >> 14) + (patch >> 14)
    }
}

impl Shore {
    /// Makes the cells of `run` ready, and queues those that the flood spreads from.
    fn seed(self, grid: &mut Grid, run: Run, queue: &mut Queue) {
        let (width, height) = (grid.width, grid.height);
        let is_sea = |cell: &Cell| match self {
            Self::Ocean => cell.tile == Tile::Ocean,
            Self::AnyWater | Self::Edge => cell.tile.is_wet(),
        };
        for (index, x) in run.cells.zip(run.columns) {
            let cell = &mut grid.cells[index];
            if is_sea(cell) {
                (cell.qualifies, cell.drained) = (false, SEA);
                let beside =
                    [index.wrapping_sub(width), index + 1, index + width, index.wrapping_sub(1)];
                if beside.iter().any(|&at| grid.cells.get(at).is_some_and(|it| !is_sea(it))) {
                    queue.push(grid, index, 0);
                }
                continue;
            }
            (cell.qualifies, cell.drained) = (cell.tile != Tile::Town, 0);
            if let (Self::Edge, true) = (self, cell.qualifies) {
                let is_last = [run.y == 0, x + 1 == width, run.y + 1 == height, x == 0];
                if let Some(way) = is_last.iter().position(|&it| it) {
                    (cell.qualifies, cell.heading) = (false, Direction::ALL[way]);
                    let delay = cell.altitude().into();
                    queue.push(grid, index, delay);
                }
            }
        }
    }
}
