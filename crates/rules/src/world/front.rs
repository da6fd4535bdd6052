//! The wall of weather that follows the balloon across a map.

use crate::{FullWorld, Perk};

/// The steps by which a [gentle](Perk::GentleFront) front comes later.
const GENTLE_STEPS: u16 = 15;

/// After `t` steps on its map, it covers the columns `x < floor((t - start) / pace)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Front {
    /// The step at which it reaches the west edge.
    pub start: u16,
    /// The steps that it takes to cross a column.
    pub pace: u16,
}

impl Front {
    /// The pace of the hardest licence, for which each map is proved.
    pub const FASTEST_PACE: u16 = 3;

    /// The first step on the map that cannot end in column `x`.
    pub const fn reaches(self, x: usize) -> u32 {
        self.start as u32 + self.pace as u32 * (x as u32 + 1)
    }

    /// How many columns it covers after so many `steps`.
    pub const fn columns(self, steps: u16) -> usize {
        (steps.saturating_sub(self.start) / self.pace) as usize
    }
}

impl FullWorld {
    /// The front on this `leg`. Only a round has any, and home has none.
    pub fn front(&self, leg: u8) -> Option<Front> {
        let terms = self.terms(leg)?;
        let (pace, later) = self.licence.front();
        let gentler = if terms.perk == Some(Perk::GentleFront) { GENTLE_STEPS } else { 0 };
        Some(Front { start: terms.least_start.saturating_add(later + gentler), pace })
    }
}
