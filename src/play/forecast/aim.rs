//! Where a packet would come down, as far as the player can tell.

use rules::{Accuracy, Descent, FullWorld, Layer, Place, Spot, Voyage};

use super::sight::STEPS_IN_SIGHT;
use crate::play::data::VoyageData;

/// The most uncharted tiles at the end of a fall for which a guess is still prompted.
const FAIR_GUESS: u8 = 4;

/// What the player can know of a drop from one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    /// As much of the packet's way as can be followed, from where it is let go.
    path: Descent,
    pub prospect: Prospect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// It has so many `tiles` still to float on uncharted Low winds, and a chance if those could
    /// bring it to an outpost.
    Unsure {
        tiles: u8,
        has_chance: bool,
    },
    Sure(Accuracy),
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

    /// The last tile to which the packet can be followed.
    pub fn spot(&self) -> Spot {
        self.path.last().map_or(Spot::ORIGIN, |at| at.spot)
    }

    /// The tiles that it passes on the way there.
    pub fn way(&self) -> impl Iterator<Item = Spot> {
        self.path.iter().skip(1).map(|at| at.spot).filter(|&spot| spot != self.spot())
    }

    pub fn hits(&self) -> bool {
        self.prospect == Prospect::Sure(Accuracy::Hit)
    }

    /// Whether it hits, or a fair guess might.
    pub fn is_worth_a_look(&self) -> bool {
        self.hits()
            || matches!(self.prospect, Prospect::Unsure { tiles: ..=FAIR_GUESS, has_chance: true })
    }

    /// Whether it could score at all.
    pub const fn has_hope(&self) -> bool {
        !matches!(
            self.prospect,
            Prospect::Sure(Accuracy::Miss) | Prospect::Unsure { has_chance: false, .. }
        )
    }

    /// There is none from Low, without a packet for the map, or if the Mid wind is unknown.
    fn follow(place: Place, in_sight: usize, world: &FullWorld, voyage: &Voyage) -> Option<Self> {
        let map = place.map_index(world);
        if voyage.airdrops.packets_left(world, map) == 0 || place.aloft.layer == Layer::Low {
            return None;
        }
        let mut path = world.maps[map].descent(place.aloft);
        let is_unknown = |&ride: &usize| {
            let (layer, spot) = (path[ride + 1].layer, path[ride].spot);
            // Anyone can see that a packet lodges on high ground.
            world.maps[map].wind(layer, spot).is_some() && !voyage.chart.knows(map, layer, spot)
        };
        let Some(known) = (in_sight..path.len() - 1).find(is_unknown) else {
            let accuracy = voyage.airdrops.touchdown(world, place).accuracy;
            return Some(Self { path, prospect: Prospect::Sure(accuracy) });
        };
        if path[known + 1].layer != Layer::Low {
            return None;
        }
        let (tiles, end) = (path.len() - 1 - known, path[known].spot);
        let has_chance = voyage.airdrops.waiting(world, map).any(|(_, outpost)| {
            let away = outpost.spot.tiles_to(end);
            // Each tile floated changes the colour of a chessboard's square.
            away <= tiles && away % 2 == tiles % 2
        });
        path.truncate(known + 1);
        Some(Self { path, prospect: Prospect::Unsure { tiles: tiles as u8, has_chance } })
    }
}
