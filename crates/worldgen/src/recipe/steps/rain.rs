//! `rain`: sets the wind that brings the rain, and lays again any plains that went without it.
//!
//! The rain itself is worked out only when a step needs it, by which time the sea's level is known.

use super::prelude::*;
use crate::recipe::climate::Climate;
use crate::recipe::grid::Rainfall;
use crate::recipe::rainfall;

const TILE_PRICE: u32 = 7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rain {
    from: Direction,
}

impl StepKind for Rain {
    const ATTRIBUTES: &[&str] = &["from"];
    const MATERIAL: Material = Material::Heights;
    type Job = Sweep;

    fn read(element: &Element, _: &mut ReadContext) -> Result<Self, ScenarioError> {
        Ok(Self { from: element.optional("from", Value::direction)?.unwrap_or(Direction::West) })
    }

    fn identify(self, identity: &mut Identity) {
        identity.add(self.from);
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, grid: &mut Grid) -> Sweep {
        grid.notes.rainfall = Some(Rainfall::coming(self.from));
        grid.everywhere()
    }

    fn advance(self, sweep: &mut Sweep, grid: &mut Grid, budget: &mut Budget) -> Status {
        let Some(plains) = grid.notes.plains else {
            return Status::Done;
        };
        let (Status::Done, Some(levels)) = (rainfall::settle(grid, budget), grid.rain_levels())
        else {
            return Status::Working;
        };
        sweep.advance(grid.width, TILE_PRICE, budget, |run| {
            let climate = Climate::of_row(run.y, plains, grid);
            for cell in grid.cells[run.cells].iter_mut().filter(|cell| cell.is_plain) {
                cell.tile = climate.watered(cell, levels);
            }
        })
    }
}
