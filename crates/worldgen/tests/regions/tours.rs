//! The best tours of one map, by a plain search that shares only the rule of movement with par.

use std::collections::VecDeque;

use worldgen::{Aloft, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Map, MapAdditions, Move, Spot};

/// The steps of a leg that cannot be flown.
const NEVER: u32 = 10_000;

/// A map under its sky.
#[derive(Clone, Copy)]
pub struct Air<'a> {
    map: &'a Map,
    additions: &'a MapAdditions,
}

/// The fewest steps from one place to each town, and out by the east edge.
struct Reach {
    towns: Vec<u32>,
    exit: u32,
}

/// The shortest ways to enter a map, land at every town and leave.
pub struct Tours {
    pub steps: u32,
    /// Every order of the towns that takes so few.
    pub orders: Vec<Vec<usize>>,
}

impl<'a> Air<'a> {
    pub fn of(world: &'a FullWorld, map: usize) -> Self {
        Self { map: &world.maps[map], additions: world.additions(map) }
    }

    pub fn best_tours(self, entrance: Aloft) -> Tours {
        let first = self.reach(entrance, 0);
        let legs: Vec<_> = (self.map.towns.iter())
            .map(|town| match self.map.take_off_with(self.additions, town.spot) {
                Move::Ride { to, .. } => self.reach(to, 1),
                Move::Land(_) => unreachable!("a take-off climbs"),
            })
            .collect();
        let length = |order: &Vec<usize>| {
            let between: u32 = order.windows(2).map(|leg| legs[leg[0]].towns[leg[1]]).sum();
            first.towns[order[0]] + between + legs[order[order.len() - 1]].exit
        };
        let mut orders = orders_of(legs.len());
        let steps = orders.iter().map(length).min().unwrap();
        orders.retain(|order| length(order) == steps);
        Tours { steps, orders }
    }

    /// Searches from `start`, which took `steps` to get to.
    fn reach(self, start: Aloft, steps: u32) -> Reach {
        let mut reach = Reach { towns: vec![NEVER; self.map.towns.len()], exit: NEVER };
        let mut seen = [[[false; 3]; MAP_WIDTH]; MAP_HEIGHT];
        let mut queue = VecDeque::from([(start, steps)]);
        while let Some((from, steps)) = queue.pop_front() {
            for setting in Layer::ALL {
                match self.map.fly_with(self.additions, from, setting, true) {
                    Move::Land(town) => reach.towns[town] = reach.towns[town].min(steps + 1),
                    Move::Ride { crosses: true, .. } => reach.exit = reach.exit.min(steps + 1),
                    Move::Ride { to, .. } => {
                        let seen = &mut seen[to.spot.y()][to.spot.x()][to.layer as usize];
                        if !std::mem::replace(seen, true) {
                            queue.push_back((to, steps + 1));
                        }
                    }
                }
            }
        }
        reach
    }
}

impl Tours {
    /// Whether no order of the towns is best in both.
    pub fn shares_no_order_with(&self, other: &Self) -> bool {
        self.orders.iter().all(|order| !other.orders.contains(order))
    }
}

/// Where par enters each map of `world`. For home, that is the homecoming.
pub fn entrances(world: &FullWorld) -> Vec<Aloft> {
    let home = world.maps[0].towns[0].spot;
    let (mut entrances, mut at) = (Vec::new(), Aloft { spot: home, layer: Layer::Low });
    let mut landed_at: Option<Spot> = Some(home);
    for &setting in &world.par.settings {
        let Air { map, additions } = Air::of(world, entrances.len() % world.maps.len());
        let step = match landed_at.take() {
            Some(spot) => map.take_off_with(additions, spot),
            None => map.fly_with(additions, at, setting, entrances.len() < world.maps.len()),
        };
        match step {
            Move::Land(_) => landed_at = Some(at.spot),
            Move::Ride { to, crosses, .. } => {
                at = to;
                entrances.extend(crosses.then_some(to));
            }
        }
    }
    assert_eq!(entrances.len(), world.maps.len(), "par goes once round");
    entrances.rotate_right(1);
    entrances
}

/// Every order of `count` towns.
fn orders_of(count: usize) -> Vec<Vec<usize>> {
    let Some(last) = count.checked_sub(1) else {
        return vec![Vec::new()];
    };
    let with_last = |order: Vec<usize>| {
        (0..count).map(move |place| [&order[..place], &[last], &order[place..]].concat())
    };
    orders_of(last).into_iter().flat_map(with_last).collect()
}
