//! A map's place among the forks, and what it offers and asks.

use crate::{Fitting, FullWorld, MAP_HEIGHT, Spot};

/// How many fittings a workshop has for sale.
pub const STOCK: usize = 3;

/// What a round makes of one map, at any licence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// Which way of a fork it is, if it is one. The southern comes straight after the northern.
    pub way: Option<Way>,
    /// What it offers.
    pub perk: Option<Perk>,
    /// The earliest start of the fastest front that the generator's routes keep ahead of.
    pub least_start: u16,
    /// What those routes earn from an empty basket, at the plain rate.
    pub proven_postage: u16,
}

/// One half of a map's east edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Rows 0 to 7.
    North,
    /// Rows 8 to 14.
    South,
}

/// A reason to choose one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perk {
    /// Each of its towns sells these.
    Workshop([Fitting; STOCK]),
    /// All postage is doubled, and the contract with it.
    DoublePostage,
    /// The front starts later.
    GentleFront,
}

/// How a map was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With its contract met.
    Met,
    /// Short of its contract, which is a black mark.
    Short,
    /// Blown on by the front, which is one too.
    Caught,
}

impl Terms {
    /// Those of a map that is in no round.
    pub const NONE: Self = Self { way: None, perk: None, least_start: 0, proven_postage: 0 };
}

impl Way {
    /// North, and then south.
    pub const ALL: [Self; 2] = [Self::North, Self::South];
    /// The first row of the southern half.
    pub const PARTING: usize = MAP_HEIGHT.div_ceil(2);

    /// The half that has the row of `spot`.
    pub const fn of(spot: Spot) -> Self {
        if spot.y() < Self::PARTING { Self::North } else { Self::South }
    }

    /// What players call it.
    pub const fn name(self) -> &'static str {
        ["north", "south"][self as usize]
    }
}

impl Perk {
    /// What players call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Workshop(_) => "Workshop",
            Self::DoublePostage => "Double postage",
            Self::GentleFront => "Gentler front",
        }
    }
}

impl FullWorld {
    /// The legs to which each [`Way`] out of this `leg` leads. They are the same unless it forks.
    pub fn next_legs(&self, leg: u8) -> [u8; 2] {
        let is_southern = |leg: u8| {
            self.maps.get(usize::from(leg)).is_some_and(|map| map.terms.way == Some(Way::South))
        };
        let north = leg + 1 + u8::from(is_southern(leg + 1));
        [north, north + u8::from(is_southern(north + 1))]
    }

    /// How many maps are crossed before this `leg`, by any route.
    pub fn stage(&self, leg: u8) -> usize {
        let so_far = self.maps.iter().take(usize::from(leg) + 1);
        usize::from(leg) - so_far.filter(|map| map.terms.way == Some(Way::South)).count()
    }

    /// How many maps are crossed before the homecoming.
    pub fn stages(&self) -> usize {
        self.stage(self.maps.len() as u8)
    }

    /// Whether both ways out of this `leg` lead home.
    pub fn is_last_leg(&self, leg: u8) -> bool {
        usize::from(self.next_legs(leg)[0]) == self.maps.len()
    }

    /// What postage is multiplied by on this `leg`.
    pub fn postage_rate(&self, leg: u8) -> u32 {
        if self.terms(leg).is_some_and(|it| it.perk == Some(Perk::DoublePostage)) { 2 } else { 1 }
    }

    /// The terms of this `leg`, if it has a front and a contract.
    pub(super) fn terms(&self, leg: u8) -> Option<&Terms> {
        let map = self.maps.get(usize::from(leg)).filter(|_| self.rules.is_round && leg > 0)?;
        Some(&map.terms)
    }
}
