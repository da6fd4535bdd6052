//! Low: down rivers, into towns, off the land and along coasts.
//!
//! The rules are tried in order on whole sets of tiles, and the first that matches a tile wins.

use super::nearest::Nearest;
use super::turn_from_obstacles;
use crate::{Budget, Status, price};
use rules::Direction::{East, North, South, West};
use rules::{Direction, Layer, Map, Spot, TileSet, WindField};

const DISTANCE_TIES: [Direction; 4] = [West, North, South, East];
const TOWN_TIES: [Direction; 4] = [West, South, East, North];
const COAST_TIES: [Direction; 4] = [North, East, South, West];

/// The resumable job that sets a map's Low wind and its [`Map::no_low`].
pub(crate) struct LowWinds {
    task: LowTask,
    /// Water that no waterway dug.
    sea: TileSet,
    /// The tiles that no rule has matched yet.
    unmatched: TileSet,
    nearest: Nearest,
}

#[derive(Clone, Copy)]
enum LowTask {
    Sorting,
    SeekingWater,
    SeekingLand,
}

impl LowWinds {
    pub const fn new() -> Self {
        Self {
            task: LowTask::Sorting,
            sea: TileSet::EMPTY,
            unmatched: TileSet::EMPTY,
            nearest: Nearest::new(),
        }
    }

    pub fn start(&mut self) {
        self.task = LowTask::Sorting;
    }

    pub fn advance(&mut self, map: &mut Map, budget: &mut Budget) -> Status {
        while budget.remains() {
            match self.task {
                LowTask::Sorting => {
                    budget.spend(price::MAP_PASS);
                    self.sort_tiles(map);
                    self.task = LowTask::SeekingWater;
                }
                _ if self.nearest.spread() => budget.spend(price::LEVEL),
                LowTask::SeekingWater => {
                    self.blow_into_towns(map);
                    self.blow_to_nearest(map);
                    let mut land = TileSet::FULL;
                    land -= &self.sea;
                    self.blow_along_coasts(map, &land);
                    self.nearest.start(&land, &self.sea);
                    self.task = LowTask::SeekingLand;
                    budget.spend(price::MAP_PASS);
                }
                LowTask::SeekingLand => {
                    self.blow_to_nearest(map);
                    low(map).claim(&TileSet::FULL, &mut self.unmatched, West);
                    turn_from_obstacles(map, Layer::Low, &TileSet::FULL);
                    budget.spend(price::MAP_PASS);
                    return Status::Done;
                }
            }
        }
        Status::Working
    }

    /// Finds the sea and the high ground, sends waterways downstream, and starts seeking water.
    fn sort_tiles(&mut self, map: &mut Map) {
        let mut water = TileSet::of(&map.tiles, |tile| tile.is_wet());
        map.no_low = TileSet::of(&map.tiles, |tile| tile.is_high_ground());
        let mut dug = TileSet::of(&map.flow, |flow| flow.is_some());
        dug &= &water;
        dug.spots().for_each(|spot| blow_downstream(map, spot));
        self.unmatched = TileSet::FULL;
        self.unmatched -= &dug;
        self.sea = water;
        self.sea -= &dug;

        let mut enclosed = TileSet::FULL;
        enclosed -= &map.town_tiles();
        let mut clear = TileSet::FULL;
        clear -= &map.no_low;
        for direction in Direction::ALL {
            enclosed -= &clear.facing(direction);
        }
        map.no_low |= &enclosed;
        water -= &enclosed;

        let mut low_land = TileSet::FULL;
        low_land -= &water;
        low_land -= &map.no_low;
        self.nearest.start(&water, &low_land);
    }

    fn blow_into_towns(&mut self, map: &mut Map) {
        let towns = map.town_tiles();
        for direction in TOWN_TIES {
            let mut beside = towns.facing(direction);
            beside -= &self.sea;
            low(map).claim(&beside, &mut self.unmatched, direction);
        }
    }

    fn blow_to_nearest(&mut self, map: &mut Map) {
        for direction in DISTANCE_TIES {
            low(map).claim(self.nearest.closer(direction), &mut self.unmatched, direction);
        }
    }

    /// From sea to sea with land on the right or, to round a headland, ahead and to the right.
    fn blow_along_coasts(&mut self, map: &mut Map, land: &TileSet) {
        for rounds_headland in [false, true] {
            for direction in COAST_TIES {
                let mut coast = land.facing(direction.right());
                if rounds_headland {
                    coast = coast.facing(direction);
                }
                coast &= &self.sea;
                coast &= &self.sea.facing(direction);
                low(map).claim(&coast, &mut self.unmatched, direction);
            }
        }
    }
}

fn blow_downstream(map: &mut Map, spot: Spot) {
    if let Some(downstream) = map.waterway(spot) {
        low(map).set(spot, downstream);
    }
}

fn low(map: &mut Map) -> &mut WindField {
    &mut map.winds[Layer::Low as usize]
}
