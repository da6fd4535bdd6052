//! `river`: a waterway whose attributes have defaults, or rivers that follow the heights.

use super::prelude::*;
use super::waterway::Digging;
use crate::error::ScenarioFault;
use crate::price;
use crate::recipe::downhill::Downhill;
use crate::recipe::drainage::{Drainage, MAX_SYSTEMS};
use crate::xml::Side;

/// The most rivers in one step.
const MAX_RIVERS: u16 = MAX_SYSTEMS as u16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct River {
    x: Span<u16>,
    y: Span<u16>,
    heading: Option<Direction>,
    flow: Flow,
    /// Only drainage may leave it open.
    count: Option<Span<u16>>,
}

/// The numbers stand for them in a scenario's identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flow {
    Winding = 0,
    Downhill = 1,
    Drainage = 2,
}

pub(crate) enum RiverJob {
    /// One river under way, and how many are to follow it.
    Winding(Option<Digging>, u32),
    Downhill(Downhill),
    Drainage(Drainage),
}

impl StepKind for River {
    const ATTRIBUTES: &[&str] = &["x", "y", "dir", "flow", "count"];
    const MATERIAL: Material = Material::Tiles;
    type Job = RiverJob;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        let flows = [Flow::Winding, Flow::Downhill, Flow::Drainage];
        let flow = |it: Value| it.keyword("flow", &["winding", "downhill", "drainage"], flows);
        let flow = element.optional("flow", flow)?.unwrap_or(Flow::Winding);
        let (needless, advice) = match flow {
            Flow::Winding => (&[][..], ""),
            Flow::Downhill => {
                (&["dir"][..], "A downhill river finds its own way, so it cannot have a dir.")
            }
            Flow::Drainage => (
                &["x", "y", "dir"][..],
                "Drainage rivers rise and run where the rain takes them, so they cannot have an x, y or dir.",
            ),
        };
        if let Some(value) = needless.iter().find_map(|name| element.get(name)) {
            return Err(value.position.error(ScenarioFault::Inconsistent(advice)));
        }
        let start = |name, side: Side, winding| {
            let default =
                if flow == Flow::Winding { winding } else { Span::new(0, side.length - 1) };
            element
                .optional(name, |value| value.coordinate(side))
                .map(|span| span.unwrap_or(default))
        };
        Ok(Self {
            x: start("x", context.size.across(), Span::new(4, 9))?,
            y: start("y", context.size.down(), Span::new(5, 10))?,
            heading: element.optional("dir", Value::direction)?,
            flow,
            count: (element.optional("count", |count| count.small_span(MAX_RIVERS))?)
                .or((flow != Flow::Drainage).then_some(Span::only(1))),
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { x, y, heading, flow, count } = self;
        identity.add(x).add(y).add(heading).add_unless_default("flow", flow as u8, 0);
        identity.add_unless_default("count", count.unwrap_or(Span::only(u16::MAX)), Span::only(1));
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, grid: &mut Grid) -> RiverJob {
        let count = self.count.map(|count| count.draw(grid.stream));
        match (self.flow, count.unwrap_or_default()) {
            (Flow::Winding, count) => RiverJob::Winding(None, count),
            (Flow::Downhill, count) => {
                RiverJob::Downhill(Downhill::new(count, (self.x, self.y), grid))
            }
            (Flow::Drainage, _) => RiverJob::Drainage(Drainage::new(count.map(|it| it as usize))),
        }
    }

    fn advance(self, job: &mut RiverJob, grid: &mut Grid, budget: &mut Budget) -> Status {
        let (digging, left) = match job {
            RiverJob::Downhill(downhill) => return downhill.advance(grid, budget),
            RiverJob::Drainage(drainage) => return drainage.advance(grid, budget),
            RiverJob::Winding(digging, left) => (digging, left),
        };
        while digging.as_mut().is_none_or(|digging| digging.advance(grid, budget) == Status::Done) {
            let Some(fewer) = left.checked_sub(1) else {
                return Status::Done;
            };
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(price::STEP / 2);
            let (x, y) = (self.x.draw(grid.stream), self.y.draw(grid.stream));
            let heading = self.heading.unwrap_or_else(|| grid.stream.direction());
            (*digging, *left) = (Some(Digging::new(x, y, heading)), fewer);
        }
        Status::Working
    }
}
