//! `river`: a waterway whose attributes have defaults.

use super::prelude::*;
use super::waterway::Digging;

#[derive(Clone, Copy, Debug)]
pub(crate) struct River {
    x: Span<u16>,
    y: Span<u16>,
    heading: Option<Direction>,
}

impl StepKind for River {
    const ATTRIBUTES: &[&str] = &["x", "y", "dir"];
    const MATERIAL: Material = Material::Tiles;
    type Job = Digging;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        let read = |name, side| element.optional(name, |value| value.coordinate(side));
        Ok(Self {
            x: read("x", context.size.across())?.unwrap_or(Span::new(4, 9)),
            y: read("y", context.size.down())?.unwrap_or(Span::new(5, 10)),
            heading: element.optional("dir", Value::direction)?,
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { x, y, heading } = self;
        identity.add(x).add(y).add(heading);
    }

    fn count_towns(self, _: &mut Census) {}

    fn start(self, grid: &mut Grid) -> Digging {
        let (x, y) = (self.x.draw(grid.stream), self.y.draw(grid.stream));
        Digging::new(x, y, self.heading.unwrap_or_else(|| grid.stream.direction()))
    }

    fn advance(self, job: &mut Digging, grid: &mut Grid, budget: &mut Budget) -> Status {
        job.advance(grid, budget)
    }
}
