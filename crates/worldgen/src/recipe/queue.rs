//! A priority queue of cells that needs no storage of its own.
//!
//! The notes' table holds the latest cell of each priority, and a queued cell's `scratch` the one
//! before it. The table is used as a ring, so priorities may grow for ever.

use super::grid::Grid;

/// The link that leads to no cell.
pub(super) const END: u32 = u32::MAX;
/// How far a priority may be beyond that of the last cell taken.
pub(super) const REACH: u32 = 255;

#[derive(Clone, Copy)]
pub(super) struct Queue {
    /// The priority of the last cell taken. The least comes first.
    pub priority: u32,
    length: u32,
}

impl Queue {
    pub fn new(grid: &mut Grid) -> Self {
        grid.notes.table.fill(END);
        Self { priority: 0, length: 0 }
    }

    pub const fn is_empty(self) -> bool {
        self.length == 0
    }

    /// Adds the cell at `index`, at most [`REACH`] behind the last one taken.
    pub fn push(&mut self, grid: &mut Grid, index: usize, delay: u32) {
        let head = &mut grid.notes.table[usize::from((self.priority + delay.min(REACH)) as u8)];
        grid.cells[index].scratch = core::mem::replace(head, index as u32);
        self.length += 1;
    }

    /// Takes a cell of the present priority or, if there is none, moves on to the next priority.
    pub fn pop(&mut self, grid: &mut Grid) -> Option<usize> {
        let head = &mut grid.notes.table[usize::from(self.priority as u8)];
        let index = *head as usize;
        if *head == END {
            self.priority += 1;
            return None;
        }
        (*head, self.length) = (grid.cells[index].scratch, self.length - 1);
        Some(index)
    }
}
