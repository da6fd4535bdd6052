//! What a player could know of the world, from the chart and the screen.

use rules::{Accuracy, Aloft, Care, Carried, FullWorld, Layer, Map, Place, Spot, Step, Voyage};

/// The steps that a pilot in a hurry expects to take for each tile.
const STEPS_A_TILE: i32 = 2;
/// With less slack than this, it would rather send to a town than land there.
const SLACK_TO_LAND: i32 = 8;

/// A pilot's view of one moment of a voyage.
pub struct Knowledge<'a> {
    pub world: &'a FullWorld,
    pub voyage: &'a Voyage,
    /// The tile ahead, all of whose winds are in sight.
    next: Spot,
    /// Whether it can tell Low from the lie of the land, where the chart does not show it.
    reads_low: bool,
    /// The steps by which it likes to keep ahead of a front.
    pub margin: u32,
}

impl<'a> Knowledge<'a> {
    pub fn new(world: &'a FullWorld, voyage: &'a Voyage, setting: Layer, reads_low: bool) -> Self {
        let next = voyage.balloon.step(world, setting).to.place;
        let on_this_map =
            if next.leg == voyage.balloon.place.leg { next } else { voyage.balloon.place };
        Self { world, voyage, next: on_this_map.aloft.spot, reads_low, margin: 0 }
    }

    /// Whether the pilot can know where `step` leads.
    pub fn can_foresee(&self, step: &Step) -> bool {
        let (layer, spot) = (step.to.place.aloft.layer, step.from.place.aloft.spot);
        step.to.is_landed || self.knows(layer, spot)
    }

    /// How near a packet let go `from` there would come, unless a wind on its way is not known.
    pub fn predict_drop(&self, from: Aloft) -> Option<Accuracy> {
        if from.layer == Layer::Low {
            return None;
        }
        let descent = self.map().descent(from);
        // Anyone can see that a packet lodges on high ground.
        let is_known = descent
            .array_windows()
            .all(|[was, now]| was.spot == now.spot || self.knows(now.layer, was.spot));
        is_known.then(|| self.voyage.touchdown(self.world, self.place(from)).accuracy)
    }

    /// The outposts of this map that are waiting, if a packet and the time are left for them.
    pub fn outposts(&self) -> impl Iterator<Item = Spot> {
        let map = self.voyage.balloon.place.map_index(self.world);
        let airdrops = &self.voyage.airdrops;
        let coming =
            airdrops.falling.map(|it| self.voyage.touchdown(self.world, self.place(it.from)));
        let can_be_served = move |number: usize| {
            airdrops.packets_left(self.world, map) > 0
                && coming.is_none_or(|touchdown| touchdown.outpost != Some(number))
        };
        let waiting = airdrops.waiting(self.world, map);
        let spots = waiting
            .filter(move |&(number, _)| can_be_served(number))
            .map(|(_, outpost)| outpost.spot);
        spots.filter(|&spot| self.slack_at(spot) >= 0)
    }

    /// Whether a parcel's address is on this map, and not the next.
    pub fn is_due_here(&self, carried: Carried) -> bool {
        self.world.due_leg(carried.from) == self.voyage.balloon.place.leg
    }

    /// The steps by which it expects to beat any front to `spot`, less the margin that it keeps.
    pub fn slack_at(&self, spot: Spot) -> i32 {
        let balloon = &self.voyage.balloon;
        let arrives = i32::from(balloon.steps_here)
            + STEPS_A_TILE * balloon.place.aloft.spot.tiles_to(spot) as i32;
        let front = self.world.front(balloon.place.leg);
        front.map_or(999, |front| front.reaches(spot.x()) as i32 - arrives - self.margin as i32)
    }

    /// Whether `step` exchanges mail from the air with a town that is better landed at, for any
    /// parcel or for the chart.
    pub fn is_wasteful(&self, step: &Step) -> bool {
        let Some((id, town)) = step.served.and_then(|id| Some((id, self.world.town(id)?))) else {
            return false;
        };
        let has_landed = self.voyage.haven.leg == self.voyage.balloon.place.leg;
        (self.voyage.mail.waits_at(id) || !has_landed) && self.slack_at(town.spot) >= SLACK_TO_LAND
    }

    /// The care that a parcel needs in this balloon.
    pub fn care(&self, carried: Carried) -> Care {
        self.voyage.balloon.hooks.care(carried.parcel.kind)
    }

    pub fn map(&self) -> &Map {
        self.voyage.balloon.place.map(self.world)
    }

    pub fn place(&self, aloft: Aloft) -> Place {
        Place { aloft, ..self.voyage.balloon.place }
    }

    fn knows(&self, layer: Layer, spot: Spot) -> bool {
        spot == self.next
            || self.reads_low && layer == Layer::Low
            || self.voyage.chart.knows(self.voyage.balloon.place.map_index(self.world), layer, spot)
    }
}
