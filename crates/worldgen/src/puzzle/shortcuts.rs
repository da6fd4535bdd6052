//! Two ways to play a puzzle without thinking. A good one rewards neither.

use rules::{Aloft, Conditions, Layer, Map, Move, TileSet};

use super::route::Legs;
use super::survey::{Survey, every_town};
use crate::{Budget, price};

/// Whether a pilot who holds one setting solves the puzzle from `home`, with or without coming down
/// at each new town.
pub(super) fn is_solved_by_holding(map: &Map, tank: u16, home: usize, budget: &mut Budget) -> bool {
    let mut habits = Layer::ALL.into_iter().flat_map(|held| [(held, false), (held, true)]);
    habits.any(|(held, comes_down)| {
        let (mut visited, mut seen) = (1 << home, [TileSet::EMPTY; 3]);
        let (mut at, mut left, mut is_landed) =
            (Aloft::on_the_ground(map.towns[home].spot), tank, true);
        while visited != every_town(map) {
            budget.spend(price::HELD_STEP);
            let is_new = map.town_at(at.spot).is_some_and(|town| visited >> town & 1 == 0);
            let setting = match () {
                () if is_landed => Layer::Mid,
                () if comes_down && is_new => Layer::Low,
                () => held,
            };
            match map.fly_with(Conditions::CLOSED, at, setting) {
                Move::Land(town) => {
                    (at.layer, left, is_landed) = (Layer::Low, tank, true);
                    if is_new {
                        (visited, seen) = (visited | 1 << town, [TileSet::EMPTY; 3]);
                    }
                }
                // Fuel steers nothing, so a state that comes again will do so for ever.
                Move::Ride { to, fuel, .. } => {
                    if u16::from(fuel) >= left || seen[to.layer as usize].contains(to.spot) {
                        return false;
                    }
                    seen[to.layer as usize].set(to.spot, true);
                    (at, left, is_landed) = (to, left - u16::from(fuel), false);
                }
            }
        }
        true
    })
}

/// A pilot who flies each leg perfectly, but always to the nearest town that is left.
pub(super) struct Greedy<'a> {
    map: &'a Map,
    survey: &'a Survey,
    /// The fewest steps from each town to each, with landings on the way.
    steps: Legs,
}

/// A number that puts the towns in order of nearness, from the steps and the tiles across and down.
type Nearness = fn(u16, usize, usize) -> usize;

impl<'a> Greedy<'a> {
    pub fn new(map: &'a Map, survey: &'a Survey) -> Self {
        let (mut steps, towns) = (survey.legs, 0..map.towns.len());
        towns.clone().for_each(|town| steps[town][town] = 0);
        for via in towns.clone() {
            for (from, to) in towns.clone().flat_map(|from| towns.clone().map(move |to| (from, to)))
            {
                steps[from][to] =
                    steps[from][to].min(steps[from][via].saturating_add(steps[via][to]));
            }
        }
        Self { map, survey, steps }
    }

    /// Whether it makes par from `home` by any reading of "nearest", if every tie falls its way.
    pub fn makes_par(&self, home: usize) -> bool {
        let readings: [Nearness; 3] = [
            |steps, _, _| steps.into(),
            |_, across, down| across + down,
            |_, across, down| across * across + down * down,
        ];
        readings.into_iter().any(|nearness| self.chooses_well(nearness, home, 1 << home))
    }

    fn chooses_well(&self, nearness: Nearness, at: usize, visited: usize) -> bool {
        let distance = |to: usize| {
            let [from, spot] = [at, to].map(|town| self.map.towns[town].spot);
            nearness(self.steps[at][to], from.x().abs_diff(spot.x()), from.y().abs_diff(spot.y()))
        };
        let mut left = (0..self.map.towns.len()).filter(|town| visited >> town & 1 == 0);
        left.clone().map(distance).min().is_none_or(|least| {
            left.any(|goal| distance(goal) == least && self.flies_well(nearness, at, visited, goal))
        })
    }

    /// Whether a leg that is on a shortest way to `goal` is also on one that makes par.
    fn flies_well(&self, nearness: Nearness, at: usize, visited: usize, goal: usize) -> bool {
        let Survey { legs, routes, .. } = self.survey;
        (0..self.map.towns.len()).filter(|&next| next != at).any(|next| {
            let (leg, then) = (legs[at][next], visited | 1 << next);
            leg.saturating_add(self.steps[next][goal]) == self.steps[at][goal]
                && leg.saturating_add(routes.left(then, next)) == routes.left(visited, at)
                && match next == goal {
                    true => self.chooses_well(nearness, next, then),
                    false => self.flies_well(nearness, next, then, goal),
                }
        })
    }
}
