//! The events that pass once over the whole map: `clear`, `country`, `islands` and `fill`.

use super::grid::{Cell, Grid, Run, Slice, Sweep};
use crate::{Stream, Tile};

/// What a [`Painting`] does to each cell.
#[derive(Clone, Copy)]
pub(super) enum Brush {
    /// Forgets everything, heights included, before the first step.
    Wipe,
    Clear,
    Country,
    Islands,
    Fill(Tile),
}

/// One pass of a brush over the map.
pub(super) struct Painting {
    brush: Brush,
    sweep: Sweep,
}

impl Painting {
    pub fn new(brush: Brush, grid: &Grid<'_>) -> Self {
        Self { brush, sweep: grid.everywhere() }
    }

    pub fn slice(&mut self, grid: &mut Grid<'_>) -> Slice {
        let (sweep, width, step) = (&mut self.sweep, grid.width, grid.step);
        match self.brush {
            Brush::Wipe => sweep.slice(width, 4, |run| {
                grid.cells[run.cells].fill(Cell::BLANK);
                0
            }),
            Brush::Clear => sweep.slice(width, 13, |run| clear(grid, run)),
            Brush::Country => sweep.slice(width, 6, |run| {
                let cells = grid.cells[run.cells].iter_mut();
                cells.map(|cell| cultivate(cell, grid.stream)).sum()
            }),
            Brush::Islands => sweep.slice(width, 8, |run| raise_islands(grid, run)),
            Brush::Fill(tile) => sweep.slice(width, 6, |run| {
                for cell in &mut grid.cells[run.cells] {
                    if cell.tile == Tile::Blank {
                        (cell.tile, cell.founder) = (tile, step);
                    }
                }
                0
            }),
        }
    }
}

fn clear(grid: &mut Grid<'_>, run: Run) -> u32 {
    let is_edge_row = run.y == 0 || run.y == grid.height - 1;
    for (cell, x) in grid.cells[run.cells].iter_mut().zip(run.columns) {
        let is_edge = is_edge_row || x == 0 || x == grid.width - 1;
        (cell.tile, cell.is_dug) = (if is_edge { Tile::Ocean } else { Tile::Blank }, false);
    }
    0
}

/// Completes a 2×2 block round each town of `run`, and returns the price.
fn raise_islands(grid: &mut Grid<'_>, run: Run) -> u32 {
    let mut price = 0;
    for (index, x) in run.cells.zip(run.columns) {
        if grid.cells[index].tile != Tile::Town {
            continue;
        }
        let mut side = || if grid.stream.coin() { 1 } else { -1 };
        let (dx, dy) = (side(), side());
        for (x, y) in [(dx, 0), (0, dy), (dx, dy)].map(|to| (x as i32 + to.0, run.y as i32 + to.1))
        {
            if (x as usize) < grid.width && (y as usize) < grid.height {
                let cell = &mut grid.cells[y as usize * grid.width + x as usize];
                price += cultivate(cell, grid.stream);
            }
        }
        price += 185;
    }
    price
}

/// Makes a blank cell field or trees, and returns the price.
fn cultivate(cell: &mut Cell, stream: &mut Stream) -> u32 {
    if cell.tile != Tile::Blank {
        return 0;
    }
    cell.tile = if stream.coin() { Tile::Field } else { Tile::Trees };
    25
}
