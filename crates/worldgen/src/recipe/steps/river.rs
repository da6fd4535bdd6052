//! `river`: a waterway whose attributes have defaults, or one that runs downhill.

use super::prelude::*;
use super::waterway::Digging;
use crate::error::ScenarioFault;
use crate::price;
use crate::recipe::downhill::Downhill;
use crate::xml::Side;

/// The most rivers in one step.
const MAX_RIVERS: u16 = 100;

#[derive(Clone, Copy, Debug)]
pub(crate) struct River {
    x: Span<u16>,
    y: Span<u16>,
    heading: Option<Direction>,
    runs_downhill: bool,
    count: Span<u16>,
}

pub(crate) enum RiverJob {
    /// One river under way, and how many are to follow it.
    Winding(Option<Digging>, u32),
    Downhill(Downhill),
}

impl StepKind for River {
    const ATTRIBUTES: &[&str] = &["x", "y", "dir", "flow", "count"];
    const MATERIAL: Material = Material::Tiles;
    type Job = RiverJob;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        let flow = |value: Value| value.keyword("flow", &["winding", "downhill"], [false, true]);
        let runs_downhill = element.optional("flow", flow)?.unwrap_or(false);
        if let Some(dir) = element.get("dir").filter(|_| runs_downhill) {
            let advice = "A downhill river finds its own way, so it cannot have a dir.";
            return Err(dir.position.error(ScenarioFault::Inconsistent(advice)));
        }
        let start = |name, side: Side, winding| {
            let default = if runs_downhill { Span::new(0, side.length - 1) } else { winding };
            element
                .optional(name, |value| value.coordinate(side))
                .map(|span| span.unwrap_or(default))
        };
        Ok(Self {
            x: start("x", context.size.across(), Span::new(4, 9))?,
            y: start("y", context.size.down(), Span::new(5, 10))?,
            heading: element.optional("dir", Value::direction)?,
            runs_downhill,
            count: (element.optional("count", |count| count.small_span(MAX_RIVERS))?)
                .unwrap_or(Span::only(1)),
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { x, y, heading, runs_downhill, count } = self;
        identity.add(x).add(y).add(heading).add_unless_default("flow", runs_downhill, false);
        identity.add_unless_default("count", count, Span::only(1));
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, grid: &mut Grid) -> RiverJob {
        let count = self.count.draw(grid.stream);
        if self.runs_downhill {
            RiverJob::Downhill(Downhill::new(count, (self.x, self.y), grid))
        } else {
            RiverJob::Winding(None, count)
        }
    }

    fn advance(self, job: &mut RiverJob, grid: &mut Grid, budget: &mut Budget) -> Status {
        let (digging, left) = match job {
            RiverJob::Downhill(downhill) => return downhill.advance(grid, budget),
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
