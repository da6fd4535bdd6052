//! All that matters of a flight so far, and how one step changes it.

use rules::{Aloft, Conditions, Layer, Move};

use crate::course::Course;

/// A set of towns, as a bit for each one's number.
pub type Towns = u8;

/// Every town of `course`.
pub fn all_towns(course: &Course) -> Towns {
    (1 << course.map.towns.len()) - 1
}

/// The state of a flight between two steps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Balloon {
    pub at: Aloft,
    pub is_landed: bool,
    pub fuel: u16,
    pub visited: Towns,
}

impl Balloon {
    /// Landed at `town`, with a full tank.
    pub fn at_town(course: &Course, town: usize) -> Self {
        let at = Aloft { spot: course.map.towns[town].spot, layer: Layer::Low };
        Self { at, is_landed: true, fuel: course.tank, visited: 1 << town }
    }

    /// The state after a step, unless that is barred or runs dry. A take-off ignores `setting`.
    pub fn step(self, course: &Course, setting: Layer) -> Option<Self> {
        let step = if self.is_landed {
            course.map.fly_with(Conditions::CLOSED, self.at, Layer::Mid)
        } else {
            course.fly(self.at, setting)?
        };
        match step {
            Move::Land(town) => {
                let landed = Self::at_town(course, town);
                Some(Self { visited: self.visited | landed.visited, ..landed })
            }
            Move::Ride { to, fuel, .. } => {
                let fuel = self.fuel.checked_sub(fuel.into()).filter(|&left| left > 0)?;
                Some(Self { at: to, is_landed: false, fuel, ..self })
            }
        }
    }

    /// Whether it has landed at all of `towns`.
    pub fn has_visited(self, towns: Towns) -> bool {
        self.visited & towns == towns
    }
}
