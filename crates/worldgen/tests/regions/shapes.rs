//! The shapes that a map's land makes.

use std::collections::HashSet;

use rules::{Direction, Map, Spot};

/// The most tiles that are too few to have a coast.
const POND: usize = 8;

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

/// How far the land, or else the water, is from a rectangle, whichever is nearer to one.
///
/// A map with no coast to speak of has no score.
pub fn raggedness(map: &Map) -> Option<usize> {
    let (land, water): (Vec<_>, Vec<_>) = Spot::all().partition(|&spot| is_land(map, spot));
    [land, water].iter().filter(|it| it.len() > POND).filter_map(|it| unfilled_sides(it)).min()
}

/// The percentage of the sides of the rectangle round `shape` that it leaves empty.
///
/// A side that lies on the map's edge is no coast, so it does not count.
fn unfilled_sides(shape: &[Spot]) -> Option<usize> {
    let bounds = |along: fn(Spot) -> usize| {
        let places = shape.iter().copied().map(along);
        places.clone().min().unwrap()..=places.max().unwrap()
    };
    let (columns, rows) = (bounds(Spot::x), bounds(Spot::y));
    let is_inside = |spot: &Spot| columns.contains(&spot.x()) && rows.contains(&spot.y());
    let is_on_a_side = |spot: &Spot| {
        Direction::ALL.into_iter().filter_map(|way| spot.step(way)).any(|next| !is_inside(&next))
    };
    let sides: Vec<Spot> = Spot::all().filter(is_inside).filter(is_on_a_side).collect();
    let unfilled = sides.iter().filter(|spot| !shape.contains(spot)).count();
    (100 * unfilled).checked_div(sides.len())
}

fn is_land(map: &Map, spot: Spot) -> bool {
    !map.tile(spot).is_wet()
}
