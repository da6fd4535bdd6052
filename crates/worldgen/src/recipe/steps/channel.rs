//! `channel`: a waterway that heads inland from a blank tile in the line nearest an edge.

use super::prelude::*;
use super::waterway::Digging;

const TILE_PRICE: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Channel {
    from: Option<Direction>,
}

impl StepKind for Channel {
    const ATTRIBUTES: &[&str] = &["from"];
    const MATERIAL: Material = Material::Tiles;
    type Job = ChannelJob;

    fn read(element: &Element, _: &mut ReadContext) -> Result<Self, ScenarioError> {
        Ok(Self { from: element.optional("from", Value::direction)? })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { from } = self;
        identity.add(from);
    }

    fn count_towns(self, _: &mut TownCensus) {}

    fn start(self, grid: &mut Grid) -> ChannelJob {
        ChannelJob::Seeking { edge: self.from.unwrap_or_else(|| grid.stream.direction()), depth: 0 }
    }

    fn advance(self, job: &mut ChannelJob, grid: &mut Grid, budget: &mut Budget) -> Status {
        while budget.remains() {
            let (edge, depth) = match job {
                ChannelJob::Digging(digging) => return digging.advance(grid, budget),
                ChannelJob::Seeking { edge, depth } => (*edge, *depth),
            };
            let (width, height) = (grid.width, grid.height);
            let (first, stride, length, lines) = match edge {
                Direction::North => (depth * width, 1, width, height),
                Direction::South => ((height - 1 - depth) * width, 1, width, height),
                Direction::West => (depth, width, height, width),
                Direction::East => (width - 1 - depth, width, height, width),
            };
            budget.spend(TILE_PRICE * length as u32);
            let line = (0..length).map(|along| first + along * stride);
            let mut blanks = line.filter(|&index| grid.cells[index].tile == Tile::Blank);
            let count = blanks.clone().count() as u32;
            *job = match (count > 0).then(|| blanks.nth(grid.stream.below(count) as usize)) {
                Some(Some(mouth)) => {
                    let (x, y) = (mouth % width, mouth / width);
                    ChannelJob::Digging(Digging::new(x as u32, y as u32, edge.opposite()))
                }
                _ if depth + 1 == lines => return Status::Done,
                _ => ChannelJob::Seeking { edge, depth: depth + 1 },
            };
        }
        Status::Working
    }
}

pub(crate) enum ChannelJob {
    /// Looking for the mouth, so many lines in from the edge.
    Seeking {
        edge: Direction,
        depth: usize,
    },
    Digging(Digging),
}
