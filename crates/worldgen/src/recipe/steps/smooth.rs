//! `smooth`: removes specks and roughens borders. It leaves the outer ring, towns and waterways.

use super::prelude::*;
use crate::own_tile::Cover;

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
    for index in run.cells {
        let (tile, is_dug) = (cells[index].cover(), cells[index].is_dug);
        let at = |index: usize| cells[index].cover();
        let sides = [at(index - width), at(index + 1), at(index + width), at(index - 1)];
        if sides == [tile; 4] || is_dug || tile.tile == Tile::Town {
            continue;
        }
        let (north, south) = (index - width, index + width);
        let corners = [at(north + 1), at(south + 1), at(south - 1), at(north - 1)];
        if let Some(smoothed) = smoothed(tile, sides, corners, grid.stream) {
            (cells[index].tile, cells[index].own) = (smoothed.tile, smoothed.own);
        }
    }
}

/// What `tile` becomes among its neighbours, which both run clockwise from the north.
fn smoothed(
    tile: Cover,
    sides: [Cover; 4],
    corners: [Cover; 4],
    stream: &mut Stream,
) -> Option<Cover> {
    let alike = sides.iter().filter(|&&side| side == tile).count();
    let is_gap = tile.tile == Tile::Blank && alike <= 1;
    if is_gap || alike == 0 && is_speck(tile, sides, corners) {
        let spreading = sides.into_iter().filter(|side| side.tile.spreads());
        return spreading.max_by_key(|side| sides.iter().filter(|other| *other == side).count());
    }
    if alike != 3 {
        return None;
    }
    // With both corners behind it alike, the tile can change without stranding a neighbour.
    let front = sides.iter().position(|&side| side != tile)?;
    let is_backed = corners[(front + 1) % 4] == tile && corners[(front + 2) % 4] == tile;
    let is_straight = corners[front] == sides[front] && corners[(front + 3) % 4] == sides[front];
    (is_backed && is_straight && sides[front].tile.spreads() && stream.below(ROUGHEN_ODDS) == 0)
        .then_some(sides[front])
}

/// Whether `tile`, which has no side neighbour of its kind, is out of place.
///
/// A shore that runs on diagonally is not, and neither is a peak that stands on other high ground.
fn is_speck(tile: Cover, sides: [Cover; 4], corners: [Cover; 4]) -> bool {
    let is_marooned = sides.iter().all(|side| side.tile.is_wet() != tile.tile.is_wet());
    let is_peak = tile.tile.is_high_ground() && sides.iter().any(|side| side.tile.is_high_ground());
    is_marooned || !is_peak && corners.iter().all(|&corner| corner != tile)
}
