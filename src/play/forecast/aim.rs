//! Where a packet would come down, as far as the player can tell.

use rules::{Accuracy, Descent, FullWorld, Layer, Place, Spot, Voyage};

use super::sight::STEPS_IN_SIGHT;
use crate::play::data::VoyageData;

/// A drop from one place, all of whose winds the player knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    /// The packet's way, from where it is let go.
    path: Descent,
    pub accuracy: Accuracy,
}

impl Aim {
    /// From where the balloon is. A packet's first winds are those of the Low trail, and are in
    /// sight as they are.
    pub fn at_hand(data: &VoyageData) -> Option<Self> {
        let in_sight = if data.profile.options.old_hand { 0 } else { STEPS_IN_SIGHT };
        Self::follow(data.voyage.balloon.place, in_sight, data.world, data.voyage)
    }

    /// From a `place` that is only foreseen, by the chart alone.
    pub fn from(place: Place, world: &FullWorld, voyage: &Voyage) -> Option<Self> {
        Self::follow(place, 0, world, voyage)
    }

    /// The tile on which it comes down.
    pub fn spot(&self) -> Spot {
        self.path.last().map_or(Spot::ORIGIN, |at| at.spot)
    }

    /// The tiles that it passes on the way there.
    pub fn way(&self) -> impl Iterator<Item = Spot> {
        self.path.iter().skip(1).map(|at| at.spot).filter(|&spot| spot != self.spot())
    }

    pub fn hits(&self) -> bool {
        self.accuracy == Accuracy::Hit
    }

    /// There is none from Low, without a packet for the map, or if a wind on its way is unknown.
    fn follow(place: Place, in_sight: usize, world: &FullWorld, voyage: &Voyage) -> Option<Self> {
        let map = place.map_index(world);
        if voyage.airdrops.packets_left(world, map) == 0 || place.aloft.layer == Layer::Low {
            return None;
        }
        let path = world.maps[map].descent(place.aloft);
        let is_unknown = |ride: usize| {
            let (layer, spot) = (path[ride + 1].layer, path[ride].spot);
            // Anyone can see that a packet lodges on high ground.
            world.maps[map].wind(layer, spot).is_some() && !voyage.chart.knows(map, layer, spot)
        };
        if (in_sight..path.len() - 1).any(is_unknown) {
            return None;
        }
        Some(Self { path, accuracy: voyage.touchdown(world, place).accuracy })
    }
}
