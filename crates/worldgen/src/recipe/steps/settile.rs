//! `settile`: sets some of the tiles that pass its filters.

use super::prelude::*;
use crate::own_tile::Cover;
use crate::recipe::filter::{Filter, Placement};
use crate::recipe::tile_names::read_cover;

/// The price of setting a tile that needs a random number, and any other.
const TILE_PRICE: u32 = 6;
const PLAIN_TILE_PRICE: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SetTile {
    cover: Cover,
    place: Placement,
    filter: Filter,
}

/// One sweep marks the tiles that qualify and a second sets them, so that the filters see the map
/// as it was before the step.
pub(crate) struct Setting {
    marking: Sweep,
    setting: Sweep,
    /// The marked tiles that the second sweep has yet to reach.
    marked: u32,
    /// How many more tiles to set.
    wanted: u32,
}

impl SetTile {
    /// Whether it names the very tile that it sets.
    pub fn is_for_one_tile(self) -> bool {
        matches!(self.place, Placement::At((x, y)) if x.count() * y.count() == 1)
    }
}

impl StepKind for SetTile {
    const ATTRIBUTES: &[&str] =
        &["type", "at", "on", "count", "minx", "maxx", "miny", "maxy", "beside"];
    const MATERIAL: Material = Material::Tiles;
    type Job = Setting;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        Ok(Self {
            cover: read_cover(element.require("type")?, context.own_tiles)?,
            place: Placement::read(element, context.size)?,
            filter: Filter::read(element, context.size, Filter::OPEN_LAND, context.own_tiles)?,
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { cover, place, filter } = self;
        identity.add(cover).add(place).add(filter);
    }

    fn count_towns(self, census: &mut TownCensus) {
        if self.cover.tile == Tile::Town {
            self.count_placed(census);
        } else if self.place == Placement::All && self.filter.passes_all(census.size) {
            census.remove_all();
        } else if self.filter.on.has_a_town() {
            census.may_remove();
        }
    }

    fn start(self, grid: &mut Grid) -> Setting {
        let at = if let Placement::At(at) = self.place { Some(at) } else { None };
        let [columns, rows] = self.filter.draw_area(at, grid.stream);
        let wanted = if let Placement::Random(count) = self.place {
            count.draw(grid.stream)
        } else {
            u32::MAX
        };
        let sweep = Sweep::new(columns, rows);
        Setting { marking: sweep.clone(), setting: sweep, marked: 0, wanted }
    }

    fn advance(self, job: &mut Setting, grid: &mut Grid, budget: &mut Budget) -> Status {
        let Setting { marking, setting, marked, wanted } = job;
        let (filter, width) = (self.filter, grid.width);
        let mark = |run| *marked += filter.mark(grid, run);
        if marking.advance(width, filter.tile_price(), budget, mark) == Status::Working {
            return Status::Working;
        }
        let price = if *wanted < *marked { TILE_PRICE } else { PLAIN_TILE_PRICE };
        // Taking each with the chance `wanted` in `marked` takes just so many, and favours none.
        setting.advance(grid.width, price, budget, |run| {
            for cell in grid.cells[run.cells].iter_mut().filter(|cell| cell.qualifies) {
                let mut draw =
                    || ((u64::from(grid.stream.bits()) * u64::from(*marked)) >> 32) as u32;
                if *wanted >= *marked || *wanted > 0 && draw() < *wanted {
                    cell.set(self.cover, grid.step);
                    *wanted -= 1;
                }
                *marked -= 1;
            }
        })
    }
}

impl SetTile {
    fn count_placed(self, census: &mut TownCensus) {
        if !matches!(self.place, Placement::Random(count) if count.high == 0) {
            census.may_place();
        }
        let Some((columns, rows)) = self.filter.certain_area() else {
            return;
        };
        let area = columns.count() * rows.count();
        match self.place {
            Placement::Random(count) => census.ensure(count.low.min(area)),
            Placement::At(at) => match at {
                (x, y) if !(columns.holds(x) && rows.holds(y)) => {}
                (x, y) if x.count() * y.count() == 1 => census.place_at(x.low, y.low),
                _ => census.ensure(1),
            },
            Placement::All if area == 1 => census.place_at(columns.low, rows.low),
            Placement::All => census.ensure(area),
        }
    }
}
