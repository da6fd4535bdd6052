//! Applies the weather that a recipe writes, in order, to its finished ground.

use rules::{MAP_HEIGHT, MAP_WIDTH, Map, Spot, TileSet, Weather};

use crate::random::{Purpose, Stream};
use crate::recipe::{Draw, DrawnLayer, OwnCells, Patches, Placement, Step, Symbol, Visit, Walk};
use crate::{Budget, Recipe, Status, price};

/// The resumable job that makes one map's weather.
pub(crate) struct WeatherJob {
    /// There is none until it starts.
    stream: Option<Stream>,
    walk: Walk,
    /// The step in hand, by the number of its entry, and what is left to do of it.
    pending: Option<(u8, Pending)>,
}

enum Pending {
    /// So many more patches are wanted, each round one of the `centres`.
    Patches { step: Patches, centres: TileSet, wanted: u32 },
    /// A drawing is done down to this row.
    Drawing(Draw, u16),
}

/// Is shown the number of a step's entry, and some tiles to which it gives some weather.
type Observer<'a> = &'a mut dyn FnMut(u8, &TileSet, Weather);

impl WeatherJob {
    pub const fn new() -> Self {
        Self { stream: None, walk: Walk::new(), pending: None }
    }

    /// Prepares for map number `map` of the world `seed`, whose ground came of the try `attempt`.
    pub fn start(&mut self, seed: u32, map: usize, attempt: u8) {
        (self.stream, self.pending) = (Some(Stream::new(seed, map, Purpose::Weather)), None);
        self.walk.start(seed, map, attempt);
    }

    /// Writes the weather of `recipe` into the sky of `map`, which starts clear.
    pub fn advance(
        &mut self,
        recipe: &Recipe,
        map: &mut Map,
        own: OwnCells,
        budget: &mut Budget,
        observe: Observer,
    ) -> Status {
        while let Some(stream) = self.stream.as_mut().filter(|_| recipe.has_weather) {
            if !budget.remains() {
                return Status::Working;
            }
            let mut write = |entry, mut tiles: TileSet, weather| {
                observe(entry, &tiles, weather);
                tiles &= &map.room_for_weather();
                map.sky.set(&tiles, weather);
            };
            match &mut self.pending {
                Some((entry, Pending::Patches { step, centres, wanted: wanted @ 1.. })) => {
                    budget.spend(price::PATCH);
                    let Some(centre) = stream.spot(centres) else {
                        *wanted = 0;
                        continue;
                    };
                    centres.set(centre, false);
                    *wanted -= 1;
                    write(*entry, disc(centre, step.radius.draw(stream) as usize), step.kind);
                }
                Some((entry, Pending::Drawing(draw, y))) if *y < draw.y + draw.height => {
                    budget.spend(price::PATCH + price::DRAWN_WIND * u32::from(draw.width));
                    let row = drawn_row(*draw, *entry, (*y).into(), recipe);
                    for (tiles, weather) in row.into_iter().zip(Weather::ALL) {
                        write(*entry, tiles, weather);
                    }
                    *y += 1;
                }
                _ => {
                    budget.spend(price::STEP);
                    self.pending = match self.walk.advance(&recipe.entries, budget) {
                        Visit::Step(Step::Weather(step), entry) => {
                            observe(entry, &TileSet::EMPTY, step.kind);
                            Some((entry, begin_patches(step, recipe, map, own, stream, budget)))
                        }
                        Visit::Step(
                            Step::Draw(draw @ Draw { layer: DrawnLayer::Weather, .. }),
                            entry,
                        ) => Some((entry, Pending::Drawing(draw, draw.y))),
                        Visit::Step(..) | Visit::Block => None,
                        Visit::End => break,
                    };
                }
            }
        }
        Status::Done
    }
}

fn begin_patches(
    step: Patches,
    recipe: &Recipe,
    map: &Map,
    own: OwnCells,
    stream: &mut Stream,
    budget: &mut Budget,
) -> Pending {
    let (at, wanted) = match step.place {
        Placement::All => (None, u32::MAX),
        Placement::At(at) => (Some(at), 1),
        Placement::Random(count) => (None, count.draw(stream)),
    };
    let (left, top) = recipe.size.origin();
    let [columns, rows] = step.filter.draw_area(at, stream);
    let columns = left + columns.start..left + columns.end;
    let rows = top + rows.start..top + rows.end;
    let mut centres = step.filter.passing(columns, rows, map, own, budget);
    if let Placement::Random(_) = step.place {
        centres &= &map.room_for_weather();
    }
    Pending::Patches { step, centres, wanted }
}

/// The tiles whose middles are within `radius` of that of `centre`.
fn disc(centre: Spot, radius: usize) -> TileSet {
    let mut tiles = TileSet::EMPTY;
    for x in centre.x().saturating_sub(radius)..MAP_WIDTH.min(centre.x() + radius + 1) {
        let reach = (radius.pow(2) - x.abs_diff(centre.x()).pow(2)).isqrt();
        let rows = centre.y().saturating_sub(reach)..MAP_HEIGHT.min(centre.y() + reach + 1);
        tiles.set_column(x, &rows, true);
    }
    tiles
}

/// The tiles of row `y` to which the drawing in this `entry` gives each kind of weather.
fn drawn_row(draw: Draw, entry: u8, y: usize, recipe: &Recipe) -> [TileSet; Weather::ALL.len()] {
    let (left, top) = recipe.size.origin();
    let mut row = [TileSet::EMPTY; _];
    for x in usize::from(draw.x)..usize::from(draw.x + draw.width) {
        if let Symbol::Weather(weather) = draw.symbol(&recipe.entries, entry, x, y)
            && let Some(spot) = Spot::new(left + x, top + y)
        {
            row[weather as usize].set(spot, true);
        }
    }
    row
}
