//! How many steps each state is from a goal, found backwards for thirty tiles at a time.
//!
//! A state is a tile and a layer. Level `n` of a flood holds every state within `n` steps of the
//! goal, and follows from level `n − 1` by a few shifts and masks on each word of a [`TileSet`].
//! This restates [`Map::fly`] for sets; the tests compare it with a plain search built on that.

use crate::tile_set::{HALF, WORDS, locate, spots_in_word};
use crate::{Aloft, Budget, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Move, Spot, Status, TileSet};

/// Levels kept, so that a distance fits in a byte. A state any further counts as unreachable.
const LEVELS: usize = u8::MAX as usize;
/// What a [`DistanceTable`] holds for an unreachable state.
pub(crate) const UNREACHABLE: u8 = u8::MAX;

/// The price of [`Flood::start`].
pub(crate) const START_PRICE: u32 = 80;
const LEVEL_PRICE: u32 = 62;

/// The distances of the Low and of the Mid states, each by row and then by column.
pub(crate) type DistanceTable = [[[u8; MAP_WIDTH]; MAP_HEIGHT]; 2];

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
    /// The distance that level 0 stands for. No state is closer than the best row's further steps.
    head_start: u8,
    /// The number of the latest level.
    depth: usize,
    /// For each word of the map, the winds that can be ridden there.
    winds: [[Compass; 3]; WORDS],
    levels: [Level; LEVELS],
}

/// The states within some distance of the goal, by words of a [`TileSet`].
type Level = [States; WORDS];

/// One word's states.
///
/// Mid is not stored. It can make exactly the moves that Low or High can, so it is their union.
#[derive(Clone, Copy)]
struct States {
    low: u32,
    high: u32,
}

/// The tiles of one word on which one layer blows each way.
#[derive(Clone, Copy)]
struct Compass {
    north: u32,
    east: u32,
    south: u32,
    west: u32,
}

impl Flood {
    pub const fn new() -> Self {
        Self {
            goal: Goal::Town(0),
            head_start: 0,
            depth: 0,
            winds: [[Compass::new(0, 0, 0); 3]; WORDS],
            levels: [[States::NONE; WORDS]; LEVELS],
        }
    }

    /// Starts afresh on `map`, whose winds are copied.
    pub fn start(&mut self, map: &Map, goal: Goal) {
        // Choosing Low over a town lands, and over high ground flies Mid.
        let mut rides_low = TileSet::FULL;
        rides_low -= &map.no_low;
        rides_low -= &map.town_tiles();
        for (layer, field) in map.winds.iter().enumerate() {
            let rides = if layer == Layer::Low as usize {
                &rides_low
            } else {
                &TileSet::FULL
            };
            for (word, winds) in self.winds.iter_mut().enumerate() {
                winds[layer] = Compass::new(
                    field.sideways.0[word],
                    field.reversed.0[word],
                    rides.0[word],
                );
            }
        }
        self.goal = goal;
        (self.head_start, self.depth) = match goal {
            Goal::Town(town) => {
                let (word, bit) = locate(map.towns[town].spot);
                self.levels[1] = [States::NONE; WORDS];
                self.levels[1][word].low = bit;
                (0, 1)
            }
            Goal::EastEdge(further) => (further.into_iter().min().unwrap_or(0), 0),
        };
    }

    /// Spreads until every state that can reach a town has been found.
    pub fn spread_fully(&mut self, budget: &mut Budget) -> Status {
        while budget.remains() {
            budget.spend(LEVEL_PRICE);
            if !self.spread() {
                return Status::Done;
            }
        }
        Status::Working
    }

    /// Spreads until `state` has been found, or cannot be.
    pub fn spread_to(&mut self, state: Aloft, budget: &mut Budget) -> Status {
        while !contains(&self.levels[self.depth], state) && self.depth < LEVELS - 1 {
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(LEVEL_PRICE);
            self.spread();
        }
        Status::Done
    }

    /// The fewest steps from `state` to the goal, or [`UNREACHABLE`] if it has not been found.
    pub fn distance(&self, state: Aloft) -> u8 {
        let level = self.levels[..=self.depth].partition_point(|level| !contains(level, state));
        if level > self.depth {
            UNREACHABLE
        } else {
            self.head_start.saturating_add(level as u8)
        }
    }

    /// Whether the goal is at most `steps` away once `step` has been made.
    pub fn is_within(&self, step: Move, steps: u8) -> bool {
        match (step, &self.goal) {
            (Move::Land(town), Goal::Town(goal)) => town == *goal,
            (Move::Ride { to, crosses, .. }, _) if !crosses => contains(self.level(steps), to),
            (Move::Ride { to, .. }, Goal::EastEdge(further)) => further[to.spot.y()] <= steps,
            _ => false,
        }
    }

    /// Whether every state that a balloon can be in on `map` is within `steps` of the goal.
    pub fn covers(&self, map: &Map, steps: u8) -> bool {
        let words = self.level(steps).iter().zip(map.no_low.words());
        words
            .zip(TileSet::FULL.words())
            .all(|((states, no_low), all)| (states.low | no_low) & states.high == *all)
    }

    /// Writes the distance of every state in `layer` into `table`, and returns the price.
    pub fn tabulate(&self, layer: Layer, table: &mut DistanceTable) -> u32 {
        let table = &mut table[layer as usize];
        table.as_flattened_mut().fill(UNREACHABLE);
        for word in 0..WORDS {
            let mut found = 0;
            for (distance, level) in self.levels[..=self.depth].iter().enumerate() {
                let tiles = level[word].of(layer);
                if tiles != found {
                    for spot in spots_in_word(word, tiles & !found) {
                        table[spot.y()][spot.x()] = distance as u8;
                    }
                    found = tiles;
                }
            }
        }
        700 + 12 * self.depth as u32
    }

    fn level(&self, steps: u8) -> &Level {
        &self.levels[usize::from(steps.saturating_sub(self.head_start)).min(self.depth)]
    }

    /// Adds a level, and tells whether it found anything new.
    fn spread(&mut self) -> bool {
        let exits = self.open_exits();
        let Some([before, after]) = self.levels[self.depth..].first_chunk_mut() else {
            return false;
        };
        // The two halves of the map meet between the last word and the first, and the next map
        // lies beyond the last word's eastern half.
        let mut west = States {
            low: before[WORDS - 1].low << HALF,
            high: before[WORDS - 1].high << HALF,
        };
        let beyond = States {
            low: before[0].low >> HALF,
            high: before[0].high >> HALF | exits << HALF,
        };
        let mut here = before[0];
        let mut news = 0;
        for (word, [low, mid, high]) in self.winds.iter().enumerate() {
            let east = *before.get(word + 1).unwrap_or(&beyond);
            let by_low = low.carries_into(west.low, here.low, east.low);
            let by_mid = mid.carries_into(west.mid(), here.mid(), east.mid());
            let by_high = high.carries_into(west.high, here.high, east.high);
            let now = States {
                low: here.low | by_low | by_mid,
                high: here.high | by_mid | by_high,
            };
            news |= (now.low ^ here.low) | (now.high ^ here.high);
            after[word] = now;
            (west, here) = (here, east);
        }
        self.depth += 1;
        news != 0
    }

    /// A bit for each row whose further steps are within the latest level's distance.
    fn open_exits(&self) -> u32 {
        let Goal::EastEdge(further) = &self.goal else {
            return 0;
        };
        let distance = usize::from(self.head_start) + self.depth;
        further.iter().rev().fold(0, |rows, &steps| {
            rows << 1 | u32::from(usize::from(steps) <= distance)
        })
    }
}

impl States {
    const NONE: Self = Self { low: 0, high: 0 };

    const fn mid(self) -> u32 {
        self.low | self.high
    }

    const fn of(self, layer: Layer) -> u32 {
        match layer {
            Layer::Low => self.low,
            Layer::Mid => self.mid(),
            Layer::High => self.high,
        }
    }
}

impl Compass {
    /// Splits one word of a wind field into its directions, on the tiles of `rides` alone.
    const fn new(sideways: u32, reversed: u32, rides: u32) -> Self {
        Self {
            north: rides & !sideways & !reversed,
            east: rides & sideways & !reversed,
            south: rides & !sideways & reversed,
            west: rides & sideways & reversed,
        }
    }

    /// The tiles whose wind blows into a set, given that set's word here and on either side.
    const fn carries_into(&self, west: u32, here: u32, east: u32) -> u32 {
        self.north & here << 1 | self.south & here >> 1 | self.east & east | self.west & west
    }
}

fn contains(level: &Level, state: Aloft) -> bool {
    let (word, bit) = locate(state.spot);
    level[word].of(state.layer) & bit != 0
}

/// The state in which a balloon enters a map on row `y`.
pub(crate) fn entrance(y: usize) -> Aloft {
    Aloft {
        spot: Spot::new(0, y).unwrap_or(Spot::ORIGIN),
        layer: Layer::High,
    }
}
