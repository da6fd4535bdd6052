//! `fill`: gives each blank tile one type.

use super::prelude::*;
use crate::own_tile::Cover;
use crate::recipe::tile_names::read_cover;

const TILE_PRICE: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fill(Cover);

impl StepKind for Fill {
    const ATTRIBUTES: &[&str] = &["type"];
    const MATERIAL: Material = Material::Tiles;
    type Job = Sweep;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        read_cover(element.require("type")?, context.own_tiles).map(Self)
    }

    fn identify(self, identity: &mut Identity) {
        identity.add(self.0);
    }

    fn count_towns(self, census: &mut TownCensus) {
        if self.0.tile == Tile::Town {
            census.may_place();
        }
    }

    fn start(self, grid: &mut Grid) -> Sweep {
        grid.everywhere()
    }

    fn advance(self, sweep: &mut Sweep, grid: &mut Grid, budget: &mut Budget) -> Status {
        sweep.advance(grid.width, TILE_PRICE, budget, |run| {
            let blanks = grid.cells[run.cells].iter_mut().filter(|cell| cell.tile == Tile::Blank);
            blanks.for_each(|cell| cell.set(self.0, grid.step));
        })
    }
}
