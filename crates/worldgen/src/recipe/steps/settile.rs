//! `settile`: sets some of the tiles that pass its filters.

use core::ops::Range;

use super::prelude::*;
use crate::error::Cause;
use crate::recipe::{MAX_SIDE, Size};
use crate::tile::TileKinds;
use crate::xml::Side;

/// The price of a tile that needs its neighbours or a random number, and of any other.
const TILE_PRICE: u32 = 6;
const PLAIN_TILE_PRICE: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SetTile {
    tile: Tile,
    place: Place,
    on: TileKinds,
    beside: Option<TileKinds>,
    /// The least and the greatest x.
    columns: [Span<u16>; 2],
    /// The least and the greatest y.
    rows: [Span<u16>; 2],
}

/// Which of the tiles that pass the filters are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    All,
    At(Span<u16>, Span<u16>),
    /// So many different ones.
    Random(Span<u32>),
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

impl StepKind for SetTile {
    const ATTRIBUTES: &[&str] =
        &["type", "at", "on", "count", "minx", "maxx", "miny", "maxy", "beside"];
    const MATERIAL: Material = Material::Tiles;
    type Job = Setting;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        Ok(Self {
            tile: element.require("type")?.tile()?,
            place: match (element.get("at"), element.get("count")) {
                (Some(_), Some(count)) => return Err(count.position.error(Cause::CountWithAt)),
                (Some(at), None) => read_place(at, context.size)?,
                (None, Some(count)) => Place::Random(count.span(0..=MAX_SIDE * MAX_SIDE)?),
                (None, None) => Place::Random(Span::only(1)),
            },
            on: element.optional("on", Value::tiles)?.unwrap_or(TileKinds::ALL),
            beside: element.optional("beside", Value::tiles)?,
            columns: read_bounds(element, ["minx", "maxx"], context.size.across())?,
            rows: read_bounds(element, ["miny", "maxy"], context.size.down())?,
        })
    }

    fn identify(self, identity: &mut Identity) {
        let Self { tile, place, on, beside, columns, rows } = self;
        identity.add(tile);
        match place {
            Place::All => identity.add(0_u8),
            Place::At(x, y) => identity.add(1_u8).add(x).add(y),
            Place::Random(count) => identity.add(2_u8).add(count),
        };
        identity.add(on.0).add(beside.map(|kinds| kinds.0));
        for [least, greatest] in [columns, rows] {
            identity.add(2_u8).add(least).add(greatest);
        }
    }

    fn count_towns(self, census: &mut Census) {
        let whole = (Span::new(0, census.size.width - 1), Span::new(0, census.size.height - 1));
        if self.tile == Tile::Town {
            self.count_placed(census);
        } else if self.place == Place::All && self.certain_area() == Some(whole) {
            census.remove_all();
        } else if self.on.contains(Tile::Town) {
            census.may_remove();
        }
    }

    fn start(self, grid: &mut Grid) -> Setting {
        let mut columns = draw_bounds(self.columns, grid.stream);
        let mut rows = draw_bounds(self.rows, grid.stream);
        let mut wanted = u32::MAX;
        match self.place {
            Place::All => {}
            Place::At(x, y) => {
                columns = narrow(columns, x.draw(grid.stream) as usize);
                rows = narrow(rows, y.draw(grid.stream) as usize);
            }
            Place::Random(count) => wanted = count.draw(grid.stream),
        }
        let sweep = Sweep::new(columns, rows);
        Setting { marking: sweep.clone(), setting: sweep, marked: 0, wanted }
    }

    fn advance(self, job: &mut Setting, grid: &mut Grid, budget: &mut Budget) -> Status {
        let Setting { marking, setting, marked, wanted } = job;
        let price = if self.beside.is_some() { TILE_PRICE } else { PLAIN_TILE_PRICE };
        let marks =
            marking.advance(grid.width, price, budget, |run| *marked += self.mark(grid, run));
        if marks == Status::Working {
            return Status::Working;
        }
        let price = if *wanted < *marked { TILE_PRICE } else { PLAIN_TILE_PRICE };
        // Taking each with the chance `wanted` in `marked` takes just so many, and favours none.
        setting.advance(grid.width, price, budget, |run| {
            for cell in grid.cells[run.cells].iter_mut().filter(|cell| cell.qualifies) {
                let mut draw =
                    || ((u64::from(grid.stream.bits()) * u64::from(*marked)) >> 32) as u32;
                if *wanted >= *marked || *wanted > 0 && draw() < *wanted {
                    cell.set(self.tile, grid.step);
                    *wanted -= 1;
                }
                *marked -= 1;
            }
        })
    }
}

impl SetTile {
    /// Marks the tiles of `run` that pass the filters, and counts them.
    fn mark(self, grid: &mut Grid, run: Run) -> u32 {
        let (cells, width, mut marked) = (&mut *grid.cells, grid.width, 0);
        for (index, x) in run.cells.zip(run.columns) {
            let is_beside = |kinds: TileKinds| {
                let has = |at: usize| cells.get(at).is_some_and(|cell| kinds.contains(cell.tile));
                has(index.wrapping_sub(width))
                    || has(index + width)
                    || x > 0 && has(index - 1)
                    || x + 1 < width && has(index + 1)
            };
            let qualifies =
                self.on.contains(cells[index].tile) && self.beside.is_none_or(is_beside);
            cells[index].qualifies = qualifies;
            marked += u32::from(qualifies);
        }
        marked
    }

    fn count_placed(self, census: &mut Census) {
        if self.place != Place::Random(Span::only(0)) {
            census.may_place();
        }
        let Some((columns, rows)) = self.certain_area() else {
            return;
        };
        let area = columns.count() * rows.count();
        match self.place {
            Place::Random(count) => census.ensure(count.low.min(area)),
            Place::At(x, y) if !(columns.holds(x) && rows.holds(y)) => {}
            Place::At(x, y) if x.count() * y.count() == 1 => census.place_at(x.low, y.low),
            Place::At(..) => census.ensure(1),
            Place::All if area == 1 => census.place_at(columns.low, rows.low),
            Place::All => census.ensure(area),
        }
    }

    /// The columns and rows in which every tile passes the filters, whatever the seed.
    fn certain_area(self) -> Option<(Span<u16>, Span<u16>)> {
        let certain = |[least, greatest]: [Span<u16>; 2]| {
            (least.high <= greatest.low).then_some(Span::new(least.high, greatest.low))
        };
        let is_unfiltered = self.on == TileKinds::ALL && self.beside.is_none();
        certain(self.columns).zip(certain(self.rows)).filter(|_| is_unfiltered)
    }
}

/// `@ALL`, `@CENTER` or `@(X,Y)`.
fn read_place(at: Value, size: Size) -> Result<Place, ScenarioError> {
    if !at.text.contains(['(', ',']) {
        let centre = Place::At(Span::only(size.width / 2), Span::only(size.height / 2));
        return at.keyword("place", &["@ALL", "@CENTER"], [Place::All, centre]);
    }
    let (x, y) =
        at.point().ok_or_else(|| at.expected("@ALL, @CENTER or a place such as @(3,4)"))?;
    Ok(Place::At(x.coordinate(size.across())?, y.coordinate(size.down())?))
}

/// The least and the greatest coordinate that the attributes `names` allow along `side`.
fn read_bounds(
    element: &Element,
    names: [&'static str; 2],
    side: Side,
) -> Result<[Span<u16>; 2], ScenarioError> {
    let read = |name| element.optional(name, |value| value.coordinate(side));
    let least = read(names[0])?.unwrap_or(Span::only(0));
    let greatest = read(names[1])?.unwrap_or(Span::only(side.length - 1));
    if least.low > greatest.high {
        return Err(element.require(names[0])?.position.error(Cause::EmptyRange(names)));
    }
    Ok([least, greatest])
}

fn draw_bounds([least, greatest]: [Span<u16>; 2], stream: &mut Stream) -> Range<usize> {
    least.draw(stream) as usize..greatest.draw(stream) as usize + 1
}

/// The range that holds only `coordinate`, or nothing if that is outside `bounds`.
fn narrow(bounds: Range<usize>, coordinate: usize) -> Range<usize> {
    bounds.start.max(coordinate)..bounds.end.min(coordinate + 1)
}
