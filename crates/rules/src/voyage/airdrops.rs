//! Packets: one for each outpost, let go from the air.

use crate::{
    Aloft, Choice, FullWorld, Layer, MAX_MAPS, MAX_OUTPOSTS, Outpost, Place, Spot, Voyage,
};

/// The packets of a voyage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Airdrops {
    /// For each map, how many have been let go.
    pub dropped: [u8; MAX_MAPS],
    /// For each outpost of each map, the best that it has had. It waits until that is no miss.
    pub served: [[Accuracy; MAX_OUTPOSTS]; MAX_MAPS],
    /// The one in the air, which is over the balloon's map.
    pub falling: Option<Packet>,
}

/// A packet on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packet {
    /// Where it was let go.
    pub from: Aloft,
    /// The steps since then.
    pub steps: u8,
}

/// Where a packet comes down, and what that is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touchdown {
    /// Where it is let go.
    pub from: Aloft,
    /// Its tile.
    pub spot: Spot,
    /// How near that is to an outpost that is waiting.
    pub accuracy: Accuracy,
    /// That outpost's number on its map, unless this is a miss.
    pub outpost: Option<usize>,
    /// What it earns.
    pub points: u32,
}

/// How near a packet comes to an outpost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Accuracy {
    /// Too far to fetch.
    Miss,
    /// On the next tile to the north, east, south or west.
    Near,
    /// On its tile.
    Hit,
}

impl Accuracy {
    /// The points for such a drop.
    pub const fn points(self) -> u32 {
        match self {
            Self::Miss => 0,
            Self::Near => 5,
            Self::Hit => 20,
        }
    }
}

impl Voyage {
    /// Whether the balloon is high enough for a parachute to open, with a packet for this map and
    /// none in the air.
    pub fn can_drop(&self, world: &FullWorld) -> bool {
        let place = self.balloon.place;
        place.aloft.layer != Layer::Low
            && self.airdrops.falling.is_none()
            && self.airdrops.packets_left(world, place.map_index(world)) > 0
    }

    /// Lets a packet go from where the balloon is, if it [can](Self::can_drop). That takes no time.
    pub fn drop_packet(&mut self, world: &FullWorld) -> bool {
        let (can_drop, place) = (self.can_drop(world), self.balloon.place);
        if can_drop {
            self.airdrops.dropped[place.map_index(world)] += 1;
            self.airdrops.falling = Some(Packet { from: place.aloft, steps: 0 });
            self.choices.push(Choice::Drop);
        }
        can_drop
    }
}

impl Airdrops {
    /// No packet let go.
    pub const NONE: Self =
        Self { dropped: [0; _], served: [[Accuracy::Miss; _]; _], falling: None };

    /// How many packets are left for map number `map`.
    pub fn packets_left(&self, world: &FullWorld, map: usize) -> usize {
        world.maps[map].outposts.len().saturating_sub(self.dropped[map].into())
    }

    /// The outposts of map number `map` that have had no packet, each with its number.
    pub fn waiting<'a>(
        &'a self,
        world: &'a FullWorld,
        map: usize,
    ) -> impl Iterator<Item = (usize, &'a Outpost)> {
        let outposts = world.maps[map].outposts.iter().enumerate();
        outposts.filter(move |&(number, _)| self.served[map][number] == Accuracy::Miss)
    }
}

impl Voyage {
    /// What would come of a packet let go from `place`.
    pub fn touchdown(&self, world: &FullWorld, place: Place) -> Touchdown {
        let spot = place.map(world).touchdown(place.aloft);
        let waiting = self.airdrops.waiting(world, place.map_index(world));
        let beside =
            if self.balloon.hooks.steer_packets() { Accuracy::Hit } else { Accuracy::Near };
        let reached = waiting.filter_map(|(number, outpost)| match outpost.spot.tiles_to(spot) {
            0 => Some((Accuracy::Hit, Some(number))),
            1 => Some((beside, Some(number))),
            _ => None,
        });
        let (accuracy, outpost) = reached.max().unwrap_or((Accuracy::Miss, None));
        let points = accuracy.points() * world.postage_rate(place.leg);
        Touchdown { from: place.aloft, spot, accuracy, outpost, points }
    }

    /// Lets any packet fall for a step that the balloon begins at `place`, or all the way if the
    /// balloon lands or leaves the map.
    pub(super) fn let_packet_fall(
        &mut self,
        world: &FullWorld,
        place: Place,
        is_left_behind: bool,
    ) -> Option<Touchdown> {
        let Packet { from, steps } = self.airdrops.falling.take()?;
        let steps = steps.saturating_add(1);
        if !is_left_behind && usize::from(steps) < place.map(world).descent(from).len() {
            self.airdrops.falling = Some(Packet { from, steps });
            return None;
        }
        let touchdown = self.touchdown(world, Place { aloft: from, ..place });
        if let Some(outpost) = touchdown.outpost {
            self.airdrops.served[place.map_index(world)][outpost] = touchdown.accuracy;
        }
        Some(touchdown)
    }
}
