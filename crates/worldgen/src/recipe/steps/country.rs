//! `country`: makes each blank tile field or trees.

use super::prelude::*;

const TILE_PRICE: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Country;

impl StepKind for Country {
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
            grid.cells[run.cells].iter_mut().for_each(|cell| cultivate(cell, grid.stream));
        })
    }
}

/// Makes a blank cell field or trees.
pub(super) fn cultivate(cell: &mut Cell, stream: &mut Stream) {
    if cell.tile == Tile::Blank {
        cell.tile = if stream.coin() { Tile::Field } else { Tile::Trees };
    }
}
