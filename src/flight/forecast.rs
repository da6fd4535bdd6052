//! Where the balloon will go if the height control stays as it is.

use worldgen::{Layer, Move};

use super::VoyageData;
use crate::voyage::Place;

/// The coming steps from `place`: where each starts and what it comes to. They end at a landing.
pub fn forecast(
    data: &VoyageData,
    place: Place,
    landed: bool,
    setting: Layer,
) -> impl Iterator<Item = (Place, Move)> {
    let from =
        move |place, landed| (place, data.voyage.move_from(data.world, place, landed, setting));
    core::iter::successors(Some(from(place, landed)), move |&(place, step)| {
        matches!(step, Move::Ride { .. }).then(|| from(place.after(step), false))
    })
}
