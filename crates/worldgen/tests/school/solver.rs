//! A breadth-first search of whole flights. It shares only the rule of movement with the generator.

use std::collections::HashMap;

use rules::Layer;

use crate::balloon::{Balloon, Towns, all_towns};
use crate::course::Course;

/// The chance that the guesser keeps its setting for a step. The other two share the rest.
const KEEPS: f64 = 0.8;

/// All the shortest flights to a goal.
pub struct Shortest {
    pub steps: usize,
    /// The sets of towns that they land at.
    pub landings: Vec<Towns>,
    /// The chance that the guesser flies one of them.
    pub chance: f64,
}

/// The shortest flights that solve `course`, if any does.
pub fn solve(course: &Course) -> Option<Shortest> {
    shortest(course, 0, all_towns(course))
}

/// The shortest flights that start at town `from` and land at all of `goal`.
pub fn shortest(course: &Course, from: usize, goal: Towns) -> Option<Shortest> {
    // Each state that so many steps reach, with the chance of being there at each setting.
    let mut level = HashMap::from([(Balloon::at_town(course, from), [0.0, 1.0, 0.0])]);
    // No shortest flight goes through a state that was reached sooner with as much fuel.
    let mut most_fuel = HashMap::new();
    let fuel_aside = |balloon: Balloon| Balloon { fuel: 0, ..balloon };
    let mut steps = 0;
    while !level.is_empty() {
        let ends = || level.iter().filter(|(balloon, _)| balloon.has_visited(goal));
        if ends().next().is_some() {
            let landings = ends().map(|(balloon, _)| balloon.visited).collect();
            let chance = ends().flat_map(|(_, chances)| chances).sum();
            return Some(Shortest { steps, landings, chance });
        }
        for &balloon in level.keys() {
            let most = most_fuel.entry(fuel_aside(balloon)).or_insert(0);
            *most = balloon.fuel.max(*most);
        }
        let mut next = HashMap::<Balloon, [f64; 3]>::new();
        for (balloon, chances) in level {
            for setting in Layer::ALL {
                if let Some(to) = balloon.step(course, setting)
                    && most_fuel.get(&fuel_aside(to)).is_none_or(|&most| most < to.fuel)
                {
                    next.entry(to).or_default()[setting as usize] +=
                        chance_of_choosing(setting, balloon, chances);
                }
            }
        }
        (level, steps) = (next, steps + 1);
    }
    None
}

/// The chance that the guesser is in the state `from` and then chooses `setting`.
fn chance_of_choosing(setting: Layer, from: Balloon, chances: [f64; 3]) -> f64 {
    let (all, same) = (chances.iter().sum::<f64>(), chances[setting as usize]);
    match (from.is_landed, setting) {
        (true, Layer::Mid) => all,
        (true, _) => 0.0,
        (false, _) => same * KEEPS + (all - same) * (1.0 - KEEPS) / 2.0,
    }
}
