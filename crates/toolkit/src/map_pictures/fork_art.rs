//! What a picture shows of a round: where a map's east edge parts, and the map's terms in words.

use rules::{Front, FullWorld, MAP_WIDTH, Way};

use super::page::INK;
use super::tiles::TILE;
use crate::picture::{Colour, Picture};

const ORANGE: Colour = Colour(0xff_7a1a);

/// Marks the parting on the `picture` of map number `index`, if its two ways lead to different maps.
pub fn draw(picture: &mut Picture, world: &FullWorld, index: usize) {
    if matches!(world.next_legs(index as u8), [north, south] if north != south) {
        let (left, middle) = ((MAP_WIDTH - 2) * TILE, Way::PARTING * TILE);
        picture.fill(left - 1..MAP_WIDTH * TILE, middle - 3..middle + 3, INK);
        picture.fill(left..MAP_WIDTH * TILE, middle - 2..middle + 2, ORANGE);
    }
}

/// What map number `index` offers, and then what it asks. Both are empty outside a round.
pub fn terms(world: &FullWorld, index: usize) -> [String; 2] {
    let (perk, leg) = (world.maps[index].terms.perk, index as u8);
    let asked = world.front(leg).map(|Front { start, pace }| {
        format!("need {}, front {start}, pace {pace}", world.contract(leg))
    });
    [perk.map_or("", |perk| perk.name()).to_owned(), asked.unwrap_or_default()]
}
