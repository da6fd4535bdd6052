//! What a player could know of the world, from the chart and the screen.

use rules::{Accuracy, Aloft, Carried, FullWorld, Layer, Map, Place, Spot, Step, Voyage};

/// A pilot's view of one moment of a voyage.
pub struct Knowledge<'a> {
    pub world: &'a FullWorld,
    pub voyage: &'a Voyage,
    /// The tile ahead, all of whose winds are in sight.
    next: Spot,
    /// Whether it can tell Low from the lie of the land, where the chart does not show it.
    reads_low: bool,
}

impl<'a> Knowledge<'a> {
    pub fn new(world: &'a FullWorld, voyage: &'a Voyage, setting: Layer, reads_low: bool) -> Self {
        let next = voyage.balloon.step(world, setting).to.place;
        let on_this_map =
            if next.leg == voyage.balloon.place.leg { next } else { voyage.balloon.place };
        Self { world, voyage, next: on_this_map.aloft.spot, reads_low }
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
        is_known.then(|| self.voyage.airdrops.touchdown(self.world, self.place(from)).accuracy)
    }

    /// The outposts of this map that are waiting, if a packet is left for them.
    pub fn outposts(&self) -> impl Iterator<Item = Spot> {
        let map = self.voyage.balloon.place.map_index(self.world);
        let airdrops = &self.voyage.airdrops;
        let coming = airdrops.falling.map(|it| airdrops.touchdown(self.world, self.place(it.from)));
        let can_be_served = move |number: usize| {
            airdrops.packets_left(self.world, map) > 0
                && coming.is_none_or(|touchdown| touchdown.outpost != Some(number))
        };
        let waiting = airdrops.waiting(self.world, map);
        waiting.filter(move |&(number, _)| can_be_served(number)).map(|(_, outpost)| outpost.spot)
    }

    /// Whether a parcel's address is on this map, and not the next.
    pub fn is_due_here(&self, carried: Carried) -> bool {
        self.world.due_leg(carried.from) == self.voyage.balloon.place.leg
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
