//! Outposts, and how a packet falls to one.

use crate::{Aloft, Direction, Layer, Map, Spot};

/// The most outposts on a map.
pub const MAX_OUTPOSTS: usize = 2;

/// A place where no one can land, which waits for a packet from the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outpost {
    /// Where it stands, which is never on a town.
    pub spot: Spot,
    /// How many steps par has taken when it lets go the packet that hits it.
    pub par_step: u16,
}

/// What an outpost looks like. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutpostKind {
    /// On a shore.
    Lighthouse,
    /// On water.
    Ship,
    /// Inland.
    Hut,
}

impl Outpost {
    /// An outpost with these fields.
    pub const fn new(spot: Spot, par_step: u16) -> Self {
        Self { spot, par_step }
    }

    /// What suits its ground on `map`.
    pub fn kind(self, map: &Map) -> OutpostKind {
        let is_sea = |spot| map.tile(spot).is_wet() && map.waterway(spot).is_none();
        if map.tile(self.spot).is_wet() {
            OutpostKind::Ship
        } else if Direction::ALL.into_iter().filter_map(|way| self.spot.step(way)).any(is_sea) {
            OutpostKind::Lighthouse
        } else {
            OutpostKind::Hut
        }
    }
}

impl OutpostKind {
    /// What exports call it.
    pub const fn name(self) -> &'static str {
        ["lighthouse", "ship", "hut"][self as usize]
    }
}

impl Map {
    /// Where a packet is a step after `from`: a layer lower, having ridden that layer's wind if it
    /// has one. From Low it touches down where it is, which gives `None`. Weather does not move it.
    pub fn fall(&self, from: Aloft) -> Option<Aloft> {
        let layer = from.layer.down();
        let blown = self.wind(layer, from.spot).and_then(|wind| from.spot.step(wind));
        (from.layer != Layer::Low).then_some(Aloft { spot: blown.unwrap_or(from.spot), layer })
    }

    /// Where a packet that is let go `from` there touches down.
    pub fn touchdown(&self, mut from: Aloft) -> Spot {
        while let Some(lower) = self.fall(from) {
            from = lower;
        }
        from.spot
    }
}
