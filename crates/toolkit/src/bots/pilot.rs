//! A bot with a player's knowledge, planning and reaction time.

use oorandom::Rand32;
use westerlies::voyage::{FullVoyage, Phase};
use worldgen::{FullWorld, Layer, MAP_WIDTH, STEPS_PER_DAY, TownId};

use super::lookahead::{Aim, Knowledge, LOW_FUEL, Lookahead};

/// The fuel that a pilot likes to bring to a new map, to find its first town with.
const ARRIVAL_FUEL: u16 = 30;

/// How well a pilot flies.
#[derive(Clone, Copy)]
pub struct Skill {
    /// How many steps it searches ahead.
    search_steps: u32,
    /// The percentage of its changes of height that come one step late.
    late_percent: u32,
    /// Whether it can tell Low from the terrain, where the chart does not show it.
    predicts_low: bool,
}

/// When a pilot gives up a map's mail and flies on.
#[derive(Clone, Copy)]
pub enum Pace {
    /// When it is behind an even schedule that keeps so many days for the homecoming.
    Reserve(u32),
    /// When the panel has no day to spare.
    Panel,
    /// Never.
    AllMail,
    /// At once. It lands only for fuel.
    NoMail,
}

/// What a pilot carries from one step to the next.
pub struct Pilot {
    setting: Layer,
    /// Whether it meant to change height on the last step and did not.
    is_late: bool,
    lookahead: Lookahead,
}

impl Skill {
    pub const LIMITED: Self = Self { search_steps: 5, late_percent: 10, predicts_low: false };
    pub const EXPERT: Self = Self { search_steps: 12, late_percent: 3, predicts_low: true };
}

impl Pilot {
    pub fn new() -> Self {
        Self { setting: Layer::Mid, is_late: false, lookahead: Lookahead::new() }
    }

    /// The height setting for the next step.
    pub fn choose(
        &mut self,
        world: &FullWorld,
        voyage: &FullVoyage,
        skill: Skill,
        pace: Pace,
        random: &mut Rand32,
    ) -> Layer {
        if voyage.phase == Phase::Landed {
            (self.setting, self.is_late) = (Layer::Mid, false);
            return self.setting;
        }
        let knowledge = Knowledge::new(world, voyage, self.setting, skill.predicts_low);
        let aim = aim(world, voyage, pace);
        let wanted = self.lookahead.best_setting(&knowledge, aim, skill.search_steps, self.setting);
        self.is_late = wanted != self.setting
            && !self.is_late
            && random.rand_range(0..100) < skill.late_percent;
        if !self.is_late {
            self.setting = wanted;
        }
        self.setting
    }
}

/// Fuel first, then mail while there is time for it, then the way east.
fn aim(world: &FullWorld, voyage: &FullVoyage, pace: Pace) -> Aim {
    let place = voyage.place;
    let map = place.map_index(world) as u8;
    let towns = |wanted: &dyn Fn(TownId) -> bool| {
        let numbers = 0..place.map(world).towns.len() as u8;
        let chosen = numbers.filter(|&town| wanted(TownId { map, town }));
        chosen.fold(0, |set, town| set | 1 << town)
    };
    let any_town = Aim::Towns(towns(&|_| true));
    if voyage.fuel < LOW_FUEL.min(world.tank / 2) {
        return any_town;
    }
    if place.is_homecoming(world) {
        return Aim::Towns(1 << TownId::HOME.town);
    }
    let steps_to_edge = (MAP_WIDTH - place.aloft.spot.x()) as u16;
    let has_mail =
        |town| voyage.mail.waits_at(town) || voyage.mail.addresses(world).any(|to| to == town);
    let with_mail = towns(&has_mail);
    if with_mail != 0 && has_time_for_mail(world, voyage, pace, steps_to_edge.into()) {
        return Aim::Towns(with_mail);
    }
    let fuel_wanted = (2 * steps_to_edge + ARRIVAL_FUEL).min(world.tank * 3 / 4);
    if voyage.fuel < fuel_wanted && voyage.haven.leg < place.leg {
        return any_town;
    }
    Aim::East
}

fn has_time_for_mail(
    world: &FullWorld,
    voyage: &FullVoyage,
    pace: Pace,
    steps_to_edge: u32,
) -> bool {
    match pace {
        Pace::Reserve(days) => {
            let schedule = u32::from(world.deadline_days).saturating_sub(days) * STEPS_PER_DAY;
            let leave_by = schedule * (u32::from(voyage.place.leg) + 1) / world.maps.len() as u32;
            voyage.steps + steps_to_edge <= leave_by
        }
        Pace::Panel => voyage.days_to_spare(world) > 0,
        Pace::AllMail => true,
        Pace::NoMail => false,
    }
}
