//! Positions in the ring.

use crate::{Aloft, FullWorld, Goal, Map, Spot, TownId, Weather};

/// A position in the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The number of the map. The leg after the last map is the homecoming.
    pub leg: u8,
    /// The tile and the height, which is Low on the ground.
    pub aloft: Aloft,
}

impl Place {
    /// A stand-in until a flight begins.
    pub const NOWHERE: Self = Self { leg: 0, aloft: Aloft::on_the_ground(Spot::ORIGIN) };

    /// On the ground at `town`, on the way out.
    pub fn at(town: TownId, world: &FullWorld) -> Self {
        let spot = world.town(town).map_or(Spot::ORIGIN, |town| town.spot);
        Self { leg: town.map, aloft: Aloft::on_the_ground(spot) }
    }

    /// The number of the map that this place is on.
    pub fn map_index(self, world: &FullWorld) -> usize {
        if self.is_homecoming(world) { 0 } else { usize::from(self.leg) }
    }

    /// The map that this place is on.
    pub fn map(self, world: &FullWorld) -> &Map {
        &world.maps[self.map_index(world)]
    }

    /// Whether this is the first map, entered again from the last.
    pub fn is_homecoming(self, world: &FullWorld) -> bool {
        usize::from(self.leg) >= world.maps.len()
    }

    /// The town on this tile, if there is one.
    pub fn town(self, world: &FullWorld) -> Option<TownId> {
        let town = self.map(world).town_at(self.aloft.spot)?;
        Some(TownId { map: self.map_index(world) as u8, town: town as u8 })
    }

    /// The weather over this tile.
    pub fn weather(self, world: &FullWorld) -> Weather {
        self.map(world).sky.at(self.aloft.spot)
    }

    /// Whether there is a map to the east of this one.
    pub(crate) fn is_east_open(self, world: &FullWorld) -> bool {
        world.rules.goal == Goal::RoundTheRing && !self.is_homecoming(world)
    }

    /// On the ground at this map's nearest town, or the first of those that are equally near.
    pub(crate) fn nearest_town(self, world: &FullWorld) -> Self {
        let here = self.aloft.spot;
        let towns = self.map(world).towns.iter().map(|town| town.spot);
        let spot = towns.min_by_key(|&spot| here.tiles_to(spot)).unwrap_or(here);
        Self { aloft: Aloft::on_the_ground(spot), ..self }
    }
}
