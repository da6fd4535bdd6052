//! The table of licences, which set how hard a round is.

use crate::{Front, FullWorld};

/// How hard a round is. It is chosen before setting off, and is no part of a world's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Licence(u8);

struct Row {
    /// What its holder is called.
    name: &'static str,
    /// The front's pace, and the steps by which it starts later than it might.
    pace: u16,
    later: u16,
    /// The percentage of a map's proven postage that the first contract asks for, and the last.
    shares: [u32; 2],
}

/// No row is easier than the one before it in any figure.
const ROWS: [Row; 6] = [
    Row { name: "Apprentice", pace: 5, later: 6, shares: [35, 75] },
    Row { name: "Carrier", pace: 4, later: 6, shares: [45, 80] },
    Row { name: "Courier", pace: 4, later: 4, shares: [55, 85] },
    Row { name: "Aeronaut", pace: Front::FASTEST_PACE, later: 4, shares: [55, 85] },
    Row { name: "Captain", pace: Front::FASTEST_PACE, later: 2, shares: [70, 95] },
    Row { name: "Postmaster", pace: Front::FASTEST_PACE, later: 0, shares: [95, 100] },
];

/// A contract is a multiple of this.
const ROUNDING: u32 = 5;

impl Licence {
    /// The easiest.
    pub const FIRST: Self = Self(1);
    /// The hardest.
    pub const LAST: Self = Self(ROWS.len() as u8);

    /// The licence with this `number`, from 1.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= Self::FIRST.0 && number <= Self::LAST.0 { Some(Self(number)) } else { None }
    }

    /// Every licence, from the easiest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The one that a win with this earns.
    pub const fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// What its holder is called.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The steps in which its fronts cross a column, and by which they start later than they might.
    pub const fn front(self) -> (u16, u16) {
        (self.row().pace, self.row().later)
    }

    const fn row(self) -> &'static Row {
        &ROWS[self.0 as usize - 1]
    }
}

impl FullWorld {
    /// The postage that must be earned on this `leg`. Only a round asks for any, and home does not.
    pub fn contract(&self, leg: u8) -> u32 {
        let Some(terms) = self.terms(leg) else {
            return 0;
        };
        let [first, last] = self.licence.row().shares;
        let (stage, stages) = (self.stage(leg) as u32, self.stages() as u32);
        let share = first + (last - first) * (stage - 1) / (stages - 2).max(1);
        let plain = u32::from(terms.proven_postage) * share / 100 / ROUNDING * ROUNDING;
        plain.max(ROUNDING.min(terms.proven_postage.into())) * self.postage_rate(leg)
    }
}
