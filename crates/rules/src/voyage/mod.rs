//! A flight round the ring: the balloon, its mail, the calendar and what the player has learned.

pub mod airdrops;
pub mod chart;
pub mod event;
pub mod ledger;
pub mod mailbag;
pub mod offer;
mod pace;
pub mod track;

use crate::{
    Address, Airdrops, Aloft, Balloon, Chart, Choice, Choices, Delivery, Event, Events, FORFEIT,
    Fate, FullWorld, Ghost, Layer, Ledger, Mail, Mailbag, Order, Place, Ride, STEPS_PER_DAY, Spot,
    Step, TOW_STEPS, Tow, TownId, Track,
};

/// Everything that changes as a world is flown.
///
/// It is too large to pass on the device's stack; [`Voyage::begin`] resets one in place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voyage {
    /// The balloon, from which the next step can be foreseen.
    pub balloon: Balloon,
    /// Whether it has landed at home after going round, or a round has been lost. No step follows.
    pub is_over: bool,
    /// Whether it is still at the town that has just offered it a parcel.
    pub is_choosing: bool,
    /// The town where it last stood.
    pub haven: Place,
    /// Steps on the calendar, with the days lost to tows.
    pub steps: u32,
    /// How often it has been towed.
    pub tows: u16,
    /// What has become of each town's mail.
    pub mail: Mailbag,
    /// The packets that have been let go.
    pub airdrops: Airdrops,
    /// The winds that the player has learned.
    pub chart: Chart,
    /// The route flown.
    pub track: Track,
    /// A round's postage and black marks.
    pub ledger: Ledger,
    /// Whether the deadline is waived.
    pub relaxed: bool,
    /// What the pilot has chosen so far.
    pub choices: Choices,
    /// The flight that it races. No rule reads it, and starting afresh leaves it.
    pub ghost: Ghost,
}

impl Voyage {
    /// A voyage that has not begun.
    pub const fn new() -> Self {
        Self {
            balloon: Balloon::NOWHERE,
            is_over: false,
            is_choosing: false,
            haven: Place::NOWHERE,
            steps: 0,
            tows: 0,
            mail: Mailbag::EMPTY,
            airdrops: Airdrops::NONE,
            chart: Chart::BLANK,
            track: Track::EMPTY,
            ledger: Ledger::BLANK,
            relaxed: false,
            choices: Choices::new(),
            ghost: Ghost::NONE,
        }
    }

    /// Starts afresh: landed at home with a full tank, holding home's letter.
    pub fn begin(&mut self, world: &FullWorld, relaxed: bool) {
        self.balloon = Balloon::at(TownId::HOME, world);
        (self.is_over, self.haven, self.relaxed) = (false, self.balloon.place, relaxed);
        (self.steps, self.tows) = (0, 0);
        (self.mail, self.airdrops, self.ledger) = (Mailbag::EMPTY, Airdrops::NONE, Ledger::BLANK);
        self.chart.clear();
        self.track.clear();
        self.choices.clear();
        self.collect(world, TownId::HOME);
        self.chart.learn_all(world, self.balloon.place);
    }

    /// Takes [the balloon's step](Balloon::step) for good, and tells what came of it.
    pub fn step(&mut self, world: &FullWorld, order: impl Into<Order>) -> Events {
        self.take(world, &self.balloon.step(world, order))
    }

    pub(crate) fn take(&mut self, world: &FullWorld, step: &Step) -> Events {
        let mut events = Events::new();
        if self.is_over {
            return events;
        }
        // A parcel may be put back until the take-off, so only now has it been chosen.
        if self.offer(world).is_some_and(|offer| offer.is_taken) {
            self.choices.push(Choice::Parcel);
        }
        self.choices.push(Choice::Step(step.order()));
        let was_overdue = self.is_overdue(world);
        (self.balloon, self.is_choosing) = (step.to, false);
        self.steps = self.steps.saturating_add(1);
        self.chart.learn(world, step.to.place);
        self.track.add(step);

        tell_of_move(world, step, &mut events);
        self.hand_over(world, step, &mut events);
        if let Some(town) = step.call(world) {
            events.extend(self.collect(world, town).map(Event::Collected));
        }
        if step.to.is_landed {
            (self.haven, self.is_over) = (step.to.place, step.to.is_home(world));
            events.extend(self.is_over.then_some(Event::CameHome));
        } else if step.to.is_dry() && step.to.lead(world) != Some(0) && self.tow(world) {
            events.extend([Event::Towed]);
        }
        // The clock stops on the ground, and a packet does not wait for it.
        let leaves_map = step.leaves_map() || step.is_caught;
        let is_left_behind = self.balloon.is_landed || leaves_map;
        if let Some(down) = self.let_packet_fall(world, step.from.place, is_left_behind) {
            events.extend([Event::PacketDown(down)]);
            self.ledger.earn(world, step.from.place.leg, down.points, &mut events);
        }
        if leaves_map && world.rules.is_round {
            self.close_leg(world, step, &mut events);
        }
        if self.balloon.is_landed || leaves_map && self.balloon.hooks.chart_ahead() {
            self.chart.learn_all(world, self.balloon.place);
        }
        events.extend((!was_overdue && self.is_overdue(world)).then_some(Event::Overdue));
        events
    }

    /// Makes the choice or the drop that par makes once it has taken so many `steps`.
    pub fn act_as_par(&mut self, world: &FullWorld, steps: usize) {
        if let Some(offer) = self.offer(world) {
            self.choose(world, offer.carried.parcel.par_takes);
        }
        let outposts = &self.balloon.place.map(world).outposts;
        if outposts.iter().any(|outpost| usize::from(outpost.par_step) == steps) {
            self.drop_packet(world);
        }
    }

    /// The day on the calendar, from 1. The last step of a day still belongs to it.
    pub fn day(&self) -> u32 {
        self.steps.div_ceil(STEPS_PER_DAY).max(1)
    }

    /// The days since the deadline, if it has been missed.
    pub fn days_late(&self, world: &FullWorld) -> Option<u32> {
        let late = self.day().saturating_sub(world.deadline_days.into());
        (late > 0 && !self.relaxed && !world.rules.is_round).then_some(late)
    }

    /// Whether the deadline has been missed.
    pub fn is_overdue(&self, world: &FullWorld) -> bool {
        self.days_late(world).is_some()
    }

    /// Settles the parcels that `step` takes out of the basket, and any letters for where it calls.
    fn hand_over(&mut self, world: &FullWorld, step: &Step, events: &mut Events) {
        let mut delivery = None;
        let mut deliver = |sender, parcel| {
            let points = step.postage(world, parcel);
            let all = delivery.get_or_insert(Delivery { count: 0, points: 0, sender, parcel });
            (all.count, all.points) = (all.count + 1, all.points + points);
        };
        for (carried, fate) in step.unloaded() {
            let (kind, mail) = (carried.parcel.kind, &mut self.mail[carried.from]);
            if let Fate::Spoiled(spoilage) = fate {
                *mail = Mail::ParcelSpoiled;
                events.extend([Event::ParcelSpoiled(carried, spoilage)]);
                if !step.is_caught {
                    self.ledger.purse = self.ledger.purse.saturating_sub(FORFEIT as u16);
                }
            } else {
                *mail = Mail::ParcelArrived;
                events.extend([Event::ParcelArrived(carried)]);
                deliver(carried.from, Some(kind));
            }
        }
        if step.call(world).is_some() {
            for (sender, town) in world.towns() {
                if self.mail[sender] == Mail::Aboard && step.delivers(sender, town.letter_to, world)
                {
                    self.mail[sender] = Mail::LetterArrived;
                    deliver(sender, None);
                }
            }
        }
        if let Some(delivery) = delivery {
            events.extend([Event::Delivered(delivery)]);
            self.ledger.earn(world, step.to.place.leg, delivery.points, events);
        }
    }

    /// Takes the mail of `sender`, if it still has it, and returns its address.
    fn collect(&mut self, world: &FullWorld, sender: TownId) -> Option<Address> {
        let town = world.town(sender).filter(|_| self.mail.waits_at(sender))?;
        self.mail[sender] = Mail::Aboard;
        // No one is offered a parcel on the way home: its address may be behind.
        self.is_choosing = town.parcel.is_some()
            && self.balloon.is_landed
            && !self.balloon.place.is_homecoming(world);
        Some(town.letter_to)
    }

    /// Tows the balloon to a town, and tells whether the rules have a tow.
    fn tow(&mut self, world: &FullWorld) -> bool {
        self.haven = match world.rules.tow {
            Tow::Never => return false,
            Tow::ToLastTown => self.haven,
            Tow::ToNearestTown => self.balloon.place.nearest_town(world),
        };
        self.balloon.tow_to(world, self.haven);
        self.steps = self.steps.saturating_add(TOW_STEPS);
        self.tows = self.tows.saturating_add(1);
        true
    }

    /// Judges the map of a round that `step` leaves, and blows the balloon on if it is caught.
    fn close_leg(&mut self, world: &FullWorld, step: &Step, events: &mut Events) {
        if step.is_caught {
            let spot = Spot::new(0, step.to.place.aloft.spot.y()).unwrap_or(Spot::ORIGIN);
            self.balloon.cross(world, Aloft { spot, layer: Layer::High });
            self.chart.learn(world, self.balloon.place);
            events.extend([Event::Caught(step.to.place)]);
        }
        let leg = step.from.place.leg;
        events.extend([Event::Judged(leg, self.ledger.judge(world, leg, step.is_caught))]);
        self.is_over = self.is_lost(world);
        events.extend(self.is_over.then_some(Event::Lost));
    }

    /// The steps that fittings add for a `balloon` of this voyage, but for any call at a town that
    /// has no mail to give or get.
    pub fn tricks(
        &self,
        world: &FullWorld,
        balloon: Balloon,
        setting: Layer,
    ) -> impl Iterator<Item = Step> {
        let has_mail = move |town: TownId| {
            self.mail.waits_at(town)
                || self.mail.bound_for(world, balloon.place.leg) & 1 << town.town != 0
        };
        balloon.tricks(world, setting).filter(move |step| step.served.is_none_or(has_mail))
    }
}

impl Default for Voyage {
    fn default() -> Self {
        Self::new()
    }
}

/// Adds the events of the ride or the landing itself.
fn tell_of_move(world: &FullWorld, step: &Step, events: &mut Events) {
    let (from, to, fuel_before) = (step.from.place, step.to.place, step.from.fuel);
    events.extend(step.trick.map(Event::Tricked));
    if let Some(wind) = step.wind {
        events.extend(step.from.is_landed.then_some(Event::TookOff));
        let (fuel_left, is_caught) = (step.to.fuel, step.is_caught);
        events.extend([Event::Rode(Ride { from, to, wind, fuel_before, fuel_left, is_caught })]);
        events.extend(step.leaves_map().then_some(Event::Crossed));
        events.extend(step.weather_met(world).map(Event::MetWeather));
        events.extend(step.served.map(Event::Served));
    } else if let Some(town) = step.landing(world) {
        events.extend([Event::Landed { town, from: from.aloft, fuel_left: fuel_before }]);
    }
}
