//! `weather`: round patches of storm or thermal. It takes effect once the ground is finished.

use rules::Weather;

use super::prelude::*;
use crate::recipe::filter::{Filter, Placement};
use crate::tile_kinds::TileKinds;
use crate::xml::names_of;

/// A patch of this radius reaches across a map.
const MAX_RADIUS: u16 = 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Patches {
    pub kind: Weather,
    pub radius: Span<u8>,
    /// The placement and the filter choose the tiles at the patches' middles.
    pub place: Placement,
    pub filter: Filter,
}

/// Every kind of weather, with a clear sky last.
const KINDS: [Weather; Weather::ALL.len()] = {
    let mut kinds = Weather::ALL;
    kinds.rotate_left(1);
    kinds
};

impl StepKind for Patches {
    const ATTRIBUTES: &[&str] =
        &["kind", "count", "radius", "at", "on", "beside", "minx", "maxx", "miny", "maxy"];
    const MATERIAL: Material = Material::Tiles;
    type Job = ();

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        let kind = element.require("kind")?.keyword("weather", names_of!(KINDS, name()), KINDS)?;
        let radius = element.optional("radius", |radius| radius.small_span(MAX_RADIUS))?;
        Ok(Self {
            kind,
            radius: radius.map_or(Span::only(1), |it| Span::new(it.low as u8, it.high as u8)),
            place: Placement::read(element, context.size)?,
            filter: Filter::read(element, context.size, TileKinds::LAND, context.own_tiles)?,
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { kind, radius, place, filter } = self;
        identity.add(kind as u8).add(radius).add(place).add(filter);
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, _: &mut Grid) {}

    fn advance(self, _: &mut (), _: &mut Grid, _: &mut Budget) -> Status {
        // It does nothing to the ground.
        Status::Done
    }
}
