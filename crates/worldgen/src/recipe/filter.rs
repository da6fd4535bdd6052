//! The attributes by which `settile`, `town`, `wind` and `weather` choose their tiles.

use core::ops::Range;

use rules::{Direction, Map, Tile, TileSet};

use super::grid::{Grid, Run};
use super::tile_names::read_kinds;
use super::{MAX_SIDE, OwnCells, Size};
use crate::error::{ScenarioError, ScenarioFault};
use crate::identity::{Canonical, Identity};
use crate::own_tile::OwnTile;
use crate::random::{Span, Stream};
use crate::tile_kinds::TileKinds;
use crate::xml::{Element, Side, Value};
use crate::{Budget, price};

/// The price of marking a tile that needs its neighbours, and any other.
const TILE_PRICE: u32 = 6;
const PLAIN_TILE_PRICE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Filter {
    pub on: TileKinds,
    /// It has no kinds if the neighbours do not matter.
    beside: TileKinds,
    columns: Bounds,
    rows: Bounds,
}

/// The least and the greatest coordinate along one side, each of which may be a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bounds {
    least: Span<u16>,
    greatest: Span<u16>,
}

/// The columns and rows that `at` and the bounds leave, for a step that has no other filter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area([Bounds; 2]);

/// An x and a y, each of which may be a range.
pub(crate) type Point = (Span<u16>, Span<u16>);

/// Which of the tiles that pass a step takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    All,
    At(Point),
    /// So many different ones.
    Random(Span<u32>),
}

impl Filter {
    /// What `on="land"` means for a step that covers tiles, which would hardly want towns gone.
    pub const OPEN_LAND: TileKinds = TileKinds::LAND.without(Tile::Town);

    /// The filters of `element`, on a map of `size`. `on="land"` stands for the kinds in `land`.
    pub fn read(
        element: &Element,
        size: Size,
        land: TileKinds,
        own: &[OwnTile],
    ) -> Result<Self, ScenarioError> {
        Ok(Self {
            on: element.optional("on", |on| read_kinds(on, land, own))?.unwrap_or(TileKinds::ALL),
            beside: element
                .optional("beside", |beside| read_kinds(beside, TileKinds::LAND, own))?
                .unwrap_or(TileKinds::NONE),
            columns: read_bounds(element, ["minx", "maxx"], size.across())?,
            rows: read_bounds(element, ["miny", "maxy"], size.down())?,
        })
    }

    /// The filter that every tile of a map of `size` passes.
    pub fn none(size: Size) -> Self {
        let whole = |length| Bounds { least: Span::only(0), greatest: Span::only(length - 1) };
        let (columns, rows) = (whole(size.width), whole(size.height));
        Self { on: TileKinds::ALL, beside: TileKinds::NONE, columns, rows }
    }

    const fn beside(self) -> Option<TileKinds> {
        if self.beside.is_empty() { None } else { Some(self.beside) }
    }

    /// Whether every tile of a map of `size` passes.
    pub fn passes_all(self, size: Size) -> bool {
        self == Self::none(size)
    }

    /// The columns and rows in which every tile passes, whatever the seed.
    pub fn certain_area(self) -> Option<Point> {
        let certain = |Bounds { least, greatest }| {
            (least.high <= greatest.low).then_some(Span::new(least.high, greatest.low))
        };
        let is_unfiltered = self.on == TileKinds::ALL && self.beside().is_none();
        certain(self.columns).zip(certain(self.rows)).filter(|_| is_unfiltered)
    }

    /// Draws the columns and rows within the bounds, and then the one of them that is `at`.
    pub fn draw_area(self, at: Option<Point>, stream: &mut Stream) -> [Range<usize>; 2] {
        let [columns, rows] = [self.columns, self.rows].map(|Bounds { least, greatest }| {
            least.draw(stream) as usize..greatest.draw(stream) as usize + 1
        });
        let Some((x, y)) = at else {
            return [columns, rows];
        };
        [(columns, x), (rows, y)].map(|(bounds, span)| {
            let coordinate = span.draw(stream) as usize;
            overlap(bounds, coordinate..coordinate + 1)
        })
    }

    /// The tiles in these `columns` and `rows` of a finished `map` that pass `on` and `beside`.
    pub fn passing(
        self,
        columns: Range<usize>,
        rows: Range<usize>,
        map: &Map,
        own: OwnCells,
        budget: &mut Budget,
    ) -> TileSet {
        let mut tiles = TileSet::EMPTY;
        if !rows.is_empty() {
            columns.for_each(|x| tiles.set_column(x, &rows, true));
        }
        budget.spend(4 * price::STEP);
        let mut of_kinds = |kinds: TileKinds| {
            budget.spend(price::MAP_PASS);
            let mut tiles = TileSet::of(&map.tiles, |tile| kinds.contains(tile));
            if !own.is_empty() {
                budget.spend(price::MAP_PASS);
                own.on(map).for_each(|(spot, cover)| tiles.set(spot, kinds.matches(cover)));
            }
            tiles
        };
        if self.on != TileKinds::ALL {
            tiles &= &of_kinds(self.on);
        }
        if let Some(neighbours) = self.beside().map(of_kinds) {
            let mut beside = TileSet::EMPTY;
            Direction::ALL.into_iter().for_each(|way| beside |= &neighbours.facing(way));
            tiles &= &beside;
        }
        tiles
    }

    /// The price of a tile for [`mark`](Self::mark).
    pub const fn tile_price(self) -> u32 {
        if self.beside().is_some() { TILE_PRICE } else { PLAIN_TILE_PRICE }
    }

    /// Marks the tiles of `run` that pass `on` and `beside`, and counts them.
    pub fn mark(self, grid: &mut Grid, run: Run) -> u32 {
        let (cells, width, mut marked) = (&mut *grid.cells, grid.width, 0);
        let Some(kinds) = self.beside() else {
            for cell in &mut cells[run.cells] {
                cell.qualifies = self.on.matches(cell.cover());
                marked += u32::from(cell.qualifies);
            }
            return marked;
        };
        for (index, x) in run.cells.zip(run.columns) {
            let is_beside = || {
                let has = |at: usize| cells.get(at).is_some_and(|cell| kinds.matches(cell.cover()));
                has(index.wrapping_sub(width))
                    || has(index + width)
                    || x > 0 && has(index - 1)
                    || x + 1 < width && has(index + 1)
            };
            let qualifies = self.on.matches(cells[index].cover()) && is_beside();
            cells[index].qualifies = qualifies;
            marked += u32::from(qualifies);
        }
        marked
    }
}

impl Canonical for Filter {
    fn add_to(self, identity: &mut Identity) {
        let Self { on, beside, columns, rows } = self;
        identity.add(on.game_bits()).add(self.beside().map(TileKinds::game_bits));
        on.identify_own("on", identity);
        beside.identify_own("beside", identity);
        for Bounds { least, greatest } in [columns, rows] {
            identity.add(2_u8).add(least).add(greatest);
        }
    }
}

impl Area {
    /// The area of `element` on a map of `size`, if it has any of those attributes.
    pub fn read(element: &Element, size: Size) -> Result<Option<Self>, ScenarioError> {
        let bounded = ["minx", "maxx", "miny", "maxy"].iter().find_map(|name| element.get(name));
        match (element.get("at"), bounded) {
            (Some(_), Some(bound)) => {
                let advice =
                    "at already says where. Remove this, or give at ranges, such as @(3-9,4).";
                Err(bound.position.error(ScenarioFault::Inconsistent(advice)))
            }
            (Some(at), None) => {
                Ok(read_at(at, size)?.map(|(x, y)| {
                    Self([x, y].map(|it| Bounds {
                        least: Span::only(it.low),
                        greatest: Span::only(it.high),
                    }))
                }))
            }
            (None, Some(_)) => Ok(Some(Self([
                read_bounds(element, ["minx", "maxx"], size.across())?,
                read_bounds(element, ["miny", "maxy"], size.down())?,
            ]))),
            (None, None) => Ok(None),
        }
    }

    /// Draws its columns and its rows. It has at least one of each.
    pub fn draw(self, stream: &mut Stream) -> [Span<u16>; 2] {
        self.0.map(|Bounds { least, greatest }| {
            let (least, greatest) = (least.draw(stream) as u16, greatest.draw(stream) as u16);
            Span::new(least.min(greatest), greatest.max(least))
        })
    }
}

impl Canonical for Area {
    fn add_to(self, identity: &mut Identity) {
        for Bounds { least, greatest } in self.0 {
            identity.add(least).add(greatest);
        }
    }
}

impl Placement {
    /// The `at` or the `count` of `element`, on a map of `size`.
    pub fn read(element: &Element, size: Size) -> Result<Self, ScenarioError> {
        Ok(match (element.get("at"), element.get("count")) {
            (Some(_), Some(count)) => return Err(count.position.error(ScenarioFault::CountWithAt)),
            (Some(at), None) => read_at(at, size)?.map_or(Self::All, Self::At),
            (None, Some(count)) => Self::Random(count.span(0..=MAX_SIDE * MAX_SIDE)?),
            (None, None) => Self::Random(Span::only(1)),
        })
    }
}

impl Canonical for Placement {
    fn add_to(self, identity: &mut Identity) {
        match self {
            Self::All => identity.add(0_u8),
            Self::At(at) => identity.add(1_u8).add(at),
            Self::Random(count) => identity.add(2_u8).add(count),
        };
    }
}

/// `@CENTER` or `@(X,Y)`, or `None` for `@ALL`.
pub(crate) fn read_at(at: Value, size: Size) -> Result<Option<Point>, ScenarioError> {
    if !at.text.contains(['(', ',']) {
        let centre = Some((Span::only(size.width / 2), Span::only(size.height / 2)));
        return at.keyword("place", &["@ALL", "@CENTER", "@CENTRE"], [None, centre, centre]);
    }
    let (x, y) =
        at.point().ok_or_else(|| at.expected("@ALL, @CENTER or a place such as @(3,4)"))?;
    Ok(Some((x.coordinate(size.across())?, y.coordinate(size.down())?)))
}

/// The tile or the area that `at` gives, on a map of `size`.
pub(crate) fn read_place(at: Value, size: Size) -> Result<Point, ScenarioError> {
    read_at(at, size)?.ok_or_else(|| at.expected("one place, such as @(3,4)"))
}

/// What two ranges have in common.
pub(crate) fn overlap(first: Range<usize>, second: Range<usize>) -> Range<usize> {
    first.start.max(second.start)..first.end.min(second.end)
}

/// The least and the greatest coordinate that the attributes `names` allow along `side`.
fn read_bounds(
    element: &Element,
    names: [&'static str; 2],
    side: Side,
) -> Result<Bounds, ScenarioError> {
    let read = |name| element.optional(name, |value| value.coordinate(side));
    let least = read(names[0])?.unwrap_or(Span::only(0));
    let greatest = read(names[1])?.unwrap_or(Span::only(side.length - 1));
    if least.low > greatest.high {
        return Err(element.require(names[0])?.position.error(ScenarioFault::EmptyRange(names)));
    }
    Ok(Bounds { least, greatest })
}
