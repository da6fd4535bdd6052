//! Finds the tiles on which a packet can be made to come down.

use rules::{Aloft, Conditions, Layer, MAP_HEIGHT, Map, Move, Spot, TileSet};

use crate::take_off::take_off;
use crate::{Budget, Status, price};

/// The tiles of `map` on which an outpost can be hit: a balloon from one of its towns, or from its
/// west edge, can let go a packet that comes down there.
pub fn targets(map: &Map) -> TileSet {
    let mut search = TargetSearch::of(map);
    while search.advance(map, &mut Budget::unlimited()) == Status::Working {}
    search.targets
}

/// The resumable search of every place that a balloon can reach.
pub(super) struct TargetSearch {
    /// For each layer, the places that have been reached, and those not yet flown on from.
    reached: [TileSet; 3],
    waiting: [TileSet; 3],
    pub targets: TileSet,
}

impl TargetSearch {
    pub const NONE: Self = Self {
        reached: [TileSet::EMPTY; _],
        waiting: [TileSet::EMPTY; _],
        targets: TileSet::EMPTY,
    };

    pub fn of(map: &Map) -> Self {
        let mut search = Self::NONE;
        (0..map.towns.len()).for_each(|town| search.reach(take_off(map, town).0));
        for spot in (0..MAP_HEIGHT).filter_map(|y| Spot::new(0, y)) {
            search.reach(Aloft { spot, layer: Layer::High });
        }
        search
    }

    pub fn advance(&mut self, map: &Map, budget: &mut Budget) -> Status {
        while let Some(from) = self.next_waiting() {
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(price::REACHED_STATE);
            self.waiting[from.layer as usize].set(from.spot, false);
            if from.layer != Layer::Low {
                budget.spend(price::SITE);
                self.targets.set(map.touchdown(from), true);
            }
            for setting in Layer::ALL {
                if let Move::Ride { to, crosses: false, .. } =
                    map.fly_with(Conditions::OPEN, from, setting)
                {
                    self.reach(to);
                }
            }
        }
        self.targets -= &map.town_tiles();
        Status::Done
    }

    fn next_waiting(&self) -> Option<Aloft> {
        let first =
            |layer| Some(Aloft { spot: self.waiting[layer as usize].spots().next()?, layer });
        Layer::ALL.into_iter().find_map(first)
    }

    fn reach(&mut self, Aloft { spot, layer }: Aloft) {
        if !self.reached[layer as usize].contains(spot) {
            self.reached[layer as usize].set(spot, true);
            self.waiting[layer as usize].set(spot, true);
        }
    }
}
