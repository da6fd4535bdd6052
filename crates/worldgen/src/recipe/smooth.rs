//! The `smooth` step.

use super::Span;
use super::grid::{Cell, Grid, Run, Slice, Sweep};
use crate::{Stream, Tile};

/// One in so many tiles of a straight border crosses to the other side.
const ROUGHEN_ODDS: u32 = 4;

/// The passes of a `smooth`. They leave alone the outer ring, towns and waterways.
pub(super) struct Smoothing {
    passes_left: u32,
    sweep: Sweep,
}

impl Smoothing {
    pub fn new(passes: Span<u16>, grid: &mut Grid<'_>) -> Self {
        Self { passes_left: passes.draw(grid.stream), sweep: grid.interior() }
    }

    pub fn slice(&mut self, grid: &mut Grid<'_>) -> Slice {
        if self.passes_left == 0 {
            return Slice { price: 0, is_last: true };
        }
        let slice = self.sweep.slice(grid.width, 68, |run| smooth(grid, run));
        if slice.is_last {
            (self.passes_left, self.sweep) = (self.passes_left - 1, grid.interior());
        }
        slice.and_more()
    }
}

/// Smooths one run in place, and returns the price of the tiles that lay on a border.
fn smooth(grid: &mut Grid<'_>, run: Run) -> u32 {
    let (cells, width, mut price) = (&mut *grid.cells, grid.width, 0);
    for index in run.cells {
        let Cell { tile, is_dug, .. } = cells[index];
        let at = |index: usize| cells[index].tile;
        let sides = [at(index - width), at(index + 1), at(index + width), at(index - 1)];
        if sides == [tile; 4] || is_dug || tile == Tile::Town {
            continue;
        }
        let (north, south) = (index - width, index + width);
        let corners = [at(north + 1), at(south + 1), at(south - 1), at(north - 1)];
        if let Some(smoothed) = smoothed(tile, sides, corners, grid.stream) {
            cells[index].tile = smoothed;
        }
        price += 75;
    }
    price
}

/// What `tile` becomes among its neighbours, which both run clockwise from the north.
fn smoothed(tile: Tile, sides: [Tile; 4], corners: [Tile; 4], stream: &mut Stream) -> Option<Tile> {
    let alike = sides.iter().filter(|&&side| side == tile).count();
    let is_gap = tile == Tile::Blank && alike <= 1;
    if is_gap || alike == 0 && is_speck(tile, sides, corners) {
        let spreading = sides.into_iter().filter(|&side| spreads(side));
        return spreading.max_by_key(|side| sides.iter().filter(|other| *other == side).count());
    }
    if alike != 3 {
        return None;
    }
    // With both corners behind it alike, the tile can change without stranding a neighbour.
    let front = sides.iter().position(|&side| side != tile)?;
    let is_backed = corners[(front + 1) % 4] == tile && corners[(front + 2) % 4] == tile;
    let is_straight = corners[front] == sides[front] && corners[(front + 3) % 4] == sides[front];
    (is_backed && is_straight && spreads(sides[front]) && stream.below(ROUGHEN_ODDS) == 0)
        .then_some(sides[front])
}

/// Whether `tile`, which has no side neighbour of its kind, is out of place.
///
/// A shore that runs on diagonally is not, and neither is a peak that stands on other high ground.
fn is_speck(tile: Tile, sides: [Tile; 4], corners: [Tile; 4]) -> bool {
    let is_marooned = sides.iter().all(|side| side.is_wet() != tile.is_wet());
    let is_peak = tile.is_high_ground() && sides.iter().any(|side| side.is_high_ground());
    is_marooned || !is_peak && corners.iter().all(|&corner| corner != tile)
}

/// Whether `tile` may spread onto a neighbour.
const fn spreads(tile: Tile) -> bool {
    !matches!(tile, Tile::Blank | Tile::Town | Tile::Water | Tile::Lava)
}
