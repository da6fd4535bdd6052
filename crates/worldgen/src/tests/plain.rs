//! Plain searches, one state at a time, that know nothing but [`Map::fly_with`].
//!
//! They are the reference for the flood, repair and par, and share no code with them.

extern crate std;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::ops::Range;
use std::vec;
use std::vec::Vec;

use rules::{
    Aloft, Conditions, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, MAX_TOWNS, Map, Move, Spot, Tow,
    TownId,
};

const STATES: usize = 3 * MAP_WIDTH * MAP_HEIGHT;
/// The distance of a state that cannot reach the town.
pub const NEVER: u32 = 999;

/// Every state that a balloon can be in on `map`.
pub fn states(map: &Map) -> impl Iterator<Item = Aloft> {
    let all = Spot::all().flat_map(|spot| Layer::ALL.map(|layer| Aloft { spot, layer }));
    all.filter(|state| map.wind(state.layer, state.spot).is_some())
}

/// A state's place in a list of distances.
pub fn number(state: Aloft) -> usize {
    (state.spot.y() * MAP_WIDTH + state.spot.x()) * 3 + state.layer as usize
}

/// For each town of `map`, the steps from each state to landing there without leaving the map.
pub fn distances(map: &Map) -> Vec<Vec<u32>> {
    distances_to(map, 0..map.towns.len())
}

/// The most steps that any state of `map` needs to leave by the east edge.
pub fn way_out(map: &Map) -> u32 {
    furthest(map, &distances_to(map, MAX_TOWNS..MAX_TOWNS + 1)[0])
}

/// The steps from each state to each of the `goals`: the towns, and after them the way out.
fn distances_to(map: &Map, goals: Range<usize>) -> Vec<Vec<u32>> {
    // Each goal is one more state, numbered after those in the air.
    let mut comes_from = vec![heapless::Vec::<usize, 48>::new(); STATES + MAX_TOWNS + 1];
    for from in states(map) {
        for setting in Layer::ALL {
            let to = match map.fly_with(Conditions::OPEN, from, setting) {
                Move::Land(town) => STATES + town,
                Move::Ride { crosses: true, .. } => STATES + MAX_TOWNS,
                Move::Ride { to, .. } => number(to),
            };
            comes_from[to].extend([number(from)]);
        }
    }
    let search = |town| {
        let mut steps = vec![NEVER; comes_from.len()];
        steps[STATES + town] = 0;
        let mut queue = VecDeque::from([STATES + town]);
        while let Some(state) = queue.pop_front() {
            for &before in &comes_from[state] {
                if steps[before] == NEVER {
                    steps[before] = steps[state] + 1;
                    queue.push_back(before);
                }
            }
        }
        steps.truncate(STATES);
        steps
    };
    goals.map(search).collect()
}

/// The most steps that any state of `map` needs, by one town's `distances`.
pub fn furthest(map: &Map, distances: &[u32]) -> u32 {
    let steps = states(map).map(|state| distances[number(state)]);
    steps.max().unwrap_or(0)
}

/// The most steps that any state of `map` needs to land at any town.
pub fn reach(map: &Map) -> u32 {
    let towns = distances(map).into_iter();
    towns.map(|town| furthest(map, &town)).max().unwrap_or(0)
}

/// The steps and then the fuel of a flight.
pub type Cost = (u32, u32);

/// The least cost from the ground at `from` to each town of its map, and to each of the next.
pub fn legs(world: &FullWorld, from: TownId) -> [[Cost; 6]; 2] {
    let index = usize::from(from.map);
    let maps = [index, (index + 1) % world.maps.len()].map(|map| &world.maps[map]);
    let mut landings = [[(NEVER, 0); 6]; 2];
    let mut seen = [[false; STATES]; 2];
    let ground = Aloft::on_the_ground(maps[0].towns[usize::from(from.town)].spot);
    let mut moves = vec![(0, maps[0].fly_with(Conditions::CLOSED, ground, Layer::Mid))];
    let mut queue = BinaryHeap::from([Reverse(((1, 3), 0))]);
    while let Some(Reverse((cost @ (steps, fuel), made))) = queue.pop() {
        let (map, to) = match moves[made] {
            (map, Move::Land(town)) => {
                let best: &mut Cost = &mut landings[map][town];
                *best = cost.min(*best);
                continue;
            }
            (map, Move::Ride { to, crosses, .. }) => (map + usize::from(crosses), to),
        };
        if std::mem::replace(&mut seen[map][number(to)], true) {
            continue;
        }
        for setting in Layer::ALL {
            let conditions = if map == 0 { Conditions::OPEN } else { Conditions::CLOSED };
            let step = maps[map].fly_with(conditions, to, setting);
            queue.push(Reverse(((steps + 1, fuel + fuel_of(step)), moves.len())));
            moves.push((map, step));
        }
    }
    landings
}

pub fn fuel_of(step: Move) -> u32 {
    match step {
        Move::Land(_) => 0,
        Move::Ride { fuel, .. } => fuel.into(),
    }
}

/// The fewest steps that solve a puzzle, by a search of every state, fuel and set of towns.
pub fn puzzle_steps(map: &Map, tank: u16) -> Option<usize> {
    let start = (Aloft { spot: map.towns[0].spot, layer: Layer::Low }, true, tank, 1_u8);
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some(((at, is_landed, fuel, visited), steps)) = queue.pop_front() {
        if visited.count_ones() as usize == map.towns.len() {
            return Some(steps);
        }
        for setting in Layer::ALL {
            let next = match map.fly_with(
                Conditions::CLOSED,
                at,
                if is_landed { Layer::Mid } else { setting },
            ) {
                Move::Land(town) => {
                    (Aloft { layer: Layer::Low, ..at }, true, tank, visited | 1 << town)
                }
                Move::Ride { fuel: burnt, .. } if u16::from(burnt) >= fuel => continue,
                Move::Ride { to, fuel: burnt, .. } => (to, false, fuel - u16::from(burnt), visited),
            };
            if seen.insert(next) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

/// A town from which no voyage can be finished, and the leg on which that is so, if there is one.
///
/// It searches every state with every amount of fuel. A balloon that runs dry is
/// towed to the nearest town, unless the rules send it back.
pub fn endless_tow(world: &FullWorld) -> Option<(usize, usize)> {
    let home = (world.maps.len(), 0);
    let map_of = |leg: usize| &world.maps[leg % world.maps.len()];
    // The towns at which one flight can end, and whether it was towed there.
    let ends = |(leg, town): (usize, usize)| {
        let ground = Aloft::on_the_ground(map_of(leg).towns[town].spot);
        let (mut ends, mut seen) = (HashSet::new(), HashSet::new());
        let mut queue = vec![(leg, ground, u32::from(world.tank), Layer::Mid)];
        while let Some((leg, at, fuel, setting)) = queue.pop() {
            let conditions = if leg < home.0 { Conditions::OPEN } else { Conditions::CLOSED };
            match map_of(leg).fly_with(conditions, at, setting) {
                Move::Land(town) => _ = ends.insert(((leg, town), false)),
                step @ Move::Ride { to, crosses, .. } => {
                    let (leg, fuel) =
                        (leg + usize::from(crosses), fuel.saturating_sub(fuel_of(step)));
                    let towns = map_of(leg).towns.iter().enumerate();
                    if fuel > 0 && seen.insert((leg, number(to), fuel)) {
                        queue.extend(Layer::ALL.map(|setting| (leg, to, fuel, setting)));
                    } else if fuel == 0 && world.rules.tow == Tow::ToNearestTown {
                        let nearest = towns.min_by_key(|(_, it)| it.spot.tiles_to(to.spot));
                        ends.extend(nearest.map(|(town, _)| ((leg, town), true)));
                    }
                }
            }
        }
        ends
    };
    let towns = (0..=home.0).flat_map(|leg| (0..map_of(leg).towns.len()).map(move |it| (leg, it)));
    // Only a tow leaves a voyage unfinished at home.
    let towns = towns.filter(|&town| town != home || world.rules.tow == Tow::ToNearestTown);
    let mut stuck: Vec<_> = towns.map(|town| (town, ends(town))).collect();
    loop {
        let is_stuck = |end: ((usize, usize), bool)| {
            end != (home, false) && stuck.iter().any(|(town, _)| *town == end.0)
        };
        match stuck.iter().position(|(_, ends)| !ends.iter().copied().all(is_stuck)) {
            Some(freed) => _ = stuck.swap_remove(freed),
            None => return stuck.first().map(|&(town, _)| town),
        }
    }
}
