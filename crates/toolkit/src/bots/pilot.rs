//! A bot with a player's knowledge, planning and reaction time.

use oorandom::Rand32;
use rules::{Accuracy, FullWorld, Layer, MAP_WIDTH, Order, STEPS_PER_DAY, TownId, Voyage};

use super::knowledge::Knowledge;
use super::lookahead::{Aim, LOW_FUEL, Lookahead};
use super::parcels::{self, Parcels};
use super::temper::Temper;

/// The fuel that a pilot likes to bring to a new map, to find its first town with.
const ARRIVAL_FUEL: u16 = 30;

/// How often a pilot passes up a near drop before it settles for one.
const PATIENCE: u32 = 4;

/// How well a pilot flies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Skill {
    /// How many steps it searches ahead.
    search_steps: u32,
    /// The percentage of its changes of height that come one step late.
    late_percent: u32,
    reads_low: bool,
    pub parcels: Parcels,
}

/// When a pilot gives up a map's mail and flies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// When it is behind an even schedule that keeps so many days for the homecoming.
    Reserve(u32),
    /// When the panel says to fly east.
    Panel,
    /// Never.
    AllMail,
    /// At once. It lands only for fuel.
    NoMail,
    /// When a round's front is too near for its temper.
    Front(Temper),
}

/// What a pilot carries from one step to the next.
pub struct Pilot {
    setting: Layer,
    /// Whether it meant to change height on the last step and did not.
    is_late: bool,
    /// For how many steps it has put off a drop that would come near, hoping for a hit.
    hoped: u32,
    lookahead: Lookahead,
}

impl Skill {
    pub const LIMITED: Self =
        Self { search_steps: 5, late_percent: 10, reads_low: false, parcels: Parcels::Choosing };
    pub const EXPERT: Self =
        Self { search_steps: 12, late_percent: 3, reads_low: true, parcels: Parcels::Choosing };
}

impl Pilot {
    pub fn new() -> Self {
        Self { setting: Layer::Mid, is_late: false, hoped: 0, lookahead: Lookahead::new() }
    }

    /// Takes or leaves a parcel, or lets a packet go, and gives the order for the next step.
    pub fn choose(
        &mut self,
        world: &FullWorld,
        voyage: &mut Voyage,
        skill: Skill,
        pace: Pace,
        random: &mut Rand32,
    ) -> Order {
        if voyage.balloon.is_landed {
            (self.setting, self.is_late) = (Layer::Mid, false);
            let knowledge = self.knowledge(world, voyage, skill, pace);
            let is_wanted = skill.parcels.wants(&knowledge, steps_for_mail(world, voyage, pace));
            voyage.choose(world, is_wanted);
            if voyage.tricks(world, voyage.balloon, self.setting).next().is_none() {
                return self.setting.into();
            }
        }
        let knowledge = self.knowledge(world, voyage, skill, pace);
        if voyage.can_drop(world) && self.wants_to_drop(&knowledge, pace) {
            voyage.drop_packet(world);
            self.hoped = 0;
        }
        let knowledge = self.knowledge(world, voyage, skill, pace);
        let aim = aim(&knowledge, pace);
        let wanted = self.lookahead.best_order(&knowledge, aim, skill.search_steps, self.setting);
        self.is_late = wanted != self.setting.into()
            && !self.is_late
            && !voyage.balloon.is_landed
            && random.rand_range(0..100) < skill.late_percent;
        let order = if self.is_late { self.setting.into() } else { wanted };
        self.setting = order.setting;
        order
    }

    fn knowledge<'a>(
        &self,
        world: &'a FullWorld,
        voyage: &'a Voyage,
        skill: Skill,
        pace: Pace,
    ) -> Knowledge<'a> {
        let mut knowledge = Knowledge::new(world, voyage, self.setting, skill.reads_low);
        if let Pace::Front(temper) = pace {
            knowledge.margin = temper.margin(world, voyage);
        }
        knowledge
    }

    /// It takes any hit, and a near drop once it is going elsewhere or has tried long enough.
    fn wants_to_drop(&mut self, knowledge: &Knowledge, pace: Pace) -> bool {
        let here = knowledge.voyage.balloon.place.aloft;
        match knowledge.predict_drop(here) {
            Some(Accuracy::Hit) => true,
            Some(Accuracy::Near) => {
                self.hoped += 1;
                let hits_next = Layer::ALL.into_iter().any(|setting| {
                    let step = knowledge.voyage.balloon.step(knowledge.world, setting);
                    knowledge.can_foresee(&step)
                        && !step.leaves_map()
                        && knowledge.predict_drop(step.to.place.aloft) == Some(Accuracy::Hit)
                });
                let is_trying = matches!(aim(knowledge, pace), Aim::TownsOrOutposts(_));
                !hits_next && (!is_trying || self.hoped > PATIENCE)
            }
            _ => false,
        }
    }
}

/// Fuel first, then a parcel that cannot wait, then mail and outposts while there is time for them,
/// then the way east.
fn aim(knowledge: &Knowledge, pace: Pace) -> Aim {
    let (world, voyage) = (knowledge.world, knowledge.voyage);
    let place = voyage.balloon.place;
    if let (Pace::Front(temper), false) = (pace, place.is_homecoming(world)) {
        return temper.aim(knowledge);
    }
    let any_town = Aim::Towns((1 << place.map(world).towns.len()) - 1);
    if voyage.balloon.fuel < LOW_FUEL.min(world.tank / 2) {
        return any_town;
    }
    if place.is_homecoming(world) {
        return Aim::Towns(1 << TownId::HOME.town);
    }
    let steps_to_edge = (MAP_WIDTH - place.aloft.spot.x()) as u16;
    let (with_mail, spare) =
        (parcels::towns_with_mail(world, voyage), steps_for_mail(world, voyage, pace));
    if let Some(aim) = parcels::aim(knowledge, spare) {
        return aim;
    }
    if spare >= 0 && knowledge.outposts().next().is_some() {
        return Aim::TownsOrOutposts(with_mail);
    }
    if spare >= 0 && with_mail != 0 {
        return Aim::Towns(with_mail);
    }
    let fuel_wanted = (2 * steps_to_edge + ARRIVAL_FUEL).min(world.tank * 3 / 4);
    if voyage.balloon.fuel < fuel_wanted && voyage.haven.leg < place.leg {
        return any_town;
    }
    Aim::East(None)
}

/// The steps that can still be spent on this map's mail. Below 0, it is time to go.
fn steps_for_mail(world: &FullWorld, voyage: &Voyage, pace: Pace) -> i32 {
    match pace {
        Pace::Reserve(days) => {
            let schedule = u32::from(world.deadline_days).saturating_sub(days) * STEPS_PER_DAY;
            let leave_by =
                schedule * (u32::from(voyage.balloon.place.leg) + 1) / world.maps.len() as u32;
            leave_by as i32
                - voyage.steps as i32
                - (MAP_WIDTH - voyage.balloon.place.aloft.spot.x()) as i32
        }
        Pace::Panel => voyage.steps_to_linger(world),
        Pace::AllMail | Pace::Front(_) => 999,
        Pace::NoMail => -999,
    }
}
