//! Builds many towns at once, on the best sites that are far enough apart.
//!
//! Every site is queued by its appeal, with some luck. The best is built on, the sites round it are
//! struck out, and so on.

use core::ops::Range;

use rules::{Direction, MAX_TOWNS, Tile};

use super::cell::{Cell, StepRun};
use super::filter::Filter;
use super::grid::{Grid, Run, Sweep};
use super::queue::{Queue, REACH};
use crate::{Budget, Status};

// What makes a site appeal.
const SEA_APPEAL: u32 = 60;
const POND_APPEAL: u32 = 20;
const RIVER_APPEAL: u32 = 26;
/// A river adds three times its width too, up to this width.
const WIDE_RIVER: u8 = 26;
/// In place of the sea's, for a site on a river within so many tiles of its mouth.
const ESTUARY_APPEAL: u32 = 40;
const ESTUARY_TILES: usize = 3;
const FERTILE_APPEAL: u32 = 14;
/// For each of the four ways in which there is land some way off, as there is not round an islet.
const HINTERLAND_APPEAL: u32 = 12;
const LUCK: u32 = 12;
/// What is added for each time that a site is twice as lucky as that.
const RARE_LUCK: u32 = 3;
/// How far off that land is, as the number of such distances in the map's shorter side.
const HINTERLANDS: usize = 24;

const SPACING_TILE_PRICE: u32 = 6;
const RANKING_TILE_PRICE: u32 = 36;
const SITE_PRICE: u32 = 4;
const STRIKING_TILE_PRICE: u32 = 1;

/// Where towns may be built.
pub(super) struct Sites {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    pub filter: Filter,
    /// Whether water and high ground will do, if they pass the filter.
    pub takes_any_ground: bool,
}

/// The resumable job.
pub(crate) struct Settling {
    sites: Sites,
    /// How many towns it is to build, and has built.
    wanted: u32,
    built: u32,
    /// The fewest columns or rows between two towns.
    apart: u32,
    /// Whether that shrinks when the sites run out.
    may_crowd: bool,
    task: Task,
    sweep: Sweep,
    queue: Queue,
}

#[derive(Clone, Copy)]
enum Task {
    /// Giving each tile the steps by which it is too near a town, in `scratch`: from the north-west,
    /// and then from the south-east.
    Spacing {
        is_backwards: bool,
        has_town: bool,
    },
    Ranking,
    /// Striking out the sites round the last town, and then finding the next.
    Building,
}

impl Task {
    const FIRST: Self = Self::Spacing { is_backwards: false, has_town: false };
}

impl Settling {
    /// A job to build `wanted` towns. Without `apart`, it picks one to suit their number.
    pub(super) fn new(sites: Sites, wanted: u32, apart: Option<u32>, grid: &mut Grid) -> Self {
        let share = (sites.columns.len() * sites.rows.len()) as u32 / wanted.max(1);
        Self {
            sites,
            wanted,
            built: 0,
            apart: apart.unwrap_or((share.isqrt() * 3).div_ceil(8)).max(1),
            may_crowd: apart.is_none(),
            task: Task::FIRST,
            sweep: grid.everywhere(),
            queue: Queue::new(grid),
        }
    }

    /// How many towns it has found no site for.
    pub const fn unbuilt(&self) -> u32 {
        self.wanted - self.built
    }

    /// Works until every town is built or no site is left. `found` is told the cell of each.
    pub fn advance(
        &mut self,
        grid: &mut Grid,
        budget: &mut Budget,
        mut found: impl FnMut(&mut Grid, usize),
    ) -> Status {
        while self.unbuilt() > 0 {
            if self.sweep(grid, budget) == Status::Working || !budget.remains() {
                return Status::Working;
            }
            (self.task, self.sweep) = match self.task {
                Task::Spacing { is_backwards: false, has_town: true } => {
                    (Task::Spacing { is_backwards: true, has_town: true }, grid.everywhere())
                }
                Task::Spacing { .. } => {
                    (Task::Ranking, Sweep::new(self.sites.columns.clone(), self.sites.rows.clone()))
                }
                Task::Building if self.queue.is_empty() && self.may_crowd && self.apart > 1 => {
                    (self.apart, self.queue) = (self.apart * 2 / 3, Queue::new(grid));
                    (Task::FIRST, grid.everywhere())
                }
                Task::Building if self.queue.is_empty() => break,
                Task::Ranking | Task::Building => {
                    budget.spend(SITE_PRICE);
                    let site = self.queue.pop(grid).filter(|&site| grid.cells[site].qualifies);
                    let round = site.map(|site| self.build(grid, site));
                    site.inspect(|&site| found(grid, site));
                    (Task::Building, round.unwrap_or(Sweep::NOWHERE))
                }
            };
        }
        Status::Done
    }

    fn sweep(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
        let Self { sites, sweep, queue, apart, .. } = self;
        match self.task {
            Task::Spacing { is_backwards, ref mut has_town } => {
                sweep.advance(grid.width, SPACING_TILE_PRICE, budget, |run| {
                    let cells = &mut grid.cells[run.cells.clone()];
                    *has_town |= cells.iter().any(|cell| cell.tile == Tile::Town);
                    if *has_town {
                        space(grid, run, *apart, is_backwards);
                    } else {
                        cells.iter_mut().for_each(|cell| cell.scratch = 0);
                    }
                })
            }
            Task::Ranking => sweep.advance(grid.width, RANKING_TILE_PRICE, budget, |run| {
                sites.rank(grid, run, queue)
            }),
            Task::Building => sweep.advance(grid.width, STRIKING_TILE_PRICE, budget, |run| {
                grid.cells[run.cells].iter_mut().for_each(|cell| cell.qualifies = false);
            }),
        }
    }

    /// Builds on the cell at `site`, and returns the sweep over the tiles that are then too near.
    fn build(&mut self, grid: &mut Grid, site: usize) -> Sweep {
        // As many as a flight map can have keep their order.
        let turn = grid.step.turn + self.built.min(MAX_TOWNS as u32) as u16;
        grid.cells[site].set(Tile::Town, StepRun { turn, ..grid.step });
        self.built += 1;
        let apart = self.apart as usize;
        let near = |middle: usize, length| {
            (middle + 1).saturating_sub(apart)..(middle + apart).min(length)
        };
        Sweep::new(near(site % grid.width, grid.width), near(site / grid.width, grid.height))
    }
}

impl Sites {
    /// Queues the cells of `run` that are sites.
    fn rank(&self, grid: &mut Grid, run: Run, queue: &mut Queue) {
        self.filter.mark(grid, run.clone());
        for (index, x) in run.cells.zip(run.columns) {
            let Cell { tile, qualifies, scratch, .. } = grid.cells[index];
            let is_low_land = !tile.is_wet() && !tile.is_high_ground();
            if qualifies && scratch == 0 && (is_low_land || self.takes_any_ground) {
                // Of sites that tie, the southernmost would win, so few may share the top places.
                let bits = grid.stream.bits();
                let luck = bits % LUCK + RARE_LUCK * bits.leading_zeros();
                let appeal = appeal(grid, x as i32, run.y as i32) + luck;
                queue.push(grid, index, REACH.saturating_sub(appeal));
            }
        }
    }
}

/// Sets the `scratch` of the cells of `run`, or of its mirror image, from the neighbours that the
/// sweep has passed.
fn space(grid: &mut Grid, run: Run, apart: u32, is_backwards: bool) {
    let (cells, width) = (&mut *grid.cells, grid.width);
    let last = cells.len() - 1;
    let place = |index: usize| if is_backwards { last - index } else { index };
    for (index, x) in run.cells.zip(run.columns) {
        let at = |back: usize, is_there: bool| {
            if is_there { cells[place(index - back)].scratch } else { 0 }
        };
        let (has_west, has_north) = (x > 0, run.y > 0);
        let nearest = (at(1, has_west).max(at(width, has_north)))
            .max(at(width + 1, has_north && has_west))
            .max(at(width - 1, has_north && x + 1 < width));
        let own = at(0, is_backwards);
        let cell = &mut cells[place(index)];
        cell.scratch =
            if cell.tile == Tile::Town { apart } else { own.max(nearest.saturating_sub(1)) };
    }
}

/// How good a site the tile (`x`, `y`) is: best where a great river meets the sea.
fn appeal(grid: &Grid, x: i32, y: i32) -> u32 {
    let at = |way: Direction, distance: i32| {
        let (dx, dy) = way.offset();
        grid.index(x + dx * distance, y + dy * distance).map(|index| &grid.cells[index])
    };
    let distance = (grid.width.min(grid.height) / HINTERLANDS).max(2) as i32;
    let (mut sea, mut river, mut land) = (0, 0, 0);
    for way in Direction::ALL {
        let is_land_beyond = at(way, distance).is_some_and(|cell| !cell.tile.is_wet());
        match at(way, 1) {
            Some(cell) if cell.tile == Tile::Water => {
                // A river that has spread over its bank is a wide one.
                let width =
                    cell.river_width().map_or(0, |it| if it == 0 { WIDE_RIVER } else { it });
                river = river.max(RIVER_APPEAL + 3 * u32::from(width.min(WIDE_RIVER)));
                if is_estuary(grid, (x + way.offset().0, y + way.offset().1)) {
                    sea = sea.max(ESTUARY_APPEAL);
                }
            }
            // Water with land so near beyond it may be no more than a pond.
            Some(cell) if cell.tile.is_wet() => {
                sea = sea.max(if is_land_beyond { POND_APPEAL } else { SEA_APPEAL })
            }
            _ => {}
        }
        land += u32::from(is_land_beyond);
    }
    let is_fertile = at(Direction::North, 0).is_some_and(|cell| cell.tile != Tile::Sand);
    sea + river + land * HINTERLAND_APPEAL + u32::from(is_fertile) * FERTILE_APPEAL
}

/// Whether the river at `place` soon runs into still water.
fn is_estuary(grid: &Grid, place: (i32, i32)) -> bool {
    let cell = |(x, y)| grid.index(x, y).map(|index| &grid.cells[index]);
    let below = |&(x, y): &(i32, i32)| {
        cell((x, y))?.flow().map(|way| (x + way.offset().0, y + way.offset().1))
    };
    let mut course = core::iter::successors(Some(place), below).skip(1).take(ESTUARY_TILES);
    course.any(|place| cell(place).is_some_and(|cell| cell.tile.is_wet() && !cell.is_dug()))
}
