//! What a player could know of the world, from the chart and the screen.

use westerlies::voyage::{Accuracy, Carried, FullVoyage, Place};
use worldgen::{Aloft, FullWorld, Layer, Map, Move, Parcel, Spot};

/// A pilot's view of one moment of a voyage.
pub struct Knowledge<'a> {
    pub world: &'a FullWorld,
    pub voyage: &'a FullVoyage,
    /// The tile ahead, all of whose winds are in sight.
    next: Spot,
    reads_low: ReadsLow,
}

/// What a pilot uses the lie of the land for, where the chart does not show Low.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReadsLow {
    Never,
    ForDrops,
    Always,
}

impl<'a> Knowledge<'a> {
    pub fn new(
        world: &'a FullWorld,
        voyage: &'a FullVoyage,
        setting: Layer,
        reads_low: ReadsLow,
    ) -> Self {
        let next = voyage.place.after(voyage.next_move(world, setting));
        let on_this_map = if next.leg == voyage.place.leg { next } else { voyage.place };
        Self { world, voyage, next: on_this_map.aloft.spot, reads_low }
    }

    /// The result of a step, unless it rides a wind that the pilot does not know.
    pub fn predict(&self, aloft: Aloft, setting: Layer) -> Option<Move> {
        let step = self.voyage.move_from(self.world, self.place(aloft), false, setting);
        let Move::Ride { to, .. } = step else {
            return Some(step);
        };
        self.knows(to.layer, aloft.spot, self.reads_low == ReadsLow::Always).then_some(step)
    }

    /// How near a packet let go `from` there would come, unless a wind on its way is not known.
    pub fn predict_drop(&self, from: Aloft) -> Option<Accuracy> {
        if from.layer == Layer::Low {
            return None;
        }
        let descent = self.map().descent(from);
        // Anyone can see that a packet lodges on high ground.
        let is_known = descent.array_windows().all(|[was, now]| {
            was.spot == now.spot
                || self.knows(now.layer, was.spot, self.reads_low != ReadsLow::Never)
        });
        is_known.then(|| self.voyage.touchdown(self.world, self.place(from)).accuracy)
    }

    /// The outposts of this map that are waiting, if a packet is left for them.
    pub fn outposts(&self) -> impl Iterator<Item = Spot> {
        let map = self.voyage.place.map_index(self.world);
        let outposts = self.world.additions(map).outposts.iter().enumerate();
        let coming =
            self.voyage.packet().map(|it| self.voyage.touchdown(self.world, self.place(it.from)));
        let is_waiting = move |number: usize| {
            self.voyage.packets_left(self.world, map) > 0
                && self.voyage.served(map, number) == Accuracy::Miss
                && coming.is_none_or(|touchdown| touchdown.outpost != Some(number))
        };
        outposts.filter(move |&(number, _)| is_waiting(number)).map(|(_, outpost)| outpost.spot)
    }

    /// Whether a parcel's address is on this map, and not the next.
    pub fn is_due_here(&self, carried: Carried) -> bool {
        Parcel::due_leg(self.world, carried.from) == self.voyage.place.leg
    }

    pub fn map(&self) -> &Map {
        self.voyage.place.map(self.world)
    }

    pub fn place(&self, aloft: Aloft) -> Place {
        Place { aloft, ..self.voyage.place }
    }

    fn knows(&self, layer: Layer, spot: Spot, reads_low: bool) -> bool {
        spot == self.next
            || reads_low && layer == Layer::Low
            || self.voyage.chart.knows(self.voyage.place.map_index(self.world), layer, spot)
    }
}

/// The tiles from one spot to another, going by the compass.
pub fn tiles(from: Spot, to: Spot) -> usize {
    from.x().abs_diff(to.x()) + from.y().abs_diff(to.y())
}
