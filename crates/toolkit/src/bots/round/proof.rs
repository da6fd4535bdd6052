//! A second opinion on the generator's promise.

use rules::{Aloft, FullWorld, Layer, MAP_HEIGHT, Place, Spot, Voyage};

use super::Search;

/// For each row of each map that has a front, whether a balloon that comes in there, with a full
/// tank and nothing aboard, can meet the contract and then leave by either way.
pub fn entries(world: &FullWorld) -> impl Iterator<Item = bool> {
    (1..world.maps.len() as u8).flat_map(move |leg| {
        let mut search = Search::new(world, leg);
        (0..MAP_HEIGHT).filter_map(|row| Spot::new(0, row)).map(move |spot| {
            let mut voyage = Voyage::new();
            voyage.balloon.place = Place { leg, aloft: Aloft { spot, layer: Layer::High } };
            (voyage.balloon.is_landed, voyage.balloon.fuel) = (false, world.tank);
            search.can_win(&voyage)
        })
    })
}
