//! How much of what lies ahead the player is shown.

use rules::{Order, Step};

use crate::play::data::VoyageData;

/// How many steps ahead the wind can be seen, charted or not.
pub const STEPS_IN_SIGHT: usize = 3;

/// Whether the player can know where `step` leads, if so many `earlier` steps come before it.
pub fn is_known(step: &Step, earlier: usize, data: &VoyageData) -> bool {
    let (map, spot) = (step.from.place.map_index(data.world), step.from.place.aloft.spot);
    earlier < STEPS_IN_SIGHT
        || step.to.is_landed
        || step.trick.is_some()
        || data.voyage.chart.knows(map, step.to.place.aloft.layer, spot)
}

/// The steps that the trail of an `order` shows: up to `most` known ones on this map, and a landing
/// that follows them.
pub fn trail(
    data: &VoyageData,
    order: impl Into<Order>,
    most: usize,
) -> impl Iterator<Item = Step> {
    let balloon = data.voyage.balloon;
    let shows = move |(earlier, step): &(usize, Step)| {
        (*earlier < most || step.to.is_landed)
            && step.from.place.leg == balloon.place.leg
            && is_known(step, *earlier, data)
    };
    balloon.holding(data.world, order).enumerate().take_while(shows).map(|(_, step)| step)
}
