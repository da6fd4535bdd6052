//! The `town` event.

use super::Quadrant;
use super::grid::{Grid, Slice, Sweep};
use crate::Tile;

/// The kinds of site, best first: blank, low land, water, and what cannot be built on.
const RANKS: usize = 4;
const UNFIT: usize = RANKS - 1;

/// The search for a town's site: one sweep counts the sites, and a second finds the chosen one.
pub(super) struct Founding {
    area: Sweep,
    sweep: Sweep,
    /// How many sites there are of each rank.
    sites: [u32; RANKS],
    /// The rank chosen, and how many of its sites are still to be passed over.
    choice: Option<(usize, u32)>,
}

impl Founding {
    pub fn new(quadrant: Option<Quadrant>, grid: &Grid<'_>) -> Self {
        let half = |is_first: bool, length: usize| {
            if is_first { 1..length / 2 } else { (length / 2).max(1)..length - 1 }
        };
        let area = quadrant.map_or(grid.interior(), |Quadrant { north, west }| {
            Sweep::new(half(west, grid.width), half(north, grid.height))
        });
        Self { sweep: area.clone(), area, sites: [0; RANKS], choice: None }
    }

    /// Whether the finished job had nowhere to build.
    pub const fn found_no_site(&self) -> bool {
        self.choice.is_none()
    }

    pub fn slice(&mut self, grid: &mut Grid<'_>) -> Slice {
        let Some((rank, to_pass)) = &mut self.choice else {
            return self.count_sites(grid);
        };
        self.sweep.slice(grid.width, 12, |run| {
            for cell in &mut grid.cells[run.cells] {
                if rank_of(cell.tile) == *rank {
                    if *to_pass == 0 {
                        cell.set(Tile::Town, grid.step);
                    }
                    *to_pass = to_pass.wrapping_sub(1);
                }
            }
            0
        })
    }

    fn count_sites(&mut self, grid: &mut Grid<'_>) -> Slice {
        let slice = self.sweep.slice(grid.width, 10, |run| {
            for cell in &grid.cells[run.cells] {
                self.sites[rank_of(cell.tile)] += 1;
            }
            0
        });
        let best = self.sites[..UNFIT].iter().position(|&count| count > 0);
        let Some(rank) = best.filter(|_| slice.is_last) else {
            return slice;
        };
        self.choice = Some((rank, grid.stream.below(self.sites[rank])));
        self.sweep = self.area.clone();
        slice.and_more()
    }
}

const fn rank_of(tile: Tile) -> usize {
    match tile {
        Tile::Blank => 0,
        Tile::Ocean | Tile::Shallows | Tile::Water => 2,
        Tile::Mountain | Tile::Snow | Tile::Lava | Tile::Town => UNFIT,
        _ => 1,
    }
}
