//! `outpost`: one that the scenario places. It takes effect once the winds are finished.

use rules::OutpostKind;

use super::prelude::*;
use crate::error::ScenarioFault;
use crate::recipe::Lines;
use crate::recipe::filter::{Point, read_place};
use crate::xml::names_of;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    /// The tile, or the area in which the seed picks one.
    pub at: Point,
    pub kind: Option<OutpostKind>,
    pub lines: Lines,
}

impl StepKind for Site {
    const ATTRIBUTES: &[&str] = &["at", "kind", "name", "says"];
    const MATERIAL: Material = Material::Tiles;
    type Job = ();

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        if !context.rules.has_airdrops {
            return Err(element.position.error(ScenarioFault::NeedsCargo("<outpost>")));
        }
        let kinds = OutpostKind::ALL;
        let kind =
            |kind: Value| kind.keyword("outpost", names_of!(OutpostKind::ALL, name()), kinds);
        Ok(Self {
            at: read_place(element.require("at")?, context.size)?,
            kind: element.optional("kind", kind)?,
            lines: context.script.add_outpost(element)?,
        })
    }

    /// Its kind is only shown, unless it helps to pick the tile.
    fn identify(self, identity: &mut Identity) {
        let Self { at: at @ (x, y), kind, lines: _ } = self;
        identity.add(at).add(kind.filter(|_| x.count() * y.count() > 1).map(|kind| kind as u8));
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, _: &mut Grid) {}

    fn advance(self, _: &mut (), _: &mut Grid, _: &mut Budget) -> Status {
        // It does nothing to the ground.
        Status::Done
    }
}
