//! `islands`: completes a 2×2 block of land round each town.

use super::country::cultivate;
use super::prelude::*;

const TILE_PRICE: u32 = 18;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Islands;

impl StepKind for Islands {
    const ATTRIBUTES: &[&str] = &[];
    const MATERIAL: Material = Material::Tiles;
    type Job = Sweep;

    fn read(_: &Element, _: &mut ReadContext) -> Result<Self, ScenarioError> {
        Ok(Self)
    }

    fn identify(self, _: &mut Identity) {}

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, grid: &mut Grid) -> Sweep {
        grid.everywhere()
    }

    fn advance(self, sweep: &mut Sweep, grid: &mut Grid, budget: &mut Budget) -> Status {
        sweep.advance(grid.width, TILE_PRICE, budget, |run| {
            for (index, x) in run.cells.zip(run.columns) {
                if grid.cells[index].tile == Tile::Town {
                    raise_island(grid, x as i32, run.y as i32);
                }
            }
        })
    }
}

fn raise_island(grid: &mut Grid, x: i32, y: i32) {
    let mut side = || if grid.stream.coin() { 1 } else { -1 };
    let (dx, dy) = (side(), side());
    for (x, y) in [(x + dx, y), (x, y + dy), (x + dx, y + dy)] {
        if let Some(index) = grid.index(x, y) {
            cultivate(&mut grid.cells[index], grid.stream);
        }
    }
}
