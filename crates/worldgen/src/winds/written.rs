//! Applies the winds that a recipe writes, in order, to its finished ground.

use core::ops::Range;

use rules::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, TileSet};

use super::{patterns, turn_from_obstacles};
use crate::random::{Purpose, Stream};
use crate::recipe::{Blowing, Draw, DrawnLayer, OwnCells, Step, Symbol, Visit, Walk, Wind};
use crate::{Budget, Recipe, Status, price};

/// The resumable job that writes one map's winds.
pub(crate) struct WrittenWinds {
    /// There is none until it starts.
    stream: Option<Stream>,
    walk: Walk,
    pending: Option<(Pending, Writing)>,
    /// The tiles written so far, in each layer.
    pub tiles: [TileSet; 3],
}

/// What is left to do of a step.
enum Pending {
    /// A `wind` has its tiles, and is yet to blow.
    Blowing(Blowing),
    /// A drawing is done down to this row.
    Drawing(Draw, u16),
}

/// What one step writes.
#[derive(Clone, Copy)]
pub(crate) struct Writing {
    /// The number of its entry.
    pub entry: u8,
    pub layer: Layer,
    pub tiles: TileSet,
}

impl WrittenWinds {
    pub const fn new() -> Self {
        Self { stream: None, walk: Walk::new(), pending: None, tiles: [TileSet::EMPTY; 3] }
    }

    /// Prepares for map number `map` of the world `seed`, whose ground came of the try `attempt`.
    pub fn start(&mut self, seed: u32, map: usize, attempt: u8) {
        (self.stream, self.pending) = (Some(Stream::new(seed, map, Purpose::WrittenWinds)), None);
        self.walk.start(seed, map, attempt);
        self.tiles.fill(TileSet::EMPTY);
    }

    /// Writes the winds of `recipe` on `map`, and shows `watch` what each step wrote.
    pub fn advance(
        &mut self,
        recipe: &Recipe,
        map: &mut Map,
        own: OwnCells,
        budget: &mut Budget,
        watch: &mut dyn FnMut(&Writing),
    ) -> Status {
        while let Some(stream) = self.stream.as_mut().filter(|_| recipe.has_winds) {
            if !budget.remains() {
                return Status::Working;
            }
            let mut writing = match self.pending.take() {
                Some((Pending::Blowing(blowing), writing)) => {
                    blow(blowing, &writing, map, stream, budget);
                    writing
                }
                Some((Pending::Drawing(draw, y), mut writing)) if y < draw.y + draw.height => {
                    budget.spend(price::RUN + price::DRAWN_WIND * u32::from(draw.width));
                    draw_row(map, draw, y.into(), recipe, &mut writing);
                    self.pending = Some((Pending::Drawing(draw, y + 1), writing));
                    continue;
                }
                Some((Pending::Drawing(..), writing)) => writing,
                None => match self.walk.advance(&recipe.entries, budget) {
                    Visit::Step(Step::Wind(wind), entry) => {
                        let tiles = passing(wind, recipe, map, own, stream, budget);
                        let writing = Writing { entry, layer: wind.layer, tiles };
                        self.pending = Some((Pending::Blowing(wind.blowing), writing));
                        continue;
                    }
                    Visit::Step(
                        Step::Draw(draw @ Draw { layer: DrawnLayer::Wind(layer), .. }),
                        entry,
                    ) => {
                        budget.spend(price::STEP);
                        let writing = Writing { entry, layer, tiles: TileSet::EMPTY };
                        self.pending = Some((Pending::Drawing(draw, draw.y), writing));
                        continue;
                    }
                    Visit::Step(..) | Visit::Block => {
                        budget.spend(price::STEP);
                        continue;
                    }
                    Visit::End => {
                        budget.spend(2 * price::MAP_PASS);
                        self.clear_obstacles(map);
                        break;
                    }
                },
            };
            if writing.layer == Layer::Low {
                writing.tiles -= &map.no_low;
            }
            self.tiles[writing.layer as usize] |= &writing.tiles;
            watch(&writing);
        }
        Status::Done
    }

    fn clear_obstacles(&self, map: &mut Map) {
        // A town that high ground encloses has no clear way, and its Low is never ridden.
        let mut has_a_way = TileSet::EMPTY;
        let mut clear = TileSet::FULL;
        clear -= &map.no_low;
        Direction::ALL.into_iter().for_each(|way| has_a_way |= &clear.facing(way));
        has_a_way &= &self.tiles[Layer::Low as usize];
        turn_from_obstacles(map, Layer::Low, &has_a_way);
        turn_from_obstacles(map, Layer::Mid, &TileSet::FULL);
        let high = &mut map.winds[Layer::High as usize];
        for direction in [Direction::North, Direction::South] {
            let mut blocked = high.blowing(direction);
            blocked -= &TileSet::FULL.facing(direction);
            high.claim(&TileSet::FULL, &mut blocked, Direction::East);
        }
    }
}

/// The tiles of `map` that pass the filters of `wind`.
fn passing(
    wind: Wind,
    recipe: &Recipe,
    map: &Map,
    own: OwnCells,
    stream: &mut Stream,
    budget: &mut Budget,
) -> TileSet {
    let [columns, rows] = wind.filter.draw_area(wind.at, stream);
    let (left, top) = recipe.size.origin();
    // A wind that reaches the side of a small map blows on over the ocean round it.
    let on_flight_map = |bounds: Range<usize>, origin, length, full| match bounds {
        _ if bounds.is_empty() => 0..0,
        _ if wind.at.is_some() => origin + bounds.start..origin + bounds.end,
        Range { start, end } => {
            (if start == 0 { 0 } else { origin + start })..if end == length {
                full
            } else {
                origin + end
            }
        }
    };
    let columns = on_flight_map(columns, left, recipe.width(), MAP_WIDTH);
    let rows = on_flight_map(rows, top, recipe.height(), MAP_HEIGHT);
    wind.filter.passing(columns, rows, map, own, budget)
}

fn blow(
    blowing: Blowing,
    writing: &Writing,
    map: &mut Map,
    stream: &mut Stream,
    budget: &mut Budget,
) {
    let Writing { layer, mut tiles, .. } = *writing;
    if layer == Layer::Low {
        tiles -= &map.no_low;
    }
    match blowing {
        Blowing::Towards(direction) => {
            budget.spend(price::STEP);
            map.winds[layer as usize].claim(&TileSet::FULL, &mut tiles, direction);
        }
        Blowing::In(pattern) => {
            budget.spend(price::PATTERN);
            let field = patterns::field(pattern, layer, map, stream);
            for direction in Direction::ALL {
                map.winds[layer as usize].claim(&field.blowing(direction), &mut tiles, direction);
            }
        }
    }
}

/// Applies row `y` of a drawing, and adds its tiles to `writing`.
fn draw_row(map: &mut Map, draw: Draw, y: usize, recipe: &Recipe, writing: &mut Writing) {
    let (left, top) = recipe.size.origin();
    for x in usize::from(draw.x)..usize::from(draw.x + draw.width) {
        if let Symbol::Arrow(direction) = draw.symbol(&recipe.entries, writing.entry, x, y)
            && let Some(spot) = Spot::new(left + x, top + y)
            && map.wind(writing.layer, spot).is_some()
        {
            map.winds[writing.layer as usize].set(spot, direction);
            writing.tiles.set(spot, true);
        }
    }
}
