//! What an outpost looks like, and how a packet falls to one.

use crate::{Aloft, Direction, Layer, Map, Outpost, OutpostKind, Spot};

/// The steps for which a packet's parachute rides Low.
pub const FLOAT_STEPS: usize = 8;

/// Where a packet is let go, and where it is after each step. It touches down in the step after.
pub type Descent = heapless::Vec<Aloft, { FLOAT_STEPS + 2 }, u8>;

impl Outpost {
    /// One at `spot`, which par does not hit.
    pub const fn at(spot: Spot) -> Self {
        Self { spot, par_step: 0, written_kind: None }
    }

    /// Whether par hits it.
    pub const fn is_on_par(self) -> bool {
        self.par_step > 0
    }

    /// What the scenario says that it is, or else what suits its ground on `map`.
    pub fn kind(self, map: &Map) -> OutpostKind {
        let is_sea = |spot| map.tile(spot).is_wet() && map.waterway(spot).is_none();
        if let Some(kind) = self.written_kind {
            kind
        } else if map.tile(self.spot).is_wet() {
            OutpostKind::Ship
        } else if Direction::ALL.into_iter().filter_map(|way| self.spot.step(way)).any(is_sea) {
            OutpostKind::Lighthouse
        } else {
            OutpostKind::Hut
        }
    }
}

impl OutpostKind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Lighthouse, Self::Ship, Self::Hut];

    /// What scenarios and exports call it.
    pub const fn name(self) -> &'static str {
        ["lighthouse", "ship", "hut"][self as usize]
    }
}

impl Map {
    /// The way down for a packet that is let go `from` Mid or High. It sinks a layer a step, and
    /// rides the wind of the layer that it reaches. It lodges where there is no Low, and weather
    /// does not move it.
    pub fn descent(&self, from: Aloft) -> Descent {
        let (mut descent, mut at) = (Descent::new(), from);
        descent.extend([from]);
        for _ in 0..FLOAT_STEPS + usize::from(from.layer == Layer::High) {
            at.layer = at.layer.down();
            let blown = self.wind(at.layer, at.spot).and_then(|wind| at.spot.step(wind));
            at.spot = blown.unwrap_or(at.spot);
            descent.extend([at]);
        }
        descent
    }

    /// The tile on which a packet that is let go `from` Mid or High comes down.
    pub fn touchdown(&self, from: Aloft) -> Spot {
        self.descent(from).last().map_or(from.spot, |at| at.spot)
    }
}
