//! `town`: builds on a random site of the best kind that there is.

use super::prelude::*;
use crate::error::Cause;
use crate::tile::Surface;

/// The rank of a site that cannot be built on. Lower ranks are better.
const UNFIT: usize = 3;
const TILE_PRICE: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Town {
    /// Whether it is in the north, and whether in the west.
    quadrant: Option<(bool, bool)>,
    /// The number of its name in the scenario's list.
    pub name: Option<u8>,
}

impl StepKind for Town {
    const ATTRIBUTES: &[&str] = &["in", "name"];
    const MATERIAL: Material = Material::Tiles;
    type Job = Founding;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        let name = element.get("name").and_then(Value::name);
        let number = name.is_some().then_some(context.town_names.len() as u8);
        if let Some(name) = name
            && context.town_names.push(name).is_err()
        {
            let (limit, what) = (context.town_names.capacity(), "named towns in a scenario");
            return Err(element.position.error(Cause::TooMany { limit, what }));
        }
        let quadrants = [(true, true), (true, false), (false, true), (false, false)];
        let read = |value: Value| value.keyword("quadrant", &["NW", "NE", "SW", "SE"], quadrants);
        Ok(Self { quadrant: element.optional("in", read)?, name: number })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { quadrant, name } = self;
        identity.add(quadrant).add(name);
    }

    fn count_towns(self, census: &mut Census) {
        census.place_another();
    }

    fn start(self, grid: &mut Grid) -> Founding {
        let half = |is_first: bool, length: usize| {
            if is_first { 1..length / 2 } else { (length / 2).max(1)..length - 1 }
        };
        let area = self.quadrant.map_or(grid.interior(), |(north, west)| {
            Sweep::new(half(west, grid.width), half(north, grid.height))
        });
        Founding { counting: area.clone(), building: area, sites: [0; _], to_pass: None }
    }

    fn advance(self, job: &mut Founding, grid: &mut Grid, budget: &mut Budget) -> Status {
        let counted = job.counting.advance(grid.width, TILE_PRICE, budget, |run| {
            grid.cells[run.cells].iter().for_each(|cell| job.sites[rank_of(cell.tile)] += 1);
        });
        if counted == Status::Working {
            return Status::Working;
        }
        let Some(rank) = job.sites[..UNFIT].iter().position(|&count| count > 0) else {
            grid.notes.homeless_town.get_or_insert(grid.step);
            return Status::Done;
        };
        let to_pass = job.to_pass.get_or_insert_with(|| grid.stream.below(job.sites[rank]));
        job.building.advance(grid.width, TILE_PRICE, budget, |run| {
            for cell in grid.cells[run.cells].iter_mut().filter(|cell| rank_of(cell.tile) == rank) {
                if *to_pass == 0 {
                    cell.set(Tile::Town, grid.step);
                }
                *to_pass = to_pass.wrapping_sub(1);
            }
        })
    }
}

/// One sweep counts the sites, and a second finds the chosen one.
pub(crate) struct Founding {
    counting: Sweep,
    building: Sweep,
    /// How many sites there are of each rank.
    sites: [u32; UNFIT + 1],
    /// How many of the best are still to be passed over, once one is chosen.
    to_pass: Option<u32>,
}

const fn rank_of(tile: Tile) -> usize {
    match tile.surface() {
        Surface::Unset => 0,
        Surface::Open | Surface::Wooded | Surface::Forest => 1,
        Surface::Wet => 2,
        Surface::High | Surface::Built => UNFIT,
    }
}
