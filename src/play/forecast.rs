//! Steps that have not been taken yet, worked out by the rules that will take them.

use worldgen::Layer;

use super::VoyageData;
use crate::voyage::{Position, Step};

/// How many steps ahead the wind can be seen, charted or not.
pub const STEPS_IN_SIGHT: usize = 3;

impl Position {
    pub(super) fn step(self, data: &VoyageData, setting: Layer) -> Step {
        data.voyage.foresee(data.world, self, setting)
    }

    /// The steps from here with the height control left at `setting`, until one lands or runs dry.
    pub(super) fn holding(self, data: &VoyageData, setting: Layer) -> impl Iterator<Item = Step> {
        let mut next = Some(self);
        core::iter::from_fn(move || {
            let step = next?.step(data, setting);
            next = Some(step.to).filter(|to| !to.landed && !to.is_dry());
            Some(step)
        })
    }
}

impl Step {
    /// Whether the player can know where this leads, if `earlier` steps come before it.
    pub(super) fn is_known(&self, earlier: usize, data: &VoyageData) -> bool {
        let (map, spot) = (self.from.place.map_index(data.world), self.from.place.aloft.spot);
        earlier < STEPS_IN_SIGHT
            || self.to.landed
            || data.voyage.chart.knows(map, self.to.place.aloft.layer, spot)
    }
}

/// The steps that the trail of `setting` shows: up to `most` known ones on this map, and a landing
/// that follows them.
pub fn trail(data: &VoyageData, setting: Layer, most: usize) -> impl Iterator<Item = Step> {
    let start = Position::of(data.voyage);
    let shows = move |(earlier, step): &(usize, Step)| {
        (*earlier < most || step.to.landed)
            && step.from.place.leg == start.place.leg
            && step.is_known(*earlier, data)
    };
    start.holding(data, setting).enumerate().take_while(shows).map(|(_, step)| step)
}
