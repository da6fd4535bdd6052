//! `clear`: makes the outer ring ocean and the rest blank.

use super::prelude::*;

const TILE_PRICE: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clear;

impl StepKind for Clear {
    const ATTRIBUTES: &[&str] = &[];
    const MATERIAL: Material = Material::Tiles;
    type Job = Sweep;

    fn read(_: &Element, _: &mut ReadContext) -> Result<Self, ScenarioError> {
        Ok(Self)
    }

    fn identify(self, _: &mut Identity) {}

    fn count_towns(self, census: &mut TownCensus) {
        census.remove_all();
    }

    fn start(self, grid: &mut Grid) -> Sweep {
        grid.everywhere()
    }

    fn advance(self, sweep: &mut Sweep, grid: &mut Grid, budget: &mut Budget) -> Status {
        sweep.advance(grid.width, TILE_PRICE, budget, |run| {
            let is_edge_row = run.y == 0 || run.y == grid.height - 1;
            for (cell, x) in grid.cells[run.cells].iter_mut().zip(run.columns) {
                let is_edge = is_edge_row || x == 0 || x == grid.width - 1;
                cell.lay(if is_edge { Tile::Ocean } else { Tile::Blank }, false);
            }
        })
    }
}
