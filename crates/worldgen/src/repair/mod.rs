//! Turns a few winds, so that every town can be reached from everywhere on its map.
//!
//! The towns are flooded in rotation. One that some state cannot reach in time has a wind turned
//! for it and is flooded again, until all pass in a row. The turns are limited, and the safe
//! pattern stands behind them, so this always ends and always succeeds.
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

/// The resumable job that repairs one map.
pub(crate) struct Repair {
    task: RepairTask,
    /// The town being flooded, or one past the last for the way out.
    town: usize,
    /// How many have passed since a wind last changed.
    passed: usize,
    /// Low as it was made, to go back to with the safe pattern.
    original_low: WindField,
    scan: Scan,
    /// Whether the scenario wrote the safe pattern itself, as an export may.
    is_written_safe: bool,
    /// How many winds have been turned.
    pub turns: u8,
    /// Whether turning winds was given up for the safe pattern.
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
            is_written_safe: false,
            turns: 0,
            safe_pattern: false,
        }
    }

    /// Prepares for `map`, of which the scenario wrote these tiles in each layer.
    pub fn start(&mut self, map: &mut Map, written: &[TileSet; 3]) {
        self.task = RepairTask::Starting;
        (self.town, self.passed, self.turns, self.safe_pattern) = (0, 0, 0, false);
        self.original_low = map.winds[Layer::Low as usize];
        self.scan.reset(written, &map.sky);
        self.is_written_safe =
            self.scan.has_written && map.sky.is_clear() && winds::has_safe_pattern(map);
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
        if self.safe_pattern || self.is_written_safe || flood.covers(map, reach) {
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
            self.turns += 1;
        } else {
            map.winds[Layer::Low as usize] = self.original_low;
            winds::blow_safe_pattern(map);
            (map.sky, self.safe_pattern) = (Sky::CLEAR, true);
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
