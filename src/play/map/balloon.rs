//! The balloon, its shadow, and the ground that they are about to cover.

use euclid::default::Vector2D;
use gfx::{Canvas, Rect, centre_of};
use rules::Layer;

use super::compositor::{Compositor, slot};
use super::effects;
use super::pose::Pose;
use crate::play::pacing::animation::Animation;
use crate::play::pacing::state::FlightState;

/// Shows the balloon and its effects. It sways with the `clock`.
pub fn show(compositor: &mut Compositor, pose: Pose, state: &FlightState, clock: u32) {
    let sway = if pose.height == 0 { 1 } else { [1, 0, 1, 2][clock as usize / 12 % 4] };
    let body = pose.body(sway);
    compositor.show(slot::BALLOON, Some(body));
    compositor.show(slot::LETTER, pose.letter());
    compositor.show(slot::SHADOW, pose.shadow());
    compositor.show(slot::FLAME, effects::flame(state, body.at));
    compositor.show(slot::TUG, effects::tug(state, body.at));
    compositor.show(slot::EFFECT, effects::on_the_ground(state, pose.ground));
}

/// Takes the balloon and its effects off the map.
pub fn hide(compositor: &mut Compositor) {
    (slot::SHADOW..slot::COUNT).for_each(|slot| compositor.show(slot, None));
}

/// Draws the balloon straight on `canvas`, moved `by` so much.
pub fn draw(canvas: &mut Canvas, pose: Pose, by: Vector2D<i32>) {
    for sprite in [pose.shadow(), Some(pose.body(1)), pose.letter()].into_iter().flatten() {
        sprite.moved(by).draw(canvas);
    }
}

/// What the balloon may pass over in this animation.
pub fn path(state: &FlightState) -> Rect {
    let (from, to) = match state.animation {
        Animation::Gliding(ride) => (ride.from, ride.to),
        _ => (state.readout.place, state.readout.place),
    };
    let [from, to] = [from, to].map(|place| {
        let pose = Pose::aloft(centre_of(place.aloft.spot), Layer::High);
        pose.body(1).bounds().union(&Pose { height: 0, ..pose }.body(1).bounds())
    });
    from.union(&to)
}
