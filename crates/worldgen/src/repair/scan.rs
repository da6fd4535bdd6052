//! Finds the one wind whose turning most shortens the way from its own state to a goal, and the
//! one tile of weather that most bars it.

use rules::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Sky, Spot, TileSet, Weather};

use super::WRITTEN_REACH;
use crate::flood::{DistanceTable, Flood, Goal, UNREACHABLE};
use crate::{Budget, Status, price};

/// The most generated winds that are turned, and the most written ones.
const MAX_TURNS: u8 = 24;
/// The winds of each sort that may still be turned after a tile of weather is cleared.
const MORE_TURNS: u8 = 2;
/// The distance that an unreachable state counts as.
const FAR: i32 = 999;
/// What a generated wind's turn is worth beyond the steps that it saves. It is more than any way is
/// long and less than [`FAR`]. So turns that free a trapped state come before those that shorten a
/// way, and within each sort generated winds come before written ones.
const GENERATED_MERIT: i32 = 200;

/// The resumable search for the best turn.
pub(super) struct Scan {
    /// The winds that have been turned. They never turn again, or two towns could fight for ever.
    locked: [TileSet; 3],
    written: [TileSet; 3],
    /// Whether the scenario wrote any wind or weather.
    pub has_written: bool,
    /// How many generated winds have been turned, and how many written ones.
    turned: [u8; 2],
    /// Whether the goal is the way out of the map.
    is_leaving: bool,
    distances: DistanceTable,
    /// How many layers of `distances` are filled in.
    layers_tabulated: usize,
    /// The columns not yet scanned, which are the western ones.
    columns_left: usize,
    best: Turn,
    /// The tile whose weather most bars a state that is too far, and the steps that it costs.
    barrier: Option<(Spot, i32)>,
}

#[derive(Clone, Copy)]
struct Turn {
    spot: Spot,
    layer: Layer,
    direction: Direction,
    merit: i32,
}

impl Turn {
    const USELESS: Self =
        Self { spot: Spot::ORIGIN, layer: Layer::Low, direction: Direction::North, merit: 0 };
}

impl Scan {
    pub const fn new() -> Self {
        Self {
            locked: [TileSet::EMPTY; 3],
            written: [TileSet::EMPTY; 3],
            has_written: false,
            turned: [0; 2],
            is_leaving: false,
            distances: [[[0; MAP_WIDTH]; MAP_HEIGHT]; 3],
            layers_tabulated: 0,
            columns_left: 0,
            best: Turn::USELESS,
            barrier: None,
        }
    }

    /// Prepares for another map, of which the scenario wrote these tiles in each layer.
    pub fn reset(&mut self, written: &[TileSet; 3], sky: &Sky) {
        (self.locked, self.written, self.turned) = ([TileSet::EMPTY; 3], *written, [0; 2]);
        self.has_written = *written != [TileSet::EMPTY; 3] || !sky.is_clear();
    }

    pub fn start(&mut self, goal: Goal) {
        (self.layers_tabulated, self.columns_left, self.barrier) = (0, MAP_WIDTH, None);
        (self.best, self.is_leaving) = (Turn::USELESS, matches!(goal, Goal::EastEdge(_)));
    }

    /// Weighs every turn against a finished flood.
    ///
    /// The first of equal turns wins: the eastmost, then the northmost, then the lowest, and then
    /// clockwise from north.
    pub fn advance(&mut self, map: &Map, flood: &Flood, budget: &mut Budget) -> Status {
        // High is left alone on a map whose winds are all generated.
        let turnable = &Layer::ALL[..2 + usize::from(self.has_written)];
        while budget.remains() {
            if let Some(&layer) = turnable.get(self.layers_tabulated) {
                budget.spend(2 * price::MAP_PASS);
                flood.tabulate(layer, &mut self.distances);
                self.layers_tabulated += 1;
            } else if let Some(x) = self.columns_left.checked_sub(1) {
                budget.spend(price::COLUMN << u32::from(self.has_written));
                for spot in (0..MAP_HEIGHT).filter_map(|y| Spot::new(x, y)) {
                    let weather = map.sky.at(spot);
                    for &layer in turnable {
                        if let Some(rider) = rider(layer, weather) {
                            self.weigh(map, spot, layer, rider);
                        }
                        if !weather.allows(layer) {
                            self.weigh_clearing(map, spot, layer);
                        }
                    }
                }
                self.columns_left = x;
            } else {
                return Status::Done;
            }
        }
        Status::Working
    }

    /// Makes the best turn and locks it, or returns false if no turn that is left helps.
    pub fn turn_best(&mut self, map: &mut Map) -> bool {
        let Turn { spot, layer, direction, merit } = self.best;
        if merit > 0 {
            map.winds[layer as usize].set(spot, direction);
            self.locked[layer as usize].set(spot, true);
            self.turned[usize::from(self.written[layer as usize].contains(spot))] += 1;
        }
        merit > 0
    }

    /// Clears the weather that most bars the way, or returns false if none does.
    pub fn clear_barrier(&mut self, map: &mut Map) -> bool {
        let Some((spot, _)) = self.barrier else { return false };
        let mut tile = TileSet::EMPTY;
        tile.set(spot, true);
        map.sky.set(&tile, Weather::Clear);
        // Its winds may have been turned while they could not be ridden.
        self.locked.iter_mut().for_each(|locked| locked.set(spot, false));
        self.allow_more_turns();
        true
    }

    /// Lets a few more winds be turned, and tells whether the limit had been reached.
    pub fn allow_more_turns(&mut self) -> bool {
        let before = self.turned;
        self.turned = before.map(|count| count.min(MAX_TURNS - MORE_TURNS));
        before.contains(&MAX_TURNS)
    }

    /// Tries a clear sky at `spot`, where the weather bars `layer`, with its wind in any direction.
    fn weigh_clearing(&mut self, map: &Map, spot: Spot, layer: Layer) {
        let now = self.distance(spot, layer);
        // Low is reached by way of Mid, so Mid is what a thermal bars.
        if now <= WRITTEN_REACH.into() || layer == Layer::Low {
            return;
        }
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| (layer, way) != (Layer::High, Direction::West));
        for way in ways {
            let Some(next) = spot.step(way) else { continue };
            let needs_turn = map.wind(layer, spot) != Some(way);
            let saved = now - 1 - self.distance(next, layer) - i32::from(needs_turn);
            if saved > self.barrier.map_or(0, |(_, most)| most) {
                self.barrier = Some((spot, saved));
            }
        }
    }

    /// Tries one wind in each direction, for a balloon that comes to it in the layer `rider`.
    fn weigh(&mut self, map: &Map, spot: Spot, layer: Layer, rider: Layer) {
        let now = self.distance(spot, rider);
        // No turn can leave less than one ride and, for a town, the landing.
        let most_saved = now - 2 + i32::from(self.is_leaving);
        if most_saved + GENERATED_MERIT <= self.best.merit {
            return;
        }
        let is_written = self.written[layer as usize].contains(spot);
        let bonus = if is_written { 0 } else { GENERATED_MERIT };
        if most_saved + bonus <= self.best.merit
            || self.turned[usize::from(is_written)] == MAX_TURNS
            || !self.may_turn(map, layer, spot)
            || map.wind(rider, spot).is_none()
        {
            return;
        }
        for direction in Direction::ALL {
            let next = spot.step(direction);
            let after = match (next, layer, direction) {
                (_, Layer::High, Direction::West) => continue,
                (Some(next), ..) => self.distance(next, layer),
                (None, Layer::High, Direction::East) if self.is_leaving => 0,
                (None, ..) => continue,
            };
            let saved = now - 1 - after;
            let is_blocked =
                || layer == Layer::Low && next.is_some_and(|it| map.no_low.contains(it));
            if saved > 0 && saved + bonus > self.best.merit && !is_blocked() {
                self.best = Turn { spot, layer, direction, merit: saved + bonus };
            }
        }
    }

    fn may_turn(&self, map: &Map, layer: Layer, spot: Spot) -> bool {
        // Rivers must run the way they are drawn, and Low is never ridden from a town.
        let low_is_fixed = || {
            map.no_low.contains(spot) || map.waterway(spot).is_some() || map.town_at(spot).is_some()
        };
        !(self.locked[layer as usize].contains(spot) || layer == Layer::Low && low_is_fixed())
    }

    #[inline(always)]
    fn distance(&self, spot: Spot, layer: Layer) -> i32 {
        match self.distances[layer as usize][spot.y()][spot.x()] {
            UNREACHABLE => FAR,
            steps => steps.into(),
        }
    }
}

/// The layer from which the wind of `layer` is ridden in `weather`, if it ever is.
fn rider(layer: Layer, weather: Weather) -> Option<Layer> {
    // Weather that forces High still has a balloon at Low climb through Mid.
    if weather.allows(layer) { Some(layer) } else { (layer == Layer::Mid).then_some(Layer::Low) }
}
