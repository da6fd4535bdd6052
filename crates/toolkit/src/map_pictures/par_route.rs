//! Par's way across a map, as a line whose colour is the height that it flies at.

use rules::{Direction, FullWorld, Layer, Spot, Step};

use super::page::INK;
use super::tiles::TILE;
use crate::picture::{Colour, Picture};

/// From Low to High, and so from dark to light.
const COLOURS: [Colour; 3] = [Colour(0x1f_a0e0), Colour(0xff_6fb5), Colour(0xff_e45c)];
/// Each height keeps its own lane, so that a stretch flown twice shows both.
const LANE: i32 = 2;

/// One of par's steps through the air.
pub struct Ride {
    /// Its place among par's steps, from 1.
    pub number: usize,
    pub from: Spot,
    pub wind: Direction,
    pub layer: Layer,
}

/// The rides that start on map number `index`, in order.
pub fn rides(world: &FullWorld, index: usize) -> Vec<Ride> {
    let steps = (1..).zip(world.par_steps());
    let here = steps.filter(|(_, step)| step.from.place.map_index(world) == index);
    let ride = |(number, step): (usize, Step)| {
        let (from, layer) = (step.from.place.aloft.spot, step.to.place.aloft.layer);
        Some(Ride { number, from, wind: step.wind?, layer })
    };
    here.filter_map(ride).collect()
}

/// Draws `rides` on the `picture` of their map.
pub fn draw(picture: &mut Picture, rides: &[Ride]) {
    // All the outlines come first, so that none cuts the line where it turns.
    for ride in rides {
        stroke(picture, ride, 2, INK);
    }
    for ride in rides {
        stroke(picture, ride, 1, COLOURS[ride.layer as usize]);
    }
}

fn stroke(picture: &mut Picture, ride: &Ride, half_width: i32, colour: Colour) {
    let span = |tile: usize, towards: i32| {
        let start = (tile * TILE + TILE / 2) as i32 + (1 - ride.layer as i32) * LANE;
        let end = start + towards * TILE as i32;
        (start.min(end) - half_width).max(0) as usize..(start.max(end) + half_width) as usize
    };
    let (east, south) = ride.wind.offset();
    picture.fill(span(ride.from.x(), east), span(ride.from.y(), south), colour);
}

#[cfg(test)]
mod tests {
    use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

    use super::*;

    /// A step that is no ride is a landing, so par must have ridden to a town just before it.
    #[test]
    fn the_rides_lead_from_town_to_town_as_par_does() {
        let puzzles = [
            include_str!("../../../../assets/puzzles/01-first-flight.xml"),
            "<scenario rules='puzzle'><map><clear/><town at='@(18,2)'/><town at='@(18,12)'/>\
             <weather kind='thermal' at='@(18,6)'/></map></scenario>",
        ];
        // A round's par keeps to one route.
        let rings = BUILT_IN_SCENARIOS.iter().filter(|built_in| built_in.key != "round");
        for xml in rings.map(|built_in| built_in.xml).chain(puzzles) {
            let scenario = Scenario::parse(xml.as_bytes(), Use::Flying).unwrap();
            let world = FullWorld::generate(&scenario, 3).unwrap();
            let all = Vec::from_iter((0..world.maps.len()).map(|map| rides(&world, map)));
            let is_ride = |number| all.iter().flatten().any(|ride| ride.number == number);
            let mut landings = Vec::new();
            for (index, rides) in all.iter().enumerate() {
                for ride in rides.iter().filter(|ride| !is_ride(ride.number + 1)) {
                    let town = world.maps[index].town_at(ride.from.step(ride.wind).unwrap());
                    landings.push((index, town.unwrap()));
                }
            }
            landings.push((0, 0));
            landings.sort_unstable();
            landings.dedup();
            assert_eq!(landings.len(), world.town_count(), "{}", world.scenario_name);
        }
    }
}
