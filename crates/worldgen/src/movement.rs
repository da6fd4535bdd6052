//! How a balloon moves in one step. Par, the game and the bots all fly by this rule.

use crate::{Direction, Layer, MAP_WIDTH, Map, Spot};

/// The fuel burnt in taking off.
pub(crate) const TAKE_OFF_FUEL: u8 = 3;
/// The extra fuel burnt in climbing one layer.
const CLIMB_FUEL: u8 = 2;

/// Where a balloon in the air is, within a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aloft {
    /// The tile below it.
    pub spot: Spot,
    /// Its height.
    pub layer: Layer,
}

/// What one step comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The balloon lands at the town with this number.
    Land(usize),
    /// The balloon rides a wind for one tile.
    Ride {
        /// Where it ends: on the next map if `crosses`.
        to: Aloft,
        /// The wind that it rode.
        wind: Direction,
        /// The fuel burnt.
        fuel: u8,
        /// Whether it left by the east edge.
        crosses: bool,
    },
}

impl Map {
    /// One step from `from` with the height control at `setting`.
    ///
    /// `open_east` is false on the homecoming map, whose east edge forces Mid.
    pub fn fly(&self, from: Aloft, setting: Layer, open_east: bool) -> Move {
        let mut layer = from.layer.towards(setting);
        if layer == Layer::Low {
            if let Some(town) = self.town_at(from.spot) {
                return Move::Land(town);
            }
            if self.no_low.contains(from.spot) {
                layer = Layer::Mid;
            }
        }
        let wind_in = |layer: Layer| self.winds[layer as usize].at(from.spot);
        let mut wind = wind_in(layer);
        let mut crosses =
            from.spot.x() == MAP_WIDTH - 1 && layer == Layer::High && wind == Direction::East;
        if crosses && !open_east {
            (layer, wind, crosses) = (Layer::Mid, wind_in(Layer::Mid), false);
        }
        let spot = if crosses {
            from.spot.west_edge()
        } else {
            // No generated wind crosses another edge; one from a forged save holds the balloon.
            from.spot.step(wind).unwrap_or(from.spot)
        };
        let fuel = layer as u8 + if layer > from.layer { CLIMB_FUEL } else { 0 };
        Move::Ride { to: Aloft { spot, layer }, wind, fuel, crosses }
    }

    /// The step that leaves the town at `spot`: a climb onto its Mid wind.
    pub fn take_off(&self, spot: Spot) -> Move {
        self.fly(Aloft { spot, layer: Layer::Low }, Layer::Mid, false)
    }

    /// Where the balloon is one step after leaving town number `town`.
    pub(crate) fn after_take_off(&self, town: usize) -> Aloft {
        let spot = self.towns[town].spot;
        let layer = Layer::Mid;
        match self.take_off(spot) {
            Move::Ride { to, .. } => to,
            Move::Land(_) => Aloft { spot, layer },
        }
    }
}
