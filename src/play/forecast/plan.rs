//! The route that the player has laid out on the chart. At the relaxed pace it moves the lever.

use rules::{Balloon, Course, Layer, Order, Step};

use super::sight::is_known;
use crate::play::data::VoyageData;

/// The most steps in a plan: about as many as a whole map takes.
pub const MOST_STEPS: usize = 60;

/// Steps from where the balloon is to where its marker is.
pub type Plan = Course<MOST_STEPS>;

/// Why the marker can go no further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Uncharted,
    Dry,
    Caught,
    Home,
    TooLong,
}

/// The balloon as it will be at the end of `plan`.
pub fn marker(plan: &Plan, data: &VoyageData) -> Balloon {
    plan.steps().last().map_or(data.voyage.balloon, |step| step.to)
}

/// The marker's next step under an `order`, if it can take one.
pub fn next_step(plan: &Plan, data: &VoyageData, order: impl Into<Order>) -> Result<Step, Stop> {
    let step = marker(plan, data).step(data.world, order);
    match () {
        () if plan.steps().last().is_some_and(|last| last.is_caught) => Err(Stop::Caught),
        () if step.from.is_dry() => Err(Stop::Dry),
        () if step.from.is_home(data.world) => Err(Stop::Home),
        () if plan.is_full() => Err(Stop::TooLong),
        () if !is_known(&step, plan.steps().len(), data) => Err(Stop::Uncharted),
        () => Ok(step),
    }
}

/// The steps that fittings offer the marker. One that needs a setting keeps to its height.
pub fn tricks<'a>(plan: &Plan, data: &'a VoyageData) -> impl Iterator<Item = Step> + use<'a> {
    let marker = marker(plan, data);
    data.voyage.tricks(
        data.world,
        marker,
        if marker.is_landed { Layer::Mid } else { marker.place.aloft.layer },
    )
}

/// Winds the marker a step forwards, and tells whether it could go.
pub fn extend(plan: &mut Plan, data: &VoyageData) -> bool {
    next_step(plan, data, plan.order()).map(|step| plan.push(step)).is_ok()
}

/// Lays the same settings out again with another basket or fitting, as far as they still go.
pub fn fly_again(plan: &mut Plan, data: &VoyageData) {
    let (steps, next) = (plan.steps().len(), plan.setting());
    // Winding back keeps the settings.
    while plan.back() {}
    if (0..steps).all(|_| extend(plan, data)) {
        plan.set(next);
    }
}

/// Those of `steps` for which the lever, now at `lever`, will have to be moved.
pub fn turns(steps: &[Step], mut lever: Layer) -> impl Iterator<Item = &Step> {
    steps.iter().filter(move |step| {
        // A take-off ignores the setting, and leaves the lever at Mid.
        let wanted = if step.from.is_landed { Layer::Mid } else { step.setting };
        core::mem::replace(&mut lever, wanted) != wanted && step.needs_setting()
    })
}
