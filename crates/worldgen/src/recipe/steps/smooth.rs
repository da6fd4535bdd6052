//! `smooth`: removes specks and roughens borders. It leaves the outer ring, towns and waterways.

use core::ops::Range;

use super::prelude::*;

const MAX_PASSES: u16 = 16;
/// One in so many tiles of a straight border crosses to the other side.
const ROUGHEN_ODDS: u32 = 4;
const TILE_PRICE: u32 = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Smooth {
    passes: Span<u16>,
}

impl Smooth {
    /// What `<smooth/>` does.
    pub const DEFAULT: Self = Self { passes: Span::only(1) };
}

impl StepKind for Smooth {
    const ATTRIBUTES: &[&str] = &["passes"];
    const MATERIAL: Material = Material::Tiles;
    type Job = (u32, Sweep);

    fn read(element: &Element, _: &mut ReadContext) -> Result<Self, ScenarioError> {
        let passes = element.optional("passes", |passes| passes.small_span(MAX_PASSES))?;
        Ok(passes.map_or(Self::DEFAULT, |passes| Self { passes }))
    }

    fn identify(self, identity: &mut Identity) {
        let Self { passes } = self;
        identity.add(passes);
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, grid: &mut Grid) -> (u32, Sweep) {
        (self.passes.draw(grid.stream), grid.interior())
    }

    fn advance(self, job: &mut (u32, Sweep), grid: &mut Grid, budget: &mut Budget) -> Status {
        let (passes_left, sweep) = job;
        while *passes_left > 0 {
            if sweep.advance(grid.width, TILE_PRICE, budget, |run| smooth(grid, run))
                == Status::Working
            {
                return Status::Working;
            }
            (*passes_left, *sweep) = (*passes_left - 1, grid.interior());
        }
        Status::Done
    }
}

fn smooth(grid: &mut Grid, run: Run) {
    let (cells, width) = (&mut *grid.cells, grid.width);
    let mut next = run.cells.start;
    while let Some(index) = first_on_a_border(cells, width, next..run.cells.end) {
        next = index + 1;
        if cells[index].is_dug() || cells[index].tile == Tile::Town {
            continue;
        }
        let (north, south) = (index - width, index + width);
        let sides = [north, index + 1, south, index - 1].map(|at| &cells[at]);
        let corners = [north + 1, south + 1, south - 1, north - 1].map(|at| &cells[at]);
        if let Some(&Cell { tile, own, is_plain, .. }) =
            smoothed(&cells[index], sides, corners, grid.stream)
        {
            let cell = &mut cells[index];
            (cell.tile, cell.own, cell.is_plain) = (tile, own, is_plain);
        }
    }
}

/// The first of the cells at `indices`, which are in one row, that differs from a neighbour.
fn first_on_a_border(cells: &[Cell], width: usize, indices: Range<usize>) -> Option<usize> {
    let Range { start, end } = indices;
    let columns = cells[start - width..end - width].iter().zip(&cells[start + width..end + width]);
    let mut crosses = cells[start - 1..=end].array_windows().zip(columns);
    let found = crosses.position(|([west, cell, east], (north, south))| {
        [north, east, south, west].iter().any(|side| !alike(side, cell))
    });
    Some(start + found?)
}

/// The neighbour whose tile `cell` takes, if any. Both lists run clockwise from the north.
fn smoothed<'a>(
    cell: &Cell,
    sides: [&'a Cell; 4],
    corners: [&Cell; 4],
    stream: &mut Stream,
) -> Option<&'a Cell> {
    let count = |kind: &Cell| sides.iter().filter(|side| alike(side, kind)).count();
    let own_kind = count(cell);
    let is_gap = cell.tile == Tile::Blank && own_kind <= 1;
    if is_gap || own_kind == 0 && is_speck(cell, sides, corners) {
        return sides.into_iter().filter(|side| side.tile.spreads()).max_by_key(|side| count(side));
    }
    if own_kind != 3 {
        return None;
    }
    // With both corners behind it alike, the tile can change without stranding a neighbour.
    let front = sides.iter().position(|side| !alike(side, cell))?;
    let (side, corner) = (sides[front], |turn: usize| corners[(front + turn) % 4]);
    let is_backed = alike(corner(1), cell) && alike(corner(2), cell);
    let is_straight = alike(corner(0), side) && alike(corner(3), side);
    (is_backed && is_straight && side.tile.spreads() && stream.below(ROUGHEN_ODDS) == 0)
        .then_some(side)
}

/// Whether `cell`, which has no side neighbour of its kind, is out of place.
///
/// A shore that runs on diagonally is not, and neither is a peak that stands on other high ground.
fn is_speck(cell: &Cell, sides: [&Cell; 4], corners: [&Cell; 4]) -> bool {
    let is_marooned = sides.iter().all(|side| side.tile.is_wet() != cell.tile.is_wet());
    let is_peak = cell.tile.is_high_ground() && sides.iter().any(|side| side.tile.is_high_ground());
    is_marooned || !is_peak && !corners.iter().any(|corner| alike(corner, cell))
}

fn alike(first: &Cell, second: &Cell) -> bool {
    first.cover() == second.cover()
}
