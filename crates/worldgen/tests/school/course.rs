//! What the solver flies over: a puzzle's map, weather and tank, under rules that may be altered.

use rules::{Aloft, Conditions, FullWorld, Layer, Map, Move, Spot, TileSet};

/// A puzzle as the solver sees it.
#[derive(Clone)]
pub struct Course {
    pub map: Map,
    pub tank: u16,
    /// For each layer, the tiles where its wind may not be ridden, except to take off.
    pub barred: [TileSet; 3],
    /// Whether one step may go between Low and High.
    pub shifts_freely: bool,
}

impl Course {
    /// The puzzle of `world`, under the game's rules.
    pub fn of(world: &FullWorld) -> Self {
        Self {
            map: world.maps[0].clone(),

            tank: world.tank,
            barred: [TileSet::EMPTY; 3],
            shifts_freely: false,
        }
    }

    /// Bars the wind of `layer` on the tiles that pass `is_barred`.
    pub fn bar(&mut self, layer: Layer, is_barred: impl Fn(Spot) -> bool) {
        Spot::all().for_each(|spot| self.barred[layer as usize].set(spot, is_barred(spot)));
    }

    /// One step in the air, unless it would ride a barred wind.
    pub fn fly(&self, mut from: Aloft, setting: Layer) -> Option<Move> {
        if self.shifts_freely && from.layer.towards(setting) != setting {
            from.layer = Layer::Mid;
        }
        match self.map.fly_with(Conditions::CLOSED, from, setting) {
            Move::Ride { to, .. } if self.barred[to.layer as usize].contains(from.spot) => None,
            step => Some(step),
        }
    }
}
