//! Where a packet would come down, as far as the chart can tell.

use worldgen::{FullWorld, Layer, Spot};

use crate::voyage::{Accuracy, FullVoyage, Place};

/// What the player can know of a drop from one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    /// The last tile to which the packet can be followed.
    pub spot: Spot,
    pub prospect: Prospect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The Low wind from there is uncharted. It has a chance if an outpost is on the next tile.
    Unsure {
        has_chance: bool,
    },
    Sure(Accuracy),
}

impl Aim {
    /// There is none without a packet for the map, or if even the Mid wind is uncharted.
    pub fn from(place: Place, world: &FullWorld, voyage: &FullVoyage) -> Option<Self> {
        let map = place.map_index(world);
        if voyage.packets_left(world, map) == 0 || place.aloft.layer == Layer::Low {
            return None;
        }
        let accuracy = |spot| voyage.touchdown_at(world, place, spot).accuracy;
        let mut at = place.aloft;
        for &lower in &world.maps[map].descent(at)[1..] {
            if !voyage.chart.knows(map, lower.layer, at.spot) {
                let prospect = Prospect::Unsure { has_chance: accuracy(at.spot) == Accuracy::Near };
                return (lower.layer == Layer::Low).then_some(Self { spot: at.spot, prospect });
            }
            at = lower;
        }
        Some(Self { spot: at.spot, prospect: Prospect::Sure(accuracy(at.spot)) })
    }

    pub fn hits(self) -> bool {
        self.prospect == Prospect::Sure(Accuracy::Hit)
    }

    /// Whether it hits, or might.
    pub fn is_worth_a_look(self) -> bool {
        self.hits() || self.prospect == Prospect::Unsure { has_chance: true }
    }
}
