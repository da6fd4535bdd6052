//! The shapes that a map's land makes.

use std::collections::HashSet;

use worldgen::{Direction, Map, Spot};

/// Each piece of land that water parts from the rest.
pub fn islands(map: &Map) -> Vec<Vec<Spot>> {
    let mut unseen: HashSet<Spot> = Spot::all().filter(|&spot| is_land(map, spot)).collect();
    let mut islands = Vec::new();
    for start in Spot::all() {
        let (mut island, mut to_visit) = (Vec::new(), vec![start]);
        while let Some(spot) = to_visit.pop() {
            if unseen.remove(&spot) {
                island.push(spot);
                to_visit.extend(Direction::ALL.into_iter().filter_map(|way| spot.step(way)));
            }
        }
        islands.extend((!island.is_empty()).then_some(island));
    }
    islands
}

/// How many tiles of the rectangle round all the land are sea, of every hundred along its sides.
///
/// A rectangle of land scores only its rivers' mouths. A side that lies on the map's edge is no
/// coast, and a map with none has no score.
pub fn raggedness(map: &Map) -> Option<usize> {
    let land: Vec<Spot> = Spot::all().filter(|&spot| is_land(map, spot)).collect();
    let bounds = |along: fn(Spot) -> usize| {
        let places = land.iter().copied().map(along);
        places.clone().min().unwrap()..=places.max().unwrap()
    };
    let (columns, rows) = (bounds(Spot::x), bounds(Spot::y));
    let is_inside = |spot: &Spot| columns.contains(&spot.x()) && rows.contains(&spot.y());
    let is_on_a_side = |spot: &Spot| {
        Direction::ALL.into_iter().filter_map(|way| spot.step(way)).any(|next| !is_inside(&next))
    };
    let sides: Vec<Spot> = Spot::all().filter(is_inside).filter(is_on_a_side).collect();
    let sea = sides.iter().filter(|&&spot| !is_land(map, spot)).count();
    (100 * sea).checked_div(sides.len())
}

fn is_land(map: &Map, spot: Spot) -> bool {
    !map.tile(spot).is_wet()
}
