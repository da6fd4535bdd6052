//! Rivers that rise on high land and run down the height field to the sea.
//!
//! Hollows would trap them, so each tile first gets a *level*, in its `scratch`: its height or, if
//! that is more, a little over its lowest neighbour's level. This is Planchon and Darboux's way of
//! filling depressions. Every tile then has a lower neighbour, all the way to the sea.

use rules::{Direction, Tile};

use super::filter::Point;
use super::grain::scramble;
use super::grid::{Grid, Run, Sweep};
use crate::{Budget, Status};

/// The levels in one unit of height.
const FINE: u32 = 32;
/// The level of a tile from which no way to the sea is known. A town keeps it, and is flowed round.
const DAMMED: u32 = u16::MAX as u32;
/// How many tiles a river leans to one side, at least and at most, before it leans to the other.
const BEND_TILES: (u32, u32) = (3, 12);

const PLAIN_TILE_PRICE: u32 = 5;
const TILE_PRICE: u32 = 22;
const DIGGING_PRICE: u32 = 50;

/// The resumable job that digs some rivers.
pub(crate) struct Downhill {
    task: Task,
    sweep: Sweep,
    rivers_left: u32,
    /// The columns and rows in which they may rise.
    springs: Point,
    /// The highest level.
    top: u32,
}

#[derive(Clone, Copy)]
enum Task {
    /// Giving water the level 0, and damming the rest.
    Damming {
        has_sea: bool,
    },
    /// Lowering levels, forwards and backwards in turn, until none changes.
    Draining {
        has_sea: bool,
        is_backwards: bool,
        has_changed: bool,
    },
    /// Adding up the chances of the tiles where a river may rise.
    Weighing {
        total: u64,
    },
    /// Finding the tile at which those chances come to `to_pass`.
    Choosing {
        to_pass: u64,
        spring: Option<usize>,
    },
    Digging(Course),
}

/// The head of a river that is being dug.
#[derive(Clone, Copy)]
struct Course {
    index: usize,
    /// The height of its bed, which never rises.
    bed: u8,
    /// Whether it now prefers going east or west to going north or south, and for how many tiles.
    leans_sideways: bool,
    bend_left: u32,
}

impl Downhill {
    pub fn new(rivers: u32, springs: Point, grid: &Grid) -> Self {
        let (task, sweep) = (Task::Damming { has_sea: false }, grid.everywhere());
        Self { task, sweep, rivers_left: rivers, springs, top: 0 }
    }

    pub fn advance(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
        while self.rivers_left > 0 {
            if !budget.remains() || self.work(grid, budget) == Status::Working {
                return Status::Working;
            }
            self.begin_next_task(grid);
        }
        Status::Done
    }

    fn work(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
        let Self { task, sweep, top, .. } = self;
        let width = grid.width;
        match task {
            Task::Damming { has_sea } => sweep.advance(width, PLAIN_TILE_PRICE, budget, |run| {
                for cell in &mut grid.cells[run.cells] {
                    cell.scratch = if cell.tile.is_wet() { 0 } else { DAMMED };
                    *has_sea |= cell.tile.is_wet();
                }
            }),
            Task::Draining { has_sea, is_backwards, has_changed } => {
                sweep.advance(width, TILE_PRICE, budget, |run| {
                    *has_changed |= drain(grid, run, *has_sea, *is_backwards, top);
                })
            }
            Task::Weighing { total } => sweep.advance(width, TILE_PRICE, budget, |run| {
                *total += run.cells.map(|index| chance(grid, index, *top)).sum::<u64>();
            }),
            Task::Choosing { to_pass, spring } => sweep.advance(width, TILE_PRICE, budget, |run| {
                for index in run.cells {
                    match to_pass.checked_sub(chance(grid, index, *top)) {
                        Some(fewer) => *to_pass = fewer,
                        None => (*to_pass, *spring) = (u64::MAX, Some(index)),
                    }
                }
            }),
            Task::Digging(course) => course.advance(grid, budget),
        }
    }

    fn begin_next_task(&mut self, grid: &mut Grid) {
        let draining =
            |has_sea, is_backwards| Task::Draining { has_sea, is_backwards, has_changed: false };
        self.task = match self.task {
            Task::Damming { has_sea } => draining(has_sea, false),
            Task::Draining { has_sea, is_backwards, has_changed: true } => {
                self.top = 0;
                draining(has_sea, !is_backwards)
            }
            Task::Draining { .. } => Task::Weighing { total: 0 },
            Task::Weighing { total } => {
                let to_pass = (u64::from(grid.stream.bits() >> 12) * total) >> 20;
                Task::Choosing { to_pass, spring: None }
            }
            Task::Choosing { spring: Some(index), .. } => {
                let leans_sideways = grid.stream.coin();
                Task::Digging(Course { index, bed: u8::MAX, leans_sideways, bend_left: 0 })
            }
            Task::Choosing { spring: None, .. } | Task::Digging(_) => {
                self.rivers_left -= 1;
                Task::Weighing { total: 0 }
            }
        };
        let [columns, rows] = [self.springs.0, self.springs.1]
            .map(|span| span.low.into()..usize::from(span.high) + 1);
        let is_draining = matches!(self.task, Task::Draining { .. });
        self.sweep = if is_draining { grid.everywhere() } else { Sweep::new(columns, rows) };
    }
}

impl Course {
    /// Digs until it meets water or leaves the map.
    fn advance(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
        while budget.remains() {
            budget.spend(DIGGING_PRICE);
            let (heading, next) = self.choose_way(grid);
            let cell = &mut grid.cells[self.index];
            self.bed = self.bed.min(cell.height);
            cell.height = self.bed;
            cell.dig(heading);
            match next {
                Some(next) if !grid.cells[next].tile.is_wet() => self.index = next,
                _ => return Status::Done,
            }
        }
        Status::Working
    }

    /// A way down, and the tile there: into water if it can, and otherwise the likelier the steeper.
    fn choose_way(&mut self, grid: &mut Grid) -> (Direction, Option<usize>) {
        if self.bend_left == 0 {
            self.bend_left = grid.stream.between(BEND_TILES.0, BEND_TILES.1);
            self.leans_sideways = !self.leans_sideways;
        }
        self.bend_left -= 1;
        let (level, ways) = (grid.cells[self.index].scratch, neighbours(grid, self.index));
        // A tile with no lower neighbour is on the edge of a map that has no sea.
        let mut chosen = ways.into_iter().find(|way| way.1.is_none()).unwrap_or(ways[0]);
        let mut total = 0;
        for way @ (heading, next) in ways {
            let Some(below) = next.map(|next| grid.cells[next]).filter(|cell| cell.scratch < level)
            else {
                continue;
            };
            if below.tile.is_wet() {
                return way;
            }
            let is_favoured = self.leans_sideways == (heading.offset().1 == 0);
            let odds = (level - below.scratch).isqrt() * if is_favoured { 6 } else { 1 };
            total += odds;
            if grid.stream.below(total) < odds {
                chosen = way;
            }
        }
        chosen
    }
}

/// Lowers the levels of `run`, or of its mirror image, as far as their neighbours allow. Tells
/// whether any changed, and raises `top` to the highest.
fn drain(grid: &mut Grid, run: Run, has_sea: bool, is_backwards: bool, top: &mut u32) -> bool {
    let mut has_changed = false;
    for index in run.cells {
        let index = if is_backwards { grid.cells.len() - 1 - index } else { index };
        let cell = grid.cells[index];
        if cell.scratch == 0 || cell.tile == Tile::Town {
            continue;
        }
        let off_the_map = if has_sea { DAMMED } else { 0 };
        let levels = neighbours(grid, index)
            .map(|(_, next)| next.map_or(off_the_map, |next| grid.cells[next].scratch));
        let spill = levels.into_iter().fold(DAMMED, u32::min) + rise(grid, index);
        let level = spill.max(u32::from(cell.altitude()) * FINE);
        if level < cell.scratch {
            (grid.cells[index].scratch, has_changed) = (level, true);
        }
        if level < DAMMED {
            *top = level.max(*top);
        }
    }
    has_changed
}

/// The least by which a tile's level is above its lowest neighbour's. Scattered patches take more,
/// so that a river winds between them where the ground is flat.
fn rise(grid: &Grid, index: usize) -> u32 {
    let patch = (index % grid.width / 2) | (index / grid.width / 2) << 16;
    if scramble(patch as u32) >> 29 < 3 { FINE * 3 / 4 } else { 1 }
}

/// How likely a river is to rise at a tile. It grows steeply with the level, up to `top`, and is
/// least beside water.
fn chance(grid: &Grid, index: usize, top: u32) -> u64 {
    let cell = grid.cells[index];
    if cell.tile.is_wet() || cell.scratch == DAMMED {
        return 0;
    }
    let share = cell.scratch * 16 / top.max(1);
    let is_wet = |next: Option<usize>| next.is_some_and(|next| grid.cells[next].tile.is_wet());
    let is_on_a_bank = neighbours(grid, index).into_iter().any(|(_, next)| is_wet(next));
    if is_on_a_bank { 1 } else { u64::from(share.pow(6) + 2) }
}

/// Each way from a tile, with the tile there unless that is off the grid.
fn neighbours(grid: &Grid, index: usize) -> [(Direction, Option<usize>); 4] {
    Direction::ALL.map(|way| (way, grid.step_from(index, way)))
}
