//! What a fitting has to work with.

use crate::{Aloft, Conditions, Direction, Layer, Map, Move, Weather};

/// A balloon on its map, about to take a step.
#[derive(Clone, Copy)]
pub struct Helm<'a> {
    pub map: &'a Map,
    pub at: Aloft,
    pub is_landed: bool,
    pub conditions: Conditions,
}

/// How a step ends, for a fitting that works by itself.
pub struct StepEnd {
    pub is_landed: bool,
    pub weather: Weather,
    pub tank: u16,
    /// The fitting may change these two.
    pub fuel: u16,
    pub steps_here: u16,
}

/// What a fitting makes of a step.
pub enum Manoeuvre {
    /// This, in place of the wind's move.
    Instead(Move),
    /// The wind's move, during which the town with this number has its mail exchanged.
    Serve(usize),
}

impl Helm<'_> {
    /// Whether it is in the air, in `layer`.
    pub fn flies(self, layer: Layer) -> bool {
        !self.is_landed && self.at.layer == layer
    }

    /// The wind of `layer` here, unless the layer is unavailable.
    pub fn wind(self, layer: Layer) -> Option<Direction> {
        self.map.wind(layer, self.at.spot)
    }

    /// A ride of so many `tiles` this `way` in `layer`, unless weather, high ground or the map's
    /// edge bars it.
    pub fn ride(self, layer: Layer, way: Direction, tiles: usize) -> Option<Manoeuvre> {
        let mut spot = self.at.spot;
        for _ in 0..tiles {
            let is_allowed = self.map.sky.at(spot).allows(layer);
            spot = spot.step(way).filter(|&to| is_allowed && self.map.wind(layer, to).is_some())?;
        }
        let fuel = self.conditions.fuel(self.map.sky.at(self.at.spot), self.at.layer, layer);
        let to = Aloft { spot, layer };
        Some(Manoeuvre::Instead(Move::Ride { to, wind: way, fuel, crosses: false }))
    }
}

/// The direction that a `choice` stands for.
pub fn direction(choice: usize) -> Option<Direction> {
    Direction::ALL.get(choice).copied()
}
