//! Turns a few winds, so that every town can be reached from everywhere on its map.
//!
//! The towns are flooded in rotation. One that some state cannot reach in time has a wind turned
//! for it and is flooded again, until all pass in a row. The turns are limited, and the safe
//! pattern stands behind them, so this always ends and always succeeds.
//!
//! When no turn helps, weather that bars the way is cleared a tile at a time. The safe pattern is
//! tried with the weather as it was written, and mended likewise, for as long as that helps.
//!
//! Generated High always leads out of the map. Where a scenario writes winds or weather, the way
//! out takes its turn in the rotation too.

mod scan;

use rules::{Layer, MAP_HEIGHT, MAX_MAPS, MAX_TOWNS, Map, Sky, TileSet, WindField};

use crate::flood::{Flood, Goal};
use crate::take_off::take_off;
use crate::{Budget, Status, price, winds};
use scan::Scan;

/// After repair, no state is more steps than this from landing at any town of its map.
const REPAIRED_REACH: u8 = 60;
/// On a map with written winds or weather, the bound on landing and on leaving by the east edge.
/// It is looser so that fewer of them are turned.
pub(crate) const WRITTEN_REACH: u8 = 75;
/// The bound on landing for a map that was given the safe pattern.
pub(crate) const SAFE_PATTERN_REACH: u8 = 86;
/// The most tiles of weather that are cleared before the safe pattern is tried.
const MAX_CLEARINGS: u8 = 24;

/// The resumable job that repairs one map.
pub(crate) struct Repair {
    task: RepairTask,
    /// The town being flooded, or one past the last for the way out.
    town: usize,
    /// How many have passed since a wind last changed.
    passed: usize,
    /// Low and the weather as they were made, to go back to with the safe pattern.
    original_low: WindField,
    original_sky: Sky,
    /// How many tiles of weather have been cleared under the map's own winds.
    clearings: u8,
    scan: Scan,
    /// Whether the map is just the safe pattern under a clear sky, which needs no check.
    is_safe: bool,
    /// How many winds have been turned.
    pub turns: u8,
    /// Whether the map's own winds were given up for the safe pattern.
    pub safe_pattern: bool,
}

/// The steps to land at one town. Par is planned from these, which repair finds anyway.
#[derive(Clone, Copy)]
pub(crate) struct Approaches {
    /// From the ground at each town of the same map.
    pub from_town: [u8; MAX_TOWNS],
    /// From the entrance on each row.
    pub from_west: [u8; MAP_HEIGHT],
}

/// The approaches to every town of every map.
pub(crate) type RingApproaches = [[Approaches; MAX_TOWNS]; MAX_MAPS];

#[derive(Clone, Copy)]
enum RepairTask {
    Starting,
    Flooding,
    Scanning,
}

impl Repair {
    pub const fn new() -> Self {
        Self {
            task: RepairTask::Starting,
            town: 0,
            passed: 0,
            original_low: WindField::NORTH,
            scan: Scan::new(),
            original_sky: Sky::CLEAR,
            clearings: 0,
            is_safe: false,
            turns: 0,
            safe_pattern: false,
        }
    }

    /// Prepares for `map`, of which the scenario wrote these tiles in each layer.
    pub fn start(&mut self, map: &mut Map, written: &[TileSet; 3]) {
        self.task = RepairTask::Starting;
        (self.town, self.passed, self.turns, self.safe_pattern) = (0, 0, 0, false);
        self.original_low = map.winds[Layer::Low as usize];
        (self.original_sky, self.clearings) = (map.sky.clone(), 0);
        self.scan.reset(written, &map.sky);
        // An export may have written the safe pattern.
        self.is_safe = self.scan.has_written && map.sky.is_clear() && winds::has_safe_pattern(map);
    }

    /// Repairs `map`, and fills in `approaches` for each of its towns.
    pub fn advance(
        &mut self,
        map: &mut Map,
        flood: &mut Flood,
        approaches: &mut [Approaches; MAX_TOWNS],
        budget: &mut Budget,
    ) -> Status {
        while self.passed < self.goals(map) {
            if !budget.remains() {
                return Status::Working;
            }
            self.task = match self.task {
                RepairTask::Starting => {
                    budget.spend(price::FLOOD);
                    flood.start(map, self.goal(map));
                    RepairTask::Flooding
                }
                RepairTask::Flooding => match flood.spread_fully(budget) {
                    Status::Working => RepairTask::Flooding,
                    Status::Done => self.judge(map, flood, approaches),
                },
                RepairTask::Scanning => match self.scan.advance(map, flood, budget) {
                    Status::Working => RepairTask::Scanning,
                    Status::Done => self.turn_a_wind(map),
                },
            };
        }
        Status::Done
    }

    /// How many goals take turns.
    fn goals(&self, map: &Map) -> usize {
        map.towns.len() + usize::from(self.scan.has_written)
    }

    fn goal(&self, map: &Map) -> Goal {
        if self.town < map.towns.len() { Goal::Town(self.town) } else { Goal::EastEdge([0; _]) }
    }

    fn judge(
        &mut self,
        map: &Map,
        flood: &Flood,
        approaches: &mut [Approaches; MAX_TOWNS],
    ) -> RepairTask {
        let reach = if self.scan.has_written { WRITTEN_REACH } else { REPAIRED_REACH };
        if self.is_safe || flood.covers(map, reach) {
            if let Goal::Town(town) = self.goal(map) {
                approaches[town].measure(map, flood);
            }
            self.passed += 1;
            self.town = (self.town + 1) % self.goals(map);
            RepairTask::Starting
        } else {
            self.passed = 0;
            self.scan.start(self.goal(map));
            RepairTask::Scanning
        }
    }

    fn turn_a_wind(&mut self, map: &mut Map) -> RepairTask {
        if self.scan.turn_best(map) {
            self.turns = self.turns.saturating_add(1);
        } else if self.clearings < MAX_CLEARINGS && self.scan.clear_barrier(map) {
            self.clearings += u8::from(!self.safe_pattern);
        } else if !(self.safe_pattern && self.scan.allow_more_turns()) {
            map.winds[Layer::Low as usize] = self.original_low;
            winds::blow_safe_pattern(map);
            self.is_safe = self.safe_pattern || self.original_sky.is_clear();
            (self.safe_pattern, self.clearings) = (true, 0);
            if self.is_safe {
                map.sky = Sky::CLEAR;
            } else {
                map.sky.clone_from(&self.original_sky);
                self.scan.reset(&[TileSet::EMPTY; 3], &map.sky);
            }
        }
        RepairTask::Starting
    }
}

impl Approaches {
    pub const UNMEASURED: Self = Self { from_town: [0; MAX_TOWNS], from_west: [0; MAP_HEIGHT] };

    fn measure(&mut self, map: &Map, flood: &Flood) {
        for (town, steps) in self.from_town[..map.towns.len()].iter_mut().enumerate() {
            *steps = flood.distance(take_off(map, town).0).saturating_add(1);
        }
        self.from_west = flood.distances_from_west();
    }
}
