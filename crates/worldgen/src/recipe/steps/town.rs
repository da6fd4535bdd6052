//! `town`: builds on a random site of the best kind that there is, or names a town already there.
//!
//! With a `count` or an `apart`, it leaves the work to [`Settling`].

use core::ops::Range;

use rules::{ParcelKind, Rules, Surface, Tile};

use super::prelude::*;
use crate::error::{ScenarioFault, Unflyable};
use crate::recipe::filter::{Filter, Point, overlap, read_place};
use crate::recipe::settling::{Settling, Sites};
use crate::recipe::{Lines, MAX_SIDE, Size};
use crate::tile_kinds::TileKinds;
use crate::xml::names_of;

// The ranks of sites, from the best: blank, low land, water, high ground, a town.
const WET: usize = 2;
const HIGH: usize = 3;
const BUILT: usize = 4;
/// The rank of a site that fails the filters.
const UNFIT: usize = 5;
const TILE_PRICE: u32 = 2;
/// The most towns in one step.
const MAX_COUNT: u16 = 1000;

/// What `parcel` may be.
const PARCEL_WORDS: [&str; ParcelKind::ALL.len() + 1] = {
    let mut words = ["none"; _];
    words.split_at_mut(ParcelKind::ALL.len()).0.copy_from_slice(names_of!(ParcelKind::ALL, name()));
    words
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Town {
    quadrant: Option<Quadrant>,
    at: Option<Point>,
    /// There is none if every tile would pass.
    filter: Option<Filter>,
    count: Option<Span<u16>>,
    apart: Option<Span<u16>>,
    /// The numbers of its name and of its letter's address, in the scenario's lists.
    pub name: Option<u8>,
    pub address: Option<u8>,
    /// Its parcel or its lack of one, if that is written.
    pub parcel: Option<Option<ParcelKind>>,
    pub lines: Lines,
}

#[derive(Clone, Copy, Debug)]
enum Quadrant {
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast,
}

impl Quadrant {
    /// Whether it is in the north, and whether in the west.
    const fn halves(self) -> (bool, bool) {
        (
            matches!(self, Self::NorthWest | Self::NorthEast),
            matches!(self, Self::NorthWest | Self::SouthWest),
        )
    }
}

impl StepKind for Town {
    const ATTRIBUTES: &[&str] = &[
        "in", "name", "to", "at", "on", "beside", "minx", "maxx", "miny", "maxy", "who", "face",
        "says", "thanks", "parcel", "cargo", "count", "apart",
    ];
    const MATERIAL: Material = Material::Tiles;
    type Job = TownJob;

    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError> {
        let &mut ReadContext { size, map, rules, own_tiles, ref mut town_names, ref mut script } =
            context;
        let quadrant = |value: Value| {
            let words =
                &["NW", "NE", "SW", "SE", "north-west", "north-east", "south-west", "south-east"];
            use Quadrant::*;
            let quadrants = [NorthWest, NorthEast, SouthWest, SouthEast];
            value.keyword("quadrant", words, core::array::from_fn(|word| quadrants[word % 4]))
        };
        let filter = Filter::read(element, size, Filter::OPEN_LAND, own_tiles)?;
        Ok(Self {
            name: element.optional("name", |name| town_names.add_name(name, map))?.flatten(),
            address: element.optional("to", |to| town_names.add_address(to, map))?.flatten(),
            count: read_count(element)?,
            apart: element.optional("apart", |apart| apart.small_span(MAX_SIDE as u16))?,
            quadrant: element.optional("in", quadrant)?,
            at: element.optional("at", |at| read_place(at, size))?,
            parcel: read_parcel(element, rules)?,
            lines: script.add_town(element)?,
            filter: (!filter.passes_all(size)).then_some(filter),
        })
    }

    /// The words of its name and its address are added by whoever has the lists.
    fn identify(self, identity: &mut Identity) {
        let Self { quadrant, at, filter, count, apart, name, address: _, parcel, lines: _ } = self;
        identity.add(quadrant.map(Quadrant::halves)).add(name).add_unless_default("at", at, None);
        identity.add_unless_default("filter", filter, None);
        identity.add_unless_default("count", count, None).add_unless_default("apart", apart, None);
        identity.add_unless_default("parcel", parcel.map(|it| it.map(|kind| kind as u8)), None);
    }

    fn count_towns(self, census: &mut TownCensus) {
        match self.one_tile() {
            _ if self.seeks_good_sites() => {
                (0..self.count.map_or(1, |it| it.low)).for_each(|_| census.place_another());
            }
            Some((x, y)) if self.filter.is_none() && self.quadrant.is_none() => {
                census.place_at(x, y)
            }
            _ if self.worst_rank() == BUILT => {}
            _ => census.place_another(),
        }
        if self.count.is_none_or(|count| count.high > 0) {
            census.may_place();
        }
    }

    fn start(self, grid: &mut Grid) -> TownJob {
        let whole = [0..grid.width, 0..grid.height];
        let [columns, rows] = self.filter.map_or(whole, |it| it.draw_area(None, grid.stream));
        let along = |bounds, length: usize, at: Option<Span<u16>>, is_first: Option<bool>| {
            let half: Range<usize> = match is_first {
                Some(true) => 0..length / 2,
                Some(false) => length / 2..length,
                None => 0..length,
            };
            // Only a town that asks for one tile of the outer ring is put there.
            let margin = usize::from(at.is_none_or(|at| at.count() > 1));
            let at = at.map_or(0..length, |at| at.low.into()..usize::from(at.high) + 1);
            overlap(overlap(bounds, half), overlap(at, margin..length - margin))
        };
        let (north, west) = self.quadrant.map(Quadrant::halves).unzip();
        let (x, y) = self.at.unzip();
        let (columns, rows) =
            (along(columns, grid.width, x, west), along(rows, grid.height, y, north));
        if self.seeks_good_sites() {
            let size = Size { width: grid.width as u16, height: grid.height as u16 };
            let filter = self.filter.unwrap_or(Filter::none(size));
            let takes_any_ground = self.one_tile().is_some() || filter.on != TileKinds::ALL;
            let count = self.count.map_or(1, |count| count.draw(grid.stream));
            let apart = self.apart.map(|apart| apart.draw(grid.stream));
            let sites = Sites { columns, rows, filter, takes_any_ground };
            return TownJob::Best(Settling::new(sites, count, apart, grid));
        }
        let area = Sweep::new(columns, rows);
        TownJob::Random(Founding {
            marking: area.clone(),
            counting: area.clone(),
            building: area,
            sites: [0; _],
            to_pass: None,
        })
    }

    fn advance(self, job: &mut TownJob, grid: &mut Grid, budget: &mut Budget) -> Status {
        let settling = match job {
            TownJob::Random(founding) => return self.found(founding, grid, budget),
            TownJob::Best(settling) => settling,
        };
        let status = settling.advance(grid, budget, |grid, index| self.give_part(grid, index));
        if let (Status::Done, unbuilt @ 1..) = (status, settling.unbuilt()) {
            grid.notes
                .homeless_town
                .get_or_insert((grid.step.entry, Unflyable::Unbuilt(unbuilt as u16)));
        }
        status
    }
}

impl Town {
    fn found(self, job: &mut Founding, grid: &mut Grid, budget: &mut Budget) -> Status {
        let width = grid.width;
        let rank_of = |cell: &Cell| {
            if cell.qualifies || self.filter.is_none() { rank_of(cell.tile) } else { UNFIT }
        };
        let marked = self.filter.map_or(Status::Done, |filter| {
            job.marking
                .advance(width, filter.tile_price(), budget, |run| _ = filter.mark(grid, run))
        });
        let count =
            |run: Run| grid.cells[run.cells].iter().for_each(|cell| job.sites[rank_of(cell)] += 1);
        if marked == Status::Working
            || job.counting.advance(width, TILE_PRICE, budget, count) == Status::Working
        {
            return Status::Working;
        }
        let Some(rank) = job.sites[..=self.worst_rank()].iter().position(|&count| count > 0) else {
            let is_plain = self.filter.is_none() && self.at.is_none();
            let fault = if is_plain { Unflyable::NoRoomForTown } else { Unflyable::NoPlaceForTown };
            grid.notes.homeless_town.get_or_insert((grid.step.entry, fault));
            return Status::Done;
        };
        let to_pass = job.to_pass.get_or_insert_with(|| grid.stream.below(job.sites[rank]));
        let mut built = None;
        let status = job.building.advance(width, TILE_PRICE, budget, |run| {
            let cells = run.cells.clone().zip(&mut grid.cells[run.cells]);
            for (index, cell) in cells.filter(|(_, cell)| rank_of(cell) == rank) {
                if *to_pass == 0 {
                    built = Some(index);
                    // A town that is there may be of the scenario's own kind, and stays so.
                    if cell.tile != Tile::Town {
                        cell.set(Tile::Town, grid.step);
                    }
                }
                *to_pass = to_pass.wrapping_sub(1);
            }
        });
        if let Some(index) = built {
            self.give_part(grid, index);
        }
        status
    }

    /// Gives its name, its address, its words and its parcel to the town at `index`.
    fn give_part(self, grid: &mut Grid, index: usize) {
        if self.name.or(self.address).is_some() {
            grid.cells[index].founder = grid.step.entry;
        }
        if self.has_part() {
            grid.note_part(index);
        }
    }

    /// Whether it takes the best sites, and not any at random.
    pub const fn seeks_good_sites(self) -> bool {
        self.count.is_some() || self.apart.is_some()
    }

    /// Whether it leaves the kind of ground, and the place, to chance.
    pub fn takes_any_ground(self) -> bool {
        self.worst_rank() == WET
    }

    /// Whether it gives its town words or a parcel.
    pub const fn has_part(self) -> bool {
        self.parcel.is_some() || !self.lines.is_empty()
    }

    fn one_tile(self) -> Option<(u16, u16)> {
        let (x, y) = self.at?;
        (x.count() * y.count() == 1).then_some((x.low, y.low))
    }

    /// High ground and towns are sites only for a step that asks for them, by kind or by place.
    fn worst_rank(self) -> usize {
        let on = self.filter.map(|filter| filter.on).filter(|&on| on != TileKinds::ALL);
        if self.one_tile().is_some() || on.is_some_and(TileKinds::has_a_town) {
            BUILT
        } else if self.at.is_some() || on.is_some() {
            HIGH
        } else {
            WET
        }
    }
}

pub(crate) enum TownJob {
    Random(Founding),
    Best(Settling),
}

/// Any filters are applied by one sweep. The next counts the sites, and a last finds the chosen one.
pub(crate) struct Founding {
    marking: Sweep,
    counting: Sweep,
    building: Sweep,
    /// How many sites there are of each rank.
    sites: [u32; UNFIT + 1],
    /// How many of the best are still to be passed over, once one is chosen.
    to_pass: Option<u32>,
}

/// The `count` of `element`. Several towns cannot share a name, or what goes with one.
fn read_count(element: &Element) -> Result<Option<Span<u16>>, ScenarioError> {
    let count = element.optional("count", |count| count.small_span(MAX_COUNT))?;
    let personal = ["name", "to", "who", "face", "says", "thanks", "parcel", "cargo"];
    if count.is_some_and(|count| count.high > 1)
        && let Some(value) = personal.iter().find_map(|name| element.get(name))
    {
        let advice =
            "This is for one town, but count asks for more. Give that town a step of its own.";
        return Err(value.position.error(ScenarioFault::Inconsistent(advice)));
    }
    Ok(count)
}

/// The `parcel` of `element`. Whatever it says of its mail must suit the `rules`.
fn read_parcel(
    element: &Element,
    rules: Rules,
) -> Result<Option<Option<ParcelKind>>, ScenarioError> {
    let kinds = core::array::from_fn(|word| ParcelKind::ALL.get(word).copied());
    let parcel = element.optional("parcel", |it| it.keyword("parcel", &PARCEL_WORDS, kinds))?;
    let cargo = element.get("cargo");
    if let Some(value) = element.get("parcel").or(cargo).filter(|_| !rules.has_parcels) {
        return Err(value.position.error(ScenarioFault::NeedsCargo(value.attribute)));
    }
    let (value, advice) = match (element.get("thanks"), cargo) {
        (Some(thanks), _) if rules.is_puzzle() => {
            (thanks, "A puzzle has no mail, so no one would give thanks. Use says.")
        }
        (_, Some(cargo)) if parcel == Some(None) => {
            (cargo, "cargo names a parcel, but this town has none. Remove one of them.")
        }
        _ => return Ok(parcel),
    };
    Err(value.position.error(ScenarioFault::Inconsistent(advice)))
}

const fn rank_of(tile: Tile) -> usize {
    match tile.surface() {
        Surface::Unset => 0,
        Surface::Open | Surface::Wooded | Surface::Forest => 1,
        Surface::Wet => WET,
        Surface::High => HIGH,
        Surface::Built => BUILT,
    }
}
