//! The best tours of one map, by a plain search that shares only the rule of movement with par.

use std::collections::VecDeque;

use rules::{Aloft, Conditions, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Move};

/// The steps of a leg that cannot be flown.
const NEVER: u32 = 10_000;

/// A map under its sky.
#[derive(Clone, Copy)]
pub struct Air<'a> {
    map: &'a Map,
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
        Self { map: &world.maps[map] }
    }

    pub fn best_tours(self, entrance: Aloft) -> Tours {
        let first = self.reach(entrance, 0);
        let legs: Vec<_> = (self.map.towns.iter())
            .map(|town| {
                match self.map.fly_with(
                    Conditions::OPEN,
                    Aloft::on_the_ground(town.spot),
                    Layer::Mid,
                ) {
                    Move::Ride { to, .. } => self.reach(to, 1),
                    Move::Land(_) => unreachable!("a take-off climbs"),
                }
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
                match self.map.fly_with(Conditions::OPEN, from, setting) {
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
    let crossings = world.par_steps().filter(|step| step.leaves_map());
    let mut entrances = Vec::from_iter(crossings.map(|step| step.to.place.aloft));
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
