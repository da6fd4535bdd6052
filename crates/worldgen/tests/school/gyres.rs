//! Tells a map's gyres apart by its Mid wind alone.

use rules::{Layer, Map, Spot};

/// Twice the centre of the ring that Mid carries `spot` round. The rings of one gyre share it.
pub fn gyre_of(map: &Map, mut spot: Spot) -> (usize, usize) {
    let mut path = Vec::new();
    let ring = loop {
        if let Some(start) = path.iter().position(|&passed| passed == spot) {
            break &path[start..];
        }
        path.push(spot);
        spot = spot.step(map.winds[Layer::Mid as usize].at(spot)).expect("Mid keeps to the map");
    };
    let twice_middle = |along: fn(Spot) -> usize| {
        let places = || ring.iter().copied().map(along);
        places().min().unwrap() + places().max().unwrap()
    };
    (twice_middle(Spot::x), twice_middle(Spot::y))
}
