//! The storage that steps work on, and the resumable walk over it.

use core::ops::Range;

use rules::{Direction, Tile};

use super::Entries;
use super::cell::{Cell, StepRun};
use crate::error::Unflyable;
use crate::random::Stream;
use crate::{Budget, Status, price};

/// The most tiles that one slice of a [`Sweep`] visits.
pub(super) const RUN_TILES: usize = 100;
/// The most times that `town` steps may give words or a parcel to the towns of one map.
pub(crate) const MAX_PARTS: usize = 64;

/// A map's cells in rows from north to south, with what every job needs beside them.
pub(crate) struct Grid<'a> {
    pub cells: &'a mut [Cell],
    pub width: usize,
    pub height: usize,
    pub stream: &'a mut Stream,
    pub notes: &'a mut Notes,
    /// The step that is running.
    pub step: StepRun,
    /// The recipe that it is in.
    pub entries: &'a Entries,
}

/// What steps leave for later ones, and for the caller, besides the cells.
pub(crate) struct Notes {
    /// The height from which the last `oceans` step laid shallows.
    pub sea_level: u32,
    /// A number for each height or rank, which the running step may use as it likes.
    pub table: [u32; 256],
    /// Whether that table still says how many tiles there are of each height.
    pub has_height_counts: bool,
    /// The rain, if a step has brought any.
    pub rainfall: Option<Rainfall>,
    /// How the last `lowlands` or `midlands` was laid.
    pub plains: Option<Plains>,
    /// The entry of the first `town` step that found nowhere to build.
    pub homeless_town: Option<(u8, Unflyable)>,
    /// The steps that have given a town words or a parcel, in the order in which they ran.
    pub parts: heapless::Vec<Part, MAX_PARTS, u8>,
}

/// The wind that brings the rain, and how far that has been worked out.
pub(crate) struct Rainfall {
    pub from: Direction,
    pub sweep: Option<Sweep>,
    /// In the end, the rain from which grass, trees, forest and rainforest grow.
    pub levels: Option<[u32; 4]>,
}

impl Rainfall {
    /// Rain that is yet to be worked out.
    pub const fn coming(from: Direction) -> Self {
        Self { from, sweep: None, levels: None }
    }
}

/// What decides the tiles of `lowlands` and `midlands`, besides the rain.
#[derive(Clone, Copy)]
pub(crate) struct Plains {
    /// The latitudes of the top and bottom rows, in degrees north.
    pub latitudes: Option<(i8, i8)>,
    /// The heights at which the beach ends, and the midlands start.
    pub shore: u32,
    pub midlands: u32,
}

/// One running of such a step. It is kept apart from the town's founder, so that words alone never
/// take a name away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Part {
    /// The place of the town's cell, and its turn, which tells it from a later town there.
    pub cell: u32,
    turn: u16,
    pub entry: u8,
}

impl Part {
    /// Whether its town is still among `cells`.
    pub fn stands(self, cells: &[Cell]) -> bool {
        let cell = &cells[self.cell as usize];
        cell.tile == Tile::Town && cell.turn == self.turn
    }
}

impl Grid<'_> {
    /// The place in `cells` of (`x`, `y`), unless that is off the grid.
    pub fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (x as usize) < self.width && (y as usize) < self.height;
        is_inside.then(|| y as usize * self.width + x as usize)
    }

    /// The place of the cell next to the one at `index`, unless that `way` leads off the grid.
    pub fn step_from(&self, index: usize, way: Direction) -> Option<usize> {
        let (x, y) = ((index % self.width) as i32, (index / self.width) as i32);
        self.index(x + way.offset().0, y + way.offset().1)
    }

    /// The [`Rainfall::levels`], if there is rain and they are known.
    pub fn rain_levels(&self) -> Option<[u32; 4]> {
        self.notes.rainfall.as_ref()?.levels
    }

    /// Notes that the heights or the coast are changing, so that any rain must be worked out again.
    pub fn unsettle_rain(&mut self) {
        self.notes.rainfall = self.notes.rainfall.as_ref().map(|rain| Rainfall::coming(rain.from));
    }

    /// Notes that the running step has a part for the town at this `index`.
    pub fn note_part(&mut self, index: usize) {
        let part =
            Part { cell: index as u32, turn: self.cells[index].turn, entry: self.step.entry };
        self.notes.parts.retain(|old| *old != part && old.stands(self.cells));
        if self.notes.parts.push(part).is_err() {
            self.notes.homeless_town.get_or_insert((part.entry, Unflyable::TooManyTowns));
        }
    }

    /// A sweep over every cell.
    pub fn everywhere(&self) -> Sweep {
        Sweep::new(0..self.width, 0..self.height)
    }

    /// A sweep over every cell but the outer ring.
    pub fn interior(&self) -> Sweep {
        Sweep::new(1..self.width - 1, 1..self.height - 1)
    }
}

/// A walk over a rectangle, row by row, that can stop and go on.
#[derive(Clone)]
pub(crate) struct Sweep {
    columns: Range<usize>,
    /// The rows not yet finished.
    rows: Range<usize>,
    next_column: usize,
}

/// Neighbouring cells of one row.
#[derive(Clone)]
pub(crate) struct Run {
    pub y: usize,
    pub columns: Range<usize>,
    /// Where they are in [`Grid::cells`].
    pub cells: Range<usize>,
}

impl Sweep {
    pub const NOWHERE: Self = Self { columns: 0..0, rows: 0..0, next_column: 0 };

    /// A sweep over a rectangle, which must be empty or on the grid.
    pub fn new(columns: Range<usize>, rows: Range<usize>) -> Self {
        Self {
            next_column: columns.start,
            rows: if columns.is_empty() { 0..0 } else { rows },
            columns,
        }
    }

    /// Shows `visit` the remaining cells of a grid `width` wide, for as long as `budget` lasts.
    /// `tile_price` must cover the most that `visit` does for one.
    pub fn advance(
        &mut self,
        width: usize,
        tile_price: u32,
        budget: &mut Budget,
        mut visit: impl FnMut(Run),
    ) -> Status {
        while !self.rows.is_empty() {
            if !budget.remains() {
                return Status::Working;
            }
            let (y, start) = (self.rows.start, self.next_column);
            let end = self.columns.end.min(start + RUN_TILES);
            budget.spend(price::RUN + tile_price * (end - start) as u32);
            visit(Run { y, columns: start..end, cells: y * width + start..y * width + end });
            self.next_column = end;
            if end == self.columns.end {
                (self.next_column, self.rows.start) = (self.columns.start, y + 1);
            }
        }
        Status::Done
    }
}
