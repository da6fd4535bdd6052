//! `wind`: says how a layer blows. It takes effect once the ground is finished.

use rules::{Direction, Layer};

use super::prelude::*;
use crate::error::ScenarioFault;
use crate::recipe::filter::{Filter, Point, read_at};
use crate::tile_kinds::TileKinds;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wind {
    pub layer: Layer,
    pub blowing: Blowing,
    pub at: Option<Point>,
    pub filter: Filter,
}

/// How the tiles that pass the filters blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blowing {
    Towards(Direction),
    In(Pattern),
}

/// The numbers stand for them in a scenario's identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Cyclone = 4,
    Anticyclone = 5,
    Bands = 6,
    Jet = 7,
    SeaBreeze = 8,
    LandBreeze = 9,
    Trades = 10,
}

impl StepKind for Wind {
    const ATTRIBUTES: &[&str] =
        &["layer", "dir", "pattern", "at", "on", "beside", "minx", "maxx", "miny", "maxy"];
    const MATERIAL: Material = Material::Tiles;
    type Job = ();

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        let layer =
            element.require("layer")?.keyword("layer", &["low", "mid", "high"], Layer::ALL)?;
        Ok(Self {
            layer,
            blowing: read_blowing(element, layer)?,
            at: element.optional("at", |at| read_at(at, context.size))?.flatten(),
            filter: Filter::read(element, context.size, TileKinds::LAND, context.own_tiles)?,
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { layer, blowing, at, filter } = self;
        let blowing = match blowing {
            Blowing::Towards(direction) => direction as u8,
            Blowing::In(pattern) => pattern as u8,
        };
        identity.add(layer).add(blowing).add(at).add(filter);
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, _: &mut Grid) {}

    fn advance(self, _: &mut (), _: &mut Grid, _: &mut Budget) -> Status {
        // It does nothing to the ground.
        Status::Done
    }
}

fn read_blowing(element: &Element, layer: Layer) -> Result<Blowing, ScenarioError> {
    use Pattern::*;
    let (value, blowing) = match (element.get("dir"), element.get("pattern")) {
        (Some(dir), None) => (dir, Blowing::Towards(dir.direction()?)),
        (None, Some(name)) => {
            let names =
                &["cyclone", "anticyclone", "bands", "jet", "sea-breeze", "land-breeze", "trades"];
            let patterns = [Cyclone, Anticyclone, Bands, Jet, SeaBreeze, LandBreeze, Trades];
            (name, Blowing::In(name.keyword("pattern", names, patterns)?))
        }
        _ => {
            let advice = "<wind> needs either \"dir\" or \"pattern\", and not both.";
            return Err(element.position.error(ScenarioFault::Inconsistent(advice)));
        }
    };
    match (layer, blowing) {
        (Layer::High, Blowing::Towards(Direction::West)) => {
            Err(value.position.error(ScenarioFault::HighBlowsWest))
        }
        (Layer::High, Blowing::In(pattern)) if pattern != Jet => {
            let advice = "High never blows west, so the only pattern that it takes is jet.";
            Err(value.position.error(ScenarioFault::Inconsistent(advice)))
        }
        _ => Ok(blowing),
    }
}
