//! A voyage together with what later rules add to it.

use core::ops::Deref;

use worldgen::{FullWorld, Layer, Move, Parcel, Rules, Spot, TownId};

use super::{
    Accuracy, Airdrops, Basket, Carried, Event, Load, News, Packet, Phase, Place, Position, Report,
    Step, Touchdown, Voyage,
};

/// A [`Voyage`] through a [`FullWorld`]. The game flies one in every mode.
///
/// `Voyage`, which it can be read as, is public in every field and so cannot grow. What a voyage
/// gains goes here. To the `Voyage` a parcel is its town's letter, and a spoiled one is out of the
/// bag as if delivered, so ask this type for the [`outcome`](Self::outcome).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullVoyage {
    pub(crate) voyage: Voyage,
    pub(crate) basket: Basket,
    pub(crate) airdrops: Airdrops,
}

/// A choice between a town's letter and its parcel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The parcel, as it would be if it were taken.
    pub carried: Carried,
    /// Whether the parcel is what stands chosen.
    pub is_taken: bool,
    /// Whether the basket has a place for it. If not, only the letter can be had.
    pub has_room: bool,
}

impl FullVoyage {
    /// A voyage that has not begun.
    pub const fn new() -> Self {
        Self { voyage: Voyage::new(), basket: Basket::EMPTY, airdrops: Airdrops::NONE }
    }

    /// Starts afresh at home.
    pub fn begin(&mut self, world: &FullWorld, relaxed: bool) {
        self.make_classic().begin(world, relaxed);
        self.basket.is_choosing = world.parcel(TownId::HOME).is_some();
    }

    /// What a step from `place` would come to with the parcels now aboard: a take-off if the
    /// balloon is `landed`.
    pub fn move_from(&self, world: &FullWorld, place: Place, landed: bool, setting: Layer) -> Move {
        self.move_under(world, self.load(), (place, landed), setting)
    }

    /// What the next step would come to with the height control at `setting`.
    pub fn next_move(&self, world: &FullWorld, setting: Layer) -> Move {
        self.move_from(world, self.place, self.phase != Phase::Flying, setting)
    }

    /// Takes one step. A take-off ignores `setting`.
    pub fn step(&mut self, world: &FullWorld, setting: Layer) -> Report {
        let (from, step) = (self.place, self.next_move(world, setting));
        let mut report = Report::default();
        if world.rules() != Rules::Expedition || self.phase == Phase::Home {
            report.events = self.voyage.make_move(world, step, self.haven);
            return report;
        }
        let is_towed = matches!(step, Move::Ride { fuel, .. } if self.fuel <= fuel.into());
        self.carry_parcels(world, step, is_towed, &mut report);
        report.events = self.voyage.make_move(world, step, from.after(step).nearest_town(world));
        // No one is offered a parcel on the way home: its address may be behind.
        self.basket.is_choosing = report.iter().any(|event| matches!(event, Event::Collected(_)))
            && !self.place.is_homecoming(world)
            && self.place.town(world).and_then(|town| world.parcel(town)).is_some();
        // The clock stops on the ground, and a packet does not wait for it.
        let is_left = self.phase != Phase::Flying || self.place.leg != from.leg;
        report
            .news
            .extend(self.airdrops.fall(world, from.map_index(world), is_left).map(News::Down));
        report
    }

    /// The choice that is open, from a town's first landing until the take-off.
    pub fn offer(&self, world: &FullWorld) -> Option<Offer> {
        let from = self.place.town(world).filter(|_| self.basket.is_choosing)?;
        let (parcel, to) = (world.parcel(from)?, world.town(from)?.letter_to);
        let place = self.basket.place_for(from);
        Some(Offer {
            carried: Carried { parcel, from, to, age: 0 },
            is_taken: place.is_some_and(|place| self.basket.places[place].is_some()),
            has_room: place.is_some(),
        })
    }

    /// Chooses the `parcel` on offer or else the letter, and tells whether that changed anything.
    pub fn choose(&mut self, world: &FullWorld, parcel: bool) -> bool {
        let sender = self.offer(world).filter(|it| it.is_taken != parcel).map(|it| it.carried.from);
        let Some((sender, place)) = sender.zip(sender.and_then(|it| self.basket.place_for(it)))
        else {
            return false;
        };
        self.basket.places[place] = parcel.then_some((sender, self.load().clock));
        true
    }

    /// The parcels aboard.
    pub fn parcels<'a>(&'a self, world: &'a FullWorld) -> impl Iterator<Item = Carried> + 'a {
        self.basket.carried(world, self.load()).map(|(_, carried)| carried)
    }

    /// How many packets are left for map number `map`.
    pub fn packets_left(&self, world: &FullWorld, map: usize) -> usize {
        world.additions(map).outposts.len().saturating_sub(self.airdrops.dropped[map].into())
    }

    /// The packet in the air, which is over the balloon's map.
    pub const fn packet(&self) -> Option<Packet> {
        self.airdrops.falling
    }

    /// What outpost number `outpost` of map number `map` has had: a miss while it still waits.
    pub const fn served(&self, map: usize, outpost: usize) -> Accuracy {
        self.airdrops.served[map][outpost]
    }

    /// Whether the balloon is high enough for a parachute to open, with a packet for this map and
    /// none in the air.
    pub fn can_drop(&self, world: &FullWorld) -> bool {
        self.place.aloft.layer != Layer::Low
            && self.packet().is_none()
            && self.packets_left(world, self.place.map_index(world)) > 0
    }

    /// Lets a packet go from where the balloon is, if it [can](Self::can_drop). That takes no time.
    pub fn drop_packet(&mut self, world: &FullWorld) -> bool {
        let can_drop = self.can_drop(world);
        if can_drop {
            self.airdrops.dropped[self.voyage.place.map_index(world)] += 1;
            self.airdrops.falling = Some(Packet { from: self.place.aloft, steps: 0 });
        }
        can_drop
    }

    /// What would come of a packet let go from `place`.
    pub fn touchdown(&self, world: &FullWorld, place: Place) -> Touchdown {
        self.airdrops.touchdown(world, place.map_index(world), place.aloft)
    }

    /// The same, if the winds brought it to `spot`.
    pub fn touchdown_at(&self, world: &FullWorld, place: Place, spot: Spot) -> Touchdown {
        self.airdrops.touchdown_at(world, place.map_index(world), place.aloft, spot)
    }

    /// Makes the choice or the drop that par makes once it has taken so many `steps`.
    pub fn act_as_par(&mut self, world: &FullWorld, steps: usize) {
        if let Some(offer) = self.offer(world) {
            self.choose(world, offer.carried.parcel.par_takes);
        }
        let outposts = &world.additions(self.place.map_index(world)).outposts;
        if outposts.iter().any(|outpost| usize::from(outpost.par_step) == steps) {
            self.drop_packet(world);
        }
    }

    pub(crate) fn load(&self) -> Load {
        self.basket.load(self.steps)
    }

    /// The step `from` a position that is only foreseen.
    pub(crate) fn foresee(&self, world: &FullWorld, from: Position, setting: Layer) -> Step {
        let outcome = self.move_under(world, from.load, (from.place, from.landed), setting);
        let mut step = from.moved(world, setting, outcome);
        step.to.load = self.basket.after(world, from.load, (from.place, outcome), step.to.is_dry());
        step
    }

    /// The parcels that a foreseen `step` spoils.
    pub(crate) fn spoiled_by<'a>(
        &'a self,
        world: &'a FullWorld,
        step: &Step,
    ) -> impl Iterator<Item = Carried> + use<'a> {
        let gone = Load { whole: step.from.load.whole & !step.to.load.whole, ..step.from.load };
        let landing = step.to.landed.then(|| step.to.place.town(world)).flatten();
        let gone = self.basket.carried(world, gone).map(|(_, carried)| carried);
        gone.filter(move |carried| Some(carried.to) != landing)
    }

    /// Drops every addition, and lends the rest to be filled with a classic voyage.
    pub(crate) fn make_classic(&mut self) -> &mut Voyage {
        (self.basket, self.airdrops) = (Basket::EMPTY, Airdrops::NONE);
        &mut self.voyage
    }

    fn move_under(
        &self,
        world: &FullWorld,
        load: Load,
        (place, landed): (Place, bool),
        setting: Layer,
    ) -> Move {
        let additions = (world.additions(place.map_index(world)), &self.basket.weight(world, load));
        place.move_with(world, &additions, landed, setting)
    }

    /// Takes out of the basket each parcel that `step` is about to deliver or spoil.
    fn carry_parcels(
        &mut self,
        world: &FullWorld,
        step: Move,
        is_towed: bool,
        report: &mut Report,
    ) {
        let (basket, here) = (self.basket.clone(), self.place);
        for (place, carried) in basket.carried(world, self.load()) {
            let (map, bit) = (usize::from(carried.from.map), 1 << carried.from.town);
            let news = if carried.is_delivered_by(world, here, step) {
                self.basket.arrived[map] |= bit;
                News::Arrived(carried)
            } else if carried.is_spoiled_by(world, here, step, is_towed) {
                self.basket.spoiled[map] |= bit;
                self.voyage.mail.delivered[map] |= bit;
                let is_behind = here.after(step).leg > Parcel::due_leg(world, carried.from);
                if is_behind { News::LeftBehind(carried) } else { News::Spoiled(carried) }
            } else {
                continue;
            };
            self.basket.places[place] = None;
            report.news.extend([news]);
        }
    }
}

impl Default for FullVoyage {
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for FullVoyage {
    type Target = Voyage;

    fn deref(&self) -> &Voyage {
        &self.voyage
    }
}
