//! Rivers on every tile that enough rain drains through.
//!
//! A flood spreads inland from the sea, lowest tile first, and each tile that it reaches drains to
//! the one that it came from. So the land becomes trees whose roots are on the coast. The rain is
//! added up from their leaves, and the trunks and boughs of the largest are dug.

mod flood;
mod system;

use super::grid::Grid;
use super::queue::END;
use super::rainfall;
use crate::{Budget, Status};
use flood::{Flood, SEA};
use system::System;

/// The most river systems in one step.
pub(super) const MAX_SYSTEMS: usize = 100;
/// A tributary must drain so many tiles, and one more for every few of the map's side. So rivers cover
/// less of a larger map, but have more branches.
const LEAST_SPRING_TILES: usize = 7;
const SIDE_A_SPRING_TILE: usize = 4;
/// What a well-watered tile adds to its river, and what every tile adds where there is no `rain`.
const GOOD_RAIN: u16 = 4;
const EVEN_RAIN: u16 = 3;
/// Unless they are counted, systems are dug that drain so many times as much as a spring.
const SPRINGS_A_SYSTEM: u16 = 2;

const GATHERING_PRICE: u32 = 5;
const RANKING_PRICE: u32 = 2;

/// The resumable job that digs them.
pub(crate) struct Drainage {
    /// How many systems are asked for, if that is written.
    count: Option<usize>,
    task: Task,
}

enum Task {
    Raining,
    Flooding(Flood),
    /// Passing the rain downstream, from the tile that was flooded last. The notes' table lists the
    /// largest `mouths` so far, the largest first.
    Gathering {
        next: u32,
        mouths: usize,
    },
    Digging {
        system: Option<System>,
        dug: usize,
        mouths: usize,
    },
}

impl Drainage {
    pub const fn new(count: Option<usize>) -> Self {
        Self { count, task: Task::Raining }
    }

    pub fn advance(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
        while budget.remains() {
            match &mut self.task {
                Task::Raining => {
                    if rainfall::settle(grid, budget) == Status::Done {
                        self.task = Task::Flooding(Flood::new(grid));
                    }
                }
                Task::Flooding(flood) => {
                    if flood.advance(grid, budget) == Status::Done {
                        self.task = Task::Gathering { next: flood.latest, mouths: 0 };
                    }
                }
                &mut Task::Gathering { next: END, mouths } => {
                    self.task = Task::Digging { system: None, dug: 0, mouths };
                }
                Task::Gathering { next, mouths } => {
                    let most = self.count.unwrap_or(MAX_SYSTEMS);
                    while *next != END && budget.remains() {
                        *next = gather(grid, *next as usize, mouths, most, budget);
                    }
                }
                Task::Digging { system: Some(system), .. } if !system.is_done() => {
                    system.advance(grid, budget);
                }
                Task::Digging { dug, mouths, .. } if dug == mouths => return Status::Done,
                Task::Digging { system, dug, .. } => {
                    let mouth = grid.notes.table[*dug] as usize;
                    let (drained, spring) = (grid.cells[mouth].drained, spring(grid));
                    if self.count.is_none() && *dug > 0 && drained < SPRINGS_A_SYSTEM * spring {
                        return Status::Done;
                    }
                    (*system, *dug) = (Some(System::new(grid, mouth, spring)), *dug + 1);
                }
            }
        }
        Status::Working
    }
}

/// How much rain must drain through a tile for a river to rise there.
fn spring(grid: &Grid) -> u16 {
    (LEAST_SPRING_TILES + grid.cells.len().isqrt() / SIDE_A_SPRING_TILE) as u16 * GOOD_RAIN
}

/// Adds the rain of the tile at `index` to what has reached it, and passes that on. If it is a
/// mouth, it may become one of the `most` largest. Returns the tile that was flooded before it.
fn gather(
    grid: &mut Grid,
    index: usize,
    mouths: &mut usize,
    most: usize,
    budget: &mut Budget,
) -> u32 {
    budget.spend(GATHERING_PRICE);
    let cell = grid.cells[index];
    let rain = if grid.notes.rainfall.is_some() { u16::from(cell.rain / 32) } else { EVEN_RAIN };
    // Snow and cloud feed the springs of high ground, even in the lee.
    let melt = u16::from(cell.altitude().saturating_sub(96) / 32);
    let drained = cell.drained.saturating_add(rain + melt).min(SEA - 1);
    grid.cells[index].drained = drained;
    match grid.step_from(index, cell.heading).map(|below| &mut grid.cells[below]) {
        Some(below) if below.drained != SEA => {
            below.drained = below.drained.saturating_add(drained).min(SEA - 1);
        }
        _ => {
            let list = &mut grid.notes.table[..=*mouths];
            let is_larger = |&mouth: &u32| grid.cells[mouth as usize].drained >= drained;
            let place = list[..*mouths].partition_point(is_larger);
            budget.spend(RANKING_PRICE * (*mouths - place + 8) as u32);
            list[place..].rotate_right(1);
            (list[place], *mouths) = (index as u32, most.min(*mouths + 1));
        }
    }
    cell.scratch
}
