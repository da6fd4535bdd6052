//! Packets: one for each outpost, let go from the air.

use worldgen::{Aloft, FullWorld, MAX_MAPS, MAX_OUTPOSTS, Spot};

/// The packets of an expedition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Airdrops {
    /// For each map, how many have been let go.
    pub dropped: [u8; MAX_MAPS],
    /// For each outpost of each map, the best that it has had. It waits until that is no miss.
    pub served: [[Accuracy; MAX_OUTPOSTS]; MAX_MAPS],
    /// The one in the air, which is on the balloon's map.
    pub falling: Option<Packet>,
}

/// A packet on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packet {
    /// Where it was let go.
    pub from: Aloft,
    /// The steps since then.
    pub steps: u8,
}

/// Where a packet comes down, and what that is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Touchdown {
    /// Where it is let go.
    pub from: Aloft,
    /// Its tile.
    pub spot: Spot,
    /// How near that is to an outpost that is waiting.
    pub accuracy: Accuracy,
    /// That outpost's number on its map, unless this is a miss.
    pub outpost: Option<usize>,
}

/// How near a packet comes to an outpost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Accuracy {
    /// Too far to fetch.
    Miss,
    /// On the next tile to the north, east, south or west.
    Near,
    /// On its tile.
    Hit,
}

impl Accuracy {
    pub(crate) const ALL: [Self; 3] = [Self::Miss, Self::Near, Self::Hit];
}

impl Airdrops {
    pub const NONE: Self =
        Self { dropped: [0; _], served: [[Accuracy::Miss; _]; _], falling: None };

    /// What would come of a packet let go `from` somewhere on map number `map`.
    pub fn touchdown(&self, world: &FullWorld, map: usize, from: Aloft) -> Touchdown {
        self.touchdown_at(world, map, from, world.maps[map].touchdown(from))
    }

    /// The same, if it came down at `spot`.
    pub fn touchdown_at(
        &self,
        world: &FullWorld,
        map: usize,
        from: Aloft,
        spot: Spot,
    ) -> Touchdown {
        let outposts = world.additions(map).outposts.iter().enumerate();
        let waiting = outposts.filter(|&(number, _)| self.served[map][number] == Accuracy::Miss);
        let reached = waiting.filter_map(|(number, outpost)| {
            match outpost.spot.x().abs_diff(spot.x()) + outpost.spot.y().abs_diff(spot.y()) {
                0 => Some((Accuracy::Hit, Some(number))),
                1 => Some((Accuracy::Near, Some(number))),
                _ => None,
            }
        });
        let (accuracy, outpost) = reached.max().unwrap_or((Accuracy::Miss, None));
        Touchdown { from, spot, accuracy, outpost }
    }

    /// Lets any packet over map number `map` fall for a step, or all the way if it `is_left`.
    pub fn fall(&mut self, world: &FullWorld, map: usize, is_left: bool) -> Option<Touchdown> {
        let packet = self.falling.take()?;
        let steps = packet.steps.saturating_add(1);
        if !is_left && usize::from(steps) < world.maps[map].descent(packet.from).len() {
            self.falling = Some(Packet { steps, ..packet });
            return None;
        }
        let touchdown = self.touchdown(world, map, packet.from);
        if let Some(outpost) = touchdown.outpost {
            self.served[map][outpost] = touchdown.accuracy;
        }
        Some(touchdown)
    }
}
