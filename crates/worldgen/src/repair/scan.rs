//! Finds the one wind whose turning most shortens the way from its own state to a town.

use crate::flood::{DistanceTable, Flood, UNREACHABLE};
use crate::{Budget, Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, Status, TileSet, price};

/// The layers that repair may change, in order of preference.
const TURNABLE: [Layer; 2] = [Layer::Low, Layer::Mid];
/// The distance that an unreachable state counts as.
const FAR: i32 = 999;

/// The resumable search for the best turn.
pub(super) struct Scan {
    /// The winds that have been turned. They never turn again, or two towns could fight for ever.
    locked: [TileSet; 2],
    distances: DistanceTable,
    /// How many layers of `distances` are filled in.
    layers_tabulated: usize,
    /// The columns not yet scanned, which are the western ones.
    columns_left: usize,
    best: Turn,
}

#[derive(Clone, Copy)]
struct Turn {
    spot: Spot,
    layer: Layer,
    direction: Direction,
    steps_saved: i32,
}

impl Turn {
    const USELESS: Self =
        Self { spot: Spot::ORIGIN, layer: Layer::Low, direction: Direction::North, steps_saved: 0 };
}

impl Scan {
    pub const fn new() -> Self {
        Self {
            locked: [TileSet::EMPTY; 2],
            distances: [[[0; MAP_WIDTH]; MAP_HEIGHT]; 2],
            layers_tabulated: 0,
            columns_left: 0,
            best: Turn::USELESS,
        }
    }

    pub fn unlock_all(&mut self) {
        self.locked = [TileSet::EMPTY; 2];
    }

    pub fn start(&mut self) {
        (self.layers_tabulated, self.columns_left) = (0, MAP_WIDTH);
        self.best = Turn::USELESS;
    }

    /// Weighs every turn against a finished flood.
    ///
    /// The first of equal turns wins: the eastmost, then the northmost, then Low, and then
    /// clockwise from north.
    pub fn advance(&mut self, map: &Map, flood: &Flood, budget: &mut Budget) -> Status {
        while budget.remains() {
            if let Some(&layer) = TURNABLE.get(self.layers_tabulated) {
                budget.spend(2 * price::MAP_PASS);
                flood.tabulate(layer, &mut self.distances);
                self.layers_tabulated += 1;
            } else if let Some(x) = self.columns_left.checked_sub(1) {
                budget.spend(price::COLUMN);
                for spot in (0..MAP_HEIGHT).filter_map(|y| Spot::new(x, y)) {
                    TURNABLE.into_iter().for_each(|layer| self.weigh(map, spot, layer));
                }
                self.columns_left = x;
            } else {
                return Status::Done;
            }
        }
        Status::Working
    }

    /// Makes the best turn and locks it, or returns false if no turn helps.
    pub fn turn_best(&mut self, map: &mut Map) -> bool {
        let Turn { spot, layer, direction, steps_saved } = self.best;
        if steps_saved > 0 {
            map.winds[layer as usize].set(spot, direction);
            self.locked[layer as usize].set(spot, true);
        }
        steps_saved > 0
    }

    /// Tries one wind in each direction.
    fn weigh(&mut self, map: &Map, spot: Spot, layer: Layer) {
        let now = self.distance(spot, layer);
        // No turn can leave fewer than two steps: one ride and the landing.
        if now - 2 <= self.best.steps_saved || !self.may_turn(map, layer, spot) {
            return;
        }
        for direction in Direction::ALL {
            let Some(next) = spot.step(direction) else {
                continue;
            };
            let steps_saved = now - 1 - self.distance(next, layer);
            let is_blocked = || layer == Layer::Low && map.no_low.contains(next);
            if steps_saved > self.best.steps_saved && !is_blocked() {
                self.best = Turn { spot, layer, direction, steps_saved };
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
