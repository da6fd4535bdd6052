//! `waterway`: digs from a given place in a given direction. Rivers and channels dig alike.

use super::prelude::*;

/// The straight run after which a waterway may turn.
const SHORTEST_RUN: u32 = 3;
const TILE_PRICE: u32 = 7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Waterway {
    x: Span<u16>,
    y: Span<u16>,
    heading: Direction,
}

impl StepKind for Waterway {
    const ATTRIBUTES: &[&str] = &["x", "y", "dir"];
    const MATERIAL: Material = Material::Tiles;
    type Job = Digging;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        Ok(Self {
            x: element.require("x")?.coordinate(context.size.across())?,
            y: element.require("y")?.coordinate(context.size.down())?,
            heading: element.require("dir")?.direction()?,
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { x, y, heading } = self;
        identity.add(x).add(y).add(heading);
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, grid: &mut Grid) -> Digging {
        Digging::new(self.x.draw(grid.stream), self.y.draw(grid.stream), self.heading)
    }

    fn advance(self, job: &mut Digging, grid: &mut Grid, budget: &mut Budget) -> Status {
        job.advance(grid, budget)
    }
}

/// A waterway that is being dug.
pub(crate) struct Digging {
    x: i32,
    y: i32,
    first_heading: Direction,
    heading: Direction,
    /// Tiles dug since the last turn.
    run: u32,
}

impl Digging {
    pub const fn new(x: u32, y: u32, heading: Direction) -> Self {
        Self { x: x as i32, y: y as i32, first_heading: heading, heading, run: 0 }
    }

    /// Digs until the next tile is off the map or not blank.
    pub fn advance(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
        while let Some(index) = grid.index(self.x, self.y)
            && grid.cells[index].tile == Tile::Blank
        {
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(TILE_PRICE);
            self.run += 1;
            if self.run >= SHORTEST_RUN && grid.stream.coin() {
                self.run = 0;
                self.heading = if self.heading != self.first_heading {
                    self.first_heading
                } else if grid.stream.coin() {
                    self.heading.left()
                } else {
                    self.heading.right()
                };
            }
            grid.cells[index].dig(self.heading);
            let (dx, dy) = self.heading.offset();
            (self.x, self.y) = (self.x + dx, self.y + dy);
        }
        Status::Done
    }
}
