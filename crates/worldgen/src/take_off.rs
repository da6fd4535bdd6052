//! The first step of every leg that the generator measures.

use rules::{Aloft, Conditions, Layer, Map, Move};

/// Where a light balloon is one step after leaving town number `town`, and the fuel that it burnt.
pub(crate) fn take_off(map: &Map, town: usize) -> (Aloft, u16) {
    let ground = Aloft::on_the_ground(map.towns[town].spot);
    match map.fly_with(Conditions::CLOSED, ground, Layer::Mid) {
        Move::Ride { to, fuel, .. } => (to, fuel.into()),
        Move::Land(_) => (ground, 0),
    }
}
