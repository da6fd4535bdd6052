//! A pilot who flies each leg perfectly, but always to the nearest town that is left.

use crate::balloon::{Towns, all_towns};
use crate::course::Course;
use crate::solver::{Shortest, shortest};

/// A reading of "nearest".
#[derive(Clone, Copy)]
pub enum Nearest {
    InSteps,
    ByManhattan,
    InStraightLine,
}

impl Nearest {
    pub const ALL: [Self; 3] = [Self::InSteps, Self::ByManhattan, Self::InStraightLine];
}

/// The greedy pilot of one course.
pub struct Greedy<'a> {
    course: &'a Course,
    /// The shortest flights from each town to each, which may land at others on the way.
    legs: Vec<Vec<Option<Shortest>>>,
}

impl<'a> Greedy<'a> {
    pub fn new(course: &'a Course) -> Self {
        let towns = || 0..course.map.towns.len();
        let legs_from = |from| towns().map(|to| shortest(course, from, 1 << to)).collect();
        Self { course, legs: towns().map(legs_from).collect() }
    }

    /// Its steps if every tie falls its way, unless it is stranded however they fall.
    pub fn steps(&self, nearest: Nearest) -> Option<usize> {
        self.steps_on(nearest, 0, 1)
    }

    fn steps_on(&self, nearest: Nearest, from: usize, visited: Towns) -> Option<usize> {
        if visited == all_towns(self.course) {
            return Some(0);
        }
        let left = || (0..self.legs.len()).filter(|town| visited & 1 << town == 0);
        let least = left().map(|to| self.distance(nearest, from, to)).min()?;
        let by_way_of = |to: usize| {
            let leg = self.legs[from][to].as_ref()?;
            let rests = leg.landings.iter().map(|more| self.steps_on(nearest, to, visited | more));
            Some(leg.steps + rests.flatten().min()?)
        };
        left().filter(|&to| self.distance(nearest, from, to) == least).filter_map(by_way_of).min()
    }

    /// A number that puts the towns in order of nearness.
    fn distance(&self, nearest: Nearest, from: usize, to: usize) -> usize {
        let [a, b] = [from, to].map(|town| self.course.map.towns[town].spot);
        let (across, down) = (a.x().abs_diff(b.x()), a.y().abs_diff(b.y()));
        match nearest {
            Nearest::InSteps => self.legs[from][to].as_ref().map_or(usize::MAX, |leg| leg.steps),
            Nearest::ByManhattan => across + down,
            Nearest::InStraightLine => across * across + down * down,
        }
    }
}
