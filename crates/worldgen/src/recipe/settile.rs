//! The `settile` rule.

use core::ops::Range;

use super::grid::{Grid, Run, Slice, Sweep};
use super::{Place, SetTile, Span, TileKinds};
use crate::{Stream, Tile};

/// A `settile` under way.
///
/// One sweep marks the tiles that qualify and a second sets them, so that the filters see the map
/// as it was before the step.
pub(super) struct Setting {
    tile: Tile,
    on: TileKinds,
    beside: Option<TileKinds>,
    /// What is left of the first sweep. A step that takes every tile by its type alone has none.
    marking: Option<Sweep>,
    setting: Sweep,
    /// The marked tiles that the second sweep has yet to reach.
    marked: u32,
    /// How many more tiles to set.
    wanted: u32,
}

impl Setting {
    pub fn new(rule: &SetTile, grid: &mut Grid<'_>) -> Self {
        let mut columns = draw_bounds(rule.columns, grid.stream);
        let mut rows = draw_bounds(rule.rows, grid.stream);
        let mut wanted = u32::MAX;
        match rule.place {
            Place::All => {}
            Place::At(x, y) => {
                columns = narrow(columns, x.draw(grid.stream) as usize);
                rows = narrow(rows, y.draw(grid.stream) as usize);
            }
            Place::Random(count) => wanted = count.draw(grid.stream),
        }
        let sweep = Sweep::new(columns, rows);
        let needs_marks = wanted != u32::MAX || rule.beside.is_some();
        Self {
            tile: rule.tile,
            on: rule.on,
            beside: rule.beside,
            marking: needs_marks.then(|| sweep.clone()),
            setting: sweep,
            marked: 0,
            wanted,
        }
    }

    pub fn slice(&mut self, grid: &mut Grid<'_>) -> Slice {
        if let Some(mut marking) = self.marking.take() {
            let slice = marking.slice(grid.width, 19, |run| self.mark(grid, run));
            self.marking = Some(marking).filter(|_| !slice.is_last);
            // With nothing marked, there is nothing for a second sweep to do.
            return Slice { is_last: slice.is_last && self.marked == 0, ..slice };
        }
        let mut setting = self.setting.clone();
        let slice = if self.marked == 0 {
            setting.slice(grid.width, 12, |run| self.set_all(grid, run))
        } else {
            let slice = setting.slice(grid.width, 8, |run| self.set_marked(grid, run));
            Slice { is_last: self.marked == 0 || self.wanted == 0, ..slice }
        };
        self.setting = setting;
        slice
    }

    fn set_all(&self, grid: &mut Grid<'_>, run: Run) -> u32 {
        for cell in &mut grid.cells[run.cells] {
            if self.on.contains(cell.tile) {
                cell.set(self.tile, grid.step);
            }
        }
        0
    }

    fn mark(&mut self, grid: &mut Grid<'_>, run: Run) -> u32 {
        let (on, width, mut price) = (self.on, grid.width, 0);
        let cells = &mut *grid.cells;
        for (index, x) in run.cells.zip(run.columns) {
            let mut qualifies = on.contains(cells[index].tile);
            if let (true, Some(beside)) = (qualifies, self.beside) {
                let has = |at: usize| cells.get(at).is_some_and(|cell| beside.contains(cell.tile));
                qualifies = has(index.wrapping_sub(width))
                    || has(index + width)
                    || x > 0 && has(index - 1)
                    || x + 1 < width && has(index + 1);
                price += 44;
            }
            cells[index].qualifies = qualifies;
            self.marked += u32::from(qualifies);
        }
        price
    }

    /// Takes each marked tile with the chance `wanted` in `marked`, which picks exactly as many as
    /// are wanted and favours none.
    fn set_marked(&mut self, grid: &mut Grid<'_>, run: Run) -> u32 {
        let mut price = 0;
        for cell in grid.cells[run.cells].iter_mut().filter(|cell| cell.qualifies) {
            let mut is_taken = self.wanted >= self.marked;
            price += 18;
            if !is_taken && self.wanted > 0 {
                let draw = (u64::from(grid.stream.bits()) * u64::from(self.marked)) >> 32;
                is_taken = (draw as u32) < self.wanted;
                price += 33;
            }
            if is_taken {
                cell.set(self.tile, grid.step);
                self.wanted -= 1;
            }
            self.marked -= 1;
        }
        price
    }
}

fn draw_bounds([least, greatest]: [Span<u16>; 2], stream: &mut Stream) -> Range<usize> {
    least.draw(stream) as usize..greatest.draw(stream) as usize + 1
}

/// The range that holds only `coordinate`, or nothing if that is outside `bounds`.
fn narrow(bounds: Range<usize>, coordinate: usize) -> Range<usize> {
    bounds.start.max(coordinate)..bounds.end.min(coordinate + 1)
}
