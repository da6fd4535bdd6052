//! Pilots who never plan: they hold one setting.

use std::collections::HashSet;

use rules::Layer;

use crate::balloon::{Balloon, all_towns};
use crate::course::Course;

/// Whether holding some setting solves `course`, with or without choosing Low over each new town.
pub fn is_solved_by_holding(course: &Course) -> bool {
    let is_over_new_town = |balloon: Balloon| {
        course.map.town_at(balloon.at.spot).is_some_and(|town| !balloon.has_visited(1 << town))
    };
    Layer::ALL.into_iter().any(|held| {
        solves(course, |_| held)
            || solves(course, |balloon| if is_over_new_town(balloon) { Layer::Low } else { held })
    })
}

/// Flies until the puzzle is solved, the tank is dry or the flight repeats itself.
fn solves(course: &Course, choose: impl Fn(Balloon) -> Layer) -> bool {
    let mut seen = HashSet::new();
    let start = Balloon::at_town(course, 0);
    std::iter::successors(Some(start), |&balloon| balloon.step(course, choose(balloon)))
        .take_while(|&balloon| seen.insert(balloon))
        .any(|balloon| balloon.has_visited(all_towns(course)))
}
