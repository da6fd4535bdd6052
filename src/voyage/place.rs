//! Positions in the ring, and the steps between them.

use worldgen::{Additions, Aloft, Layer, Map, Move, Spot, TownId, World};

/// A position in the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// How many maps have been crossed. The leg after the last map is the homecoming.
    pub leg: u8,
    /// The tile and the height, which is Low on the ground.
    pub aloft: Aloft,
}

impl Place {
    /// A stand-in until a voyage begins.
    pub(crate) const NOWHERE: Self =
        Self { leg: 0, aloft: Aloft { spot: Spot::ORIGIN, layer: Layer::Low } };

    /// The number of the map that this place is on.
    pub fn map_index(self, world: &World) -> usize {
        if self.is_homecoming(world) { 0 } else { usize::from(self.leg) }
    }

    /// The map that this place is on.
    pub fn map(self, world: &World) -> &Map {
        &world.maps[self.map_index(world)]
    }

    /// Whether this is the first map, entered again from the last.
    pub fn is_homecoming(self, world: &World) -> bool {
        usize::from(self.leg) >= world.maps.len()
    }

    /// The town on this tile, if there is one.
    pub fn town(self, world: &World) -> Option<TownId> {
        let town = self.map(world).town_at(self.aloft.spot)?;
        Some(TownId { map: self.map_index(world) as u8, town: town as u8 })
    }

    /// On the ground at this map's nearest town, or the first of those that are equally near.
    pub(crate) fn nearest_town(self, world: &World) -> Self {
        let here = self.aloft.spot;
        let tiles = |spot: &Spot| spot.x().abs_diff(here.x()) + spot.y().abs_diff(here.y());
        let spot = self.map(world).towns.iter().map(|town| town.spot).min_by_key(tiles);
        Self { aloft: Aloft { spot: spot.unwrap_or(here), layer: Layer::Low }, ..self }
    }

    /// What a step through the air from here would come to.
    pub fn fly(self, world: &World, setting: Layer) -> Move {
        self.move_with(world, &(), false, setting)
    }

    /// What the next step from here would come to: a take-off if the balloon is `landed`.
    pub fn next_move(self, world: &World, landed: bool, setting: Layer) -> Move {
        self.move_with(world, &(), landed, setting)
    }

    /// The same, with `additions`.
    pub(crate) fn move_with(
        self,
        world: &World,
        additions: &impl Additions,
        landed: bool,
        setting: Layer,
    ) -> Move {
        if landed {
            return self.map(world).take_off_with(additions, self.aloft.spot);
        }
        self.map(world).fly_with(additions, self.aloft, setting, !self.is_homecoming(world))
    }

    /// Where the balloon is after `step`.
    pub fn after(self, step: Move) -> Self {
        match step {
            Move::Land(_) => Self { aloft: Aloft { layer: Layer::Low, ..self.aloft }, ..self },
            Move::Ride { to, crosses, .. } => Self { leg: self.leg + u8::from(crosses), aloft: to },
        }
    }

    /// On the ground at home, before the first step.
    pub fn start(world: &World) -> Self {
        let spot = world.town(TownId::HOME).map_or(Spot::ORIGIN, |home| home.spot);
        Self { leg: 0, aloft: Aloft { spot, layer: Layer::Low } }
    }
}
