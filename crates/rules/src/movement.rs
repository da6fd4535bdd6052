//! Where a height setting takes a balloon, and what that burns.

use crate::{Aloft, Direction, Layer, MAP_WIDTH, Map, Spot, Weather};

/// The extra fuel burnt in climbing one layer.
const CLIMB_FUEL: u8 = 2;

/// What bears on a move besides the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    /// Whether High can leave by the east edge. If not, the balloon flies Mid there.
    pub is_east_open: bool,
    /// Whether a climb burns double.
    pub is_heavy: bool,
}

/// What a height setting comes to.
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

impl Conditions {
    /// A light balloon on its way round the ring.
    pub const OPEN: Self = Self { is_east_open: true, is_heavy: false };
    /// A light balloon that cannot leave its map.
    pub const CLOSED: Self = Self { is_east_open: false, is_heavy: false };

    /// What it burns to go `from` one layer `to` another and ride that, under this `weather`.
    pub(crate) fn fuel(self, weather: Weather, from: Layer, to: Layer) -> u8 {
        let climb = if self.is_heavy { 2 * CLIMB_FUEL } else { CLIMB_FUEL };
        let ride = match to {
            Layer::Low => 0,
            Layer::Mid => 1,
            Layer::High => 2,
        };
        let burnt = ride + if to > from { climb } else { 0 };
        if weather.burns_fuel() { burnt } else { 0 }
    }
}

impl Map {
    /// The rule of movement: one move `from` a tile and a layer, with the height control at
    /// `setting`. A take-off is a move from Low over a town with the setting at Mid.
    pub fn fly_with(&self, conditions: Conditions, from: Aloft, setting: Layer) -> Move {
        let weather = self.sky.at(from.spot);
        let mut layer = from.layer.towards(weather.setting_for(setting));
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
        if crosses && !conditions.is_east_open {
            (layer, wind, crosses) = (Layer::Mid, wind_in(Layer::Mid), false);
        }
        // No generated wind crosses another edge; one from a forged save holds the balloon.
        let next = if crosses { Spot::new(0, from.spot.y()) } else { from.spot.step(wind) };

        let fuel = conditions.fuel(weather, from.layer, layer);
        Move::Ride { to: Aloft { spot: next.unwrap_or(from.spot), layer }, wind, fuel, crosses }
    }
}
