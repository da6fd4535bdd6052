//! Where the balloon will go if the height control stays as it is.

use worldgen::{Layer, Move, World};

use crate::voyage::Place;

/// The coming steps from `place`: where each starts and what it comes to. They end at a landing.
pub fn forecast(
    world: &World,
    place: Place,
    landed: bool,
    setting: Layer,
) -> impl Iterator<Item = (Place, Move)> {
    let first = (place, place.next_move(world, landed, setting));
    core::iter::successors(Some(first), move |&(from, step)| {
        let next = from.after(step);
        matches!(step, Move::Ride { .. }).then(|| (next, next.fly(world, setting)))
    })
}
