//! The storage that steps work on, and the resumable walk over it.

use core::ops::Range;

use rules::{Direction, Tile};

use super::Entries;
use crate::error::Unflyable;
use crate::own_tile::Cover;
use crate::random::Stream;
use crate::{Budget, Status, price};

/// The most tiles that one slice of a [`Sweep`] visits.
pub(super) const RUN_TILES: usize = 100;
/// The most times that `town` steps may give words or a parcel to the towns of one map.
pub(crate) const MAX_PARTS: usize = 64;
const DRAWN_PEAK: u8 = 200;

/// One square of a map that is being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub struct Cell {
    pub(crate) tile: Tile,
    /// Which of the scenario's own tiles it is, from 1, or else 0.
    pub(super) own: u8,
    /// The direction in which a waterway left it. It counts only while `is_dug`.
    pub(super) heading: Direction,
    /// Whether it holds the water of a waterway.
    pub(super) is_dug: bool,
    /// For a town, the number of the entry that placed or named it.
    pub(crate) founder: u8,
    pub(super) height: u8,
    /// Smooth noise that makes stamps ragged, and other noise that does so for the climate.
    pub(super) grain: u8,
    pub(super) whim: u8,
    /// How much rain falls on it, once that has been worked out.
    pub(crate) rain: u8,
    /// Whether it is as `lowlands` or `midlands` laid it, so that `rain` may lay it again.
    pub(super) is_plain: bool,
    /// How much rain drains through it, which a drainage river works out.
    pub(super) drained: u16,
    /// How much of a raising stamp takes effect here: none at the edges of the map.
    pub(super) headroom: u8,
    /// Whether it passed the filters of the step now running.
    pub(super) qualifies: bool,
    /// For a town, when it was placed. Towns of one turn are in reading order.
    pub(crate) turn: u16,
    /// A number that the running step may use as it likes.
    pub(super) scratch: u32,
    /// For the water of a drainage river, one more than its [`river_width`](Self::river_width).
    pub(super) breadth: u8,
}

impl Cell {
    /// A square that no step has touched. It is all zeros.
    pub const BLANK: Self = Self {
        tile: Tile::Blank,
        own: 0,
        heading: Direction::North,
        is_dug: false,
        founder: 0,
        height: 0,
        grain: 0,
        whim: 0,
        rain: 0,
        is_plain: false,
        drained: 0,
        headroom: 0,
        qualifies: false,
        turn: 0,
        scratch: 0,
        breadth: 0,
    };

    /// What covers it. For a tile of the scenario's own, this is the tile that it is like.
    pub const fn tile(&self) -> Tile {
        self.tile
    }

    /// Which of the scenario's own tiles covers it, if one does, counted from 0 as they are written.
    pub const fn own_tile(&self) -> Option<usize> {
        (self.own as usize).checked_sub(1)
    }

    /// How wide a drainage river is here, in sixteenths of a tile. It is 0 on the tiles beside the
    /// river's course that it has widened over, and `None` where there is no such river.
    pub const fn river_width(&self) -> Option<u8> {
        if self.is_dug { self.breadth.checked_sub(1) } else { None }
    }

    /// Its height, for water and air. High ground that no stamp raised, as in a drawing, is high too.
    pub(super) const fn altitude(&self) -> u8 {
        if self.height == 0 && self.tile.is_high_ground() { DRAWN_PEAK } else { self.height }
    }

    pub(crate) const fn cover(&self) -> Cover {
        Cover { tile: self.tile, own: self.own }
    }

    /// Which way its water runs, if a waterway dug it.
    pub const fn flow(&self) -> Option<Direction> {
        if self.is_dug { Some(self.heading) } else { None }
    }

    /// The cell's value in the height field, which is 0 where no stamp has raised it.
    pub const fn relief(&self) -> u8 {
        self.height
    }

    /// Covers it, on behalf of the step `run`.
    ///
    /// A river that is painted as water keeps its flow, and a town that is made a town again
    /// keeps its name and its turn.
    pub(super) fn set(&mut self, cover: impl Into<Cover>, run: StepRun) {
        let Cover { tile, own } = cover.into();
        (self.own, self.is_plain) = (own, false);
        if self.tile != tile {
            (self.tile, self.is_dug, self.founder, self.turn) = (tile, false, run.entry, run.turn);
        }
    }

    /// Covers it with a band's `tile`.
    pub(super) const fn lay(&mut self, tile: Tile, is_plain: bool) {
        (self.tile, self.own, self.is_dug, self.is_plain) = (tile, 0, false, is_plain);
    }

    /// Makes it water that runs towards `heading`.
    pub(super) const fn dig(&mut self, heading: Direction) {
        (self.tile, self.is_dug, self.heading) = (Tile::Water, true, heading);
        (self.own, self.breadth, self.is_plain) = (0, 0, false);
    }
}

/// One running of a step.
#[derive(Clone, Copy)]
pub(crate) struct StepRun {
    /// The number of its entry in the recipe.
    pub entry: u8,
    /// The turn of the towns that it places. The next few are free for a drawing to use.
    pub turn: u16,
}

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
    /// The height at which the beach ends.
    pub shore: u32,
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
