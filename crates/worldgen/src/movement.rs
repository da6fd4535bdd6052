//! How a balloon moves in one step, and how additions change that.

use crate::{Direction, Layer, MAP_WIDTH, Map, Spot};

/// The extra fuel burnt in climbing one layer.
pub(crate) const CLIMB_FUEL: u8 = 2;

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

/// Rules on top of the classic ones. They can change a step in these two ways alone.
///
/// `()` adds nothing, and a pair applies its first and then its second.
pub trait Additions {
    /// What the height control counts as in a step from `_from`.
    fn setting(&self, _from: Aloft, setting: Layer) -> Layer {
        setting
    }

    /// What the ride from `_from` to `_to` burns, given the `fuel` that it would otherwise.
    fn fuel(&self, _from: Aloft, _to: Aloft, fuel: u8) -> u8 {
        fuel
    }
}

impl Additions for () {}

impl<A: Additions, B: Additions> Additions for (&A, &B) {
    fn setting(&self, from: Aloft, setting: Layer) -> Layer {
        self.1.setting(from, self.0.setting(from, setting))
    }

    fn fuel(&self, from: Aloft, to: Aloft, fuel: u8) -> u8 {
        self.1.fuel(from, to, self.0.fuel(from, to, fuel))
    }
}

impl Map {
    /// The one step that par, the game and the bots share: [`fly`](Self::fly), with `additions`.
    pub fn fly_with(
        &self,
        additions: &impl Additions,
        from: Aloft,
        setting: Layer,
        open_east: bool,
    ) -> Move {
        let mut step = self.fly(from, additions.setting(from, setting), open_east);
        if let Move::Ride { to, fuel, .. } = &mut step {
            *fuel = additions.fuel(from, *to, *fuel);
        }
        step
    }

    /// One step from `from` with the height control at `setting`.
    ///
    /// `open_east` is false on the homecoming map, whose east edge forces Mid.
    #[inline(always)]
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
        self.take_off_with(&(), spot)
    }

    /// The same step, with `additions`.
    pub fn take_off_with(&self, additions: &impl Additions, spot: Spot) -> Move {
        self.fly_with(additions, Aloft { spot, layer: Layer::Low }, Layer::Mid, false)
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
