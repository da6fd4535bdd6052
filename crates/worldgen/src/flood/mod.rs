//! How many steps each state is from a goal, found by flooding backwards from it.
//!
//! A state is a tile and a layer. Level `n` of a flood holds every state within `n` steps of the
//! goal. All levels are kept, so a state's distance is the first level that has it.

mod level;

use rules::{Aloft, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, TileSet};

use crate::{Budget, Status, price};
use level::{Level, Probe, States, Winds};

const WORDS: usize = TileSet::WORDS;
const HALF: usize = TileSet::HALF;
const USED_BITS: u32 = TileSet::USED_BITS;

/// Levels kept. A state any further counts as unreachable. Par needs fewer: no town is more than
/// 86 steps away, and no east edge more than 75.
const ALL_LEVELS: usize = 168;
/// The levels of a flood from a town. Repair's choices, and so released worlds, depend on it.
pub(crate) const LEVELS: usize = 128;
/// The distance of a state that no level has.
pub(crate) const UNREACHABLE: u8 = u8::MAX;
/// A bit for every row of the map.
const ALL_ROWS: u32 = (1 << MAP_HEIGHT) - 1;

/// The distances of each layer's states, by row and then by column.
pub(crate) type DistanceTable = [[[u8; MAP_WIDTH]; MAP_HEIGHT]; 3];

/// Where a flight is going.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// To land at the town with this number, and at no other on the way.
    Town(usize),
    /// To leave by the east edge, after which each row has so many steps still to fly.
    EastEdge([u8; MAP_HEIGHT]),
}

/// The resumable search. Repair and par share one, since it is large.
pub(crate) struct Flood {
    goal: Goal,
    /// A bit for each row whose steps beyond the east edge the flood has counted off.
    exits: u32,
    /// The number of the latest level.
    depth: usize,
    winds: Winds,
    levels: [Level; ALL_LEVELS],
}

impl Flood {
    pub const fn new() -> Self {
        Self {
            goal: Goal::Town(0),
            exits: 0,
            depth: 0,
            winds: Winds::NONE,
            levels: [Level::EMPTY; _],
        }
    }

    /// Starts afresh on `map`, whose winds and weather are copied.
    pub fn start(&mut self, map: &Map, goal: Goal) {
        self.winds.copy_from(map);
        (self.goal, self.exits, self.depth) = (goal, 0, 0);
        if let Goal::Town(town) = goal {
            // This closes any exits that the last flood left on the empty level.
            self.levels[0].join_up(0);
            self.levels[1].set_to_landing(map.towns[town].spot);
            self.depth = 1;
        }
    }

    /// Keeps a flood that has just started from riding `layer` from `tiles`.
    pub fn bar(&mut self, layer: Layer, tiles: &TileSet) {
        self.winds.bar(layer, tiles);
    }

    /// Spreads until every state that can reach the goal has been found.
    pub fn spread_fully(&mut self, budget: &mut Budget) -> Status {
        while budget.remains() {
            if !self.spread(budget) || self.latest().words() == self.levels[self.depth - 1].words()
            {
                return Status::Done;
            }
        }
        Status::Working
    }

    /// Spreads until `state` has been found, or cannot be.
    pub fn spread_to(&mut self, state: Aloft, budget: &mut Budget) -> Status {
        let probe = Probe::new(state, &self.winds);
        while !probe.is_in(self.latest()) {
            if !budget.remains() {
                return Status::Working;
            }
            if !self.spread(budget) {
                break;
            }
        }
        Status::Done
    }

    /// The fewest steps from `state` to the goal, or [`UNREACHABLE`] if it has not been found.
    pub fn distance(&self, state: Aloft) -> u8 {
        let probe = Probe::new(state, &self.winds);
        let level = self.levels[..=self.depth].partition_point(|level| !probe.is_in(level));
        if level > self.depth { UNREACHABLE } else { level as u8 }
    }

    /// The distance from the entrance on each row, which is High on the west edge.
    pub fn distances_from_west(&self) -> [u8; MAP_HEIGHT] {
        let mut rows = [UNREACHABLE; MAP_HEIGHT];
        let west_edge = |states: States| states.of(Layer::High, 0) & ALL_ROWS;
        self.visit_as_found(0, west_edge, |spot, distance| rows[spot.y()] = distance);
        rows
    }

    /// Writes the distance of every state in `layer` into `table`.
    pub fn tabulate(&self, layer: Layer, table: &mut DistanceTable) {
        let table = &mut table[layer as usize];
        table.as_flattened_mut().fill(UNREACHABLE);
        for word in 0..WORDS {
            let note = |spot: Spot, distance| table[spot.y()][spot.x()] = distance;
            let thermals = self.winds.thermals(word);
            self.visit_as_found(word, |states| states.of(layer, thermals), note);
        }
    }

    /// For each layer, whether riding it or landing `from` a state leaves the goal at most `steps`
    /// away. The caller leaves out a layer that is two from its own.
    ///
    /// That state must have been found at one step more.
    pub fn good_layers(&self, from: Aloft, steps: u8) -> [bool; 3] {
        let (word, bit) = TileSet::locate(from.spot);
        let [low, mut mid, high] = self.winds.rides_into(self.level(steps), word);
        if from.layer != Layer::Low {
            mid &= !self.winds.thermals(word);
        }
        // Only the landing is one step from a town.
        let lands = steps == 0 && matches!(self.goal, Goal::Town(_));
        [low & bit != 0 || lands, mid & bit != 0, high & bit != 0]
    }

    /// The setting that starts a shortest way from a state that is so many `steps` from the goal,
    /// unless it has no way. It keeps to its height if it can, and else goes lower.
    pub fn setting_from(&self, at: Aloft, steps: u8) -> Option<Layer> {
        let is_good = self.good_layers(at, steps.checked_sub(1).filter(|_| steps != UNREACHABLE)?);
        [at.layer, at.layer.down(), at.layer.up()]
            .into_iter()
            .find(|&layer| is_good[layer as usize])
    }

    /// Whether every state that a balloon can be in on `map` is within `steps` of the goal.
    pub fn covers(&self, map: &Map, steps: u8) -> bool {
        let mut words = self.level(steps).words().iter().zip(map.no_low.0);
        words.all(|(states, no_low)| {
            (states.of(Layer::Low, 0) | no_low) & states.of(Layer::High, 0) == USED_BITS
        })
    }

    /// Adds a level, unless there is no room for one.
    fn spread(&mut self, budget: &mut Budget) -> bool {
        budget.spend(price::LEVEL);
        if let Goal::EastEdge(further) = &self.goal
            && self.exits != ALL_ROWS
        {
            let is_open = |&steps: &u8| u32::from(usize::from(steps) <= self.depth);
            self.exits = further.iter().rfold(0, |rows, row| rows << 1 | is_open(row));
        }
        let levels = if matches!(self.goal, Goal::Town(_)) { LEVELS } else { ALL_LEVELS };
        let Some([nearer, next]) = self.levels[self.depth..levels].first_chunk_mut() else {
            return false;
        };
        nearer.join_up(self.exits);
        next.set_to_step_before(nearer, &self.winds);
        self.depth += 1;
        true
    }

    /// Calls `visit` with each of the `tiles` of one word, and the first level that has it.
    fn visit_as_found(
        &self,
        word: usize,
        tiles: impl Fn(States) -> u32,
        mut visit: impl FnMut(Spot, u8),
    ) {
        let mut found = 0;
        for (distance, level) in self.levels[..=self.depth].iter().enumerate() {
            let tiles = tiles(level.words()[word]);
            if tiles != found {
                TileSet::spots_in_word(word, tiles & !found)
                    .for_each(|spot| visit(spot, distance as u8));
                found = tiles;
            }
        }
    }

    fn latest(&self) -> &Level {
        &self.levels[self.depth]
    }

    fn level(&self, steps: u8) -> &Level {
        &self.levels[usize::from(steps).min(self.depth)]
    }
}
