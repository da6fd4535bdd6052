//! Watches a voyage's steps for feats.

use worldgen::{FullWorld, Layer, MAX_PARCELS_ABOARD, Weather};

use super::{Stamp, Stamps};
use crate::voyage::{Accuracy, Event, FullVoyage, Medal, News, Place, Report, Tally};

/// The most fuel that counts as the last drop.
const LAST_DROP: u16 = 2;
const SOARING_STEPS: u8 = 4;
const BUNDLE: u8 = 3;
/// To call at fewer towns without a climb is no feat.
const FEATHER_TOWNS: usize = 3;

/// What the feats need to know of the steps so far. It is saved with the voyage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeatProgress {
    /// Whether every step has been flown as an Old hand.
    pub is_unaided: bool,
    /// Whether, on this map, the burner has lifted the balloon only to take off.
    pub is_gliding: bool,
    /// Whether a step has begun in a storm since the take-off.
    pub is_wet: bool,
    /// How many have begun in a thermal.
    pub thermals: u8,
}

/// How a voyage stood before a step.
#[derive(Clone, Copy)]
pub(crate) struct Before {
    place: Place,
    fuel: u16,
    is_old_hand: bool,
}

impl Before {
    pub fn step_of(voyage: &FullVoyage, is_old_hand: bool) -> Self {
        Self { place: voyage.place, fuel: voyage.fuel, is_old_hand }
    }
}

impl FeatProgress {
    /// For a voyage whose start was not seen, which has no feat under way.
    pub const UNSEEN: Self =
        Self { is_unaided: false, is_gliding: false, is_wet: false, thermals: 0 };
    /// For one that is about to begin.
    pub const AT_HOME: Self = Self { is_unaided: true, is_gliding: true, ..Self::UNSEEN };

    /// Notes the step that `voyage` has just taken, and returns the stamps that it deserves.
    pub(crate) fn step(
        &mut self,
        world: &FullWorld,
        before: Before,
        report: &Report,
        voyage: &FullVoyage,
    ) -> Stamps {
        self.follow(world, before, report, voyage.place);
        let mut stamps = Stamps::of(&[(Stamp::Soaring, self.thermals >= SOARING_STEPS)]);
        for &event in report.iter() {
            stamps.extend(self.for_event(event, world, before, voyage));
        }
        for news in report.news() {
            match news {
                News::Arrived(carried) => stamps.extend(Stamp::of_parcel(carried.parcel.kind)),
                News::Down(down) if down.accuracy == Accuracy::Hit => {
                    stamps.extend([Stamp::Bullseye]);
                    stamps.extend((down.from.layer == Layer::High).then_some(Stamp::FromOnHigh));
                }
                _ => {}
            }
        }
        stamps
    }

    fn follow(&mut self, world: &FullWorld, before: Before, report: &Report, now: Place) {
        let from = before.place.aloft;
        let weather = world.additions(before.place.map_index(world)).sky.at(from.spot);
        self.is_unaided &= before.is_old_hand;
        if report.contains(&Event::TookOff) {
            (self.is_wet, self.thermals) = (false, 0);
        } else if weather == Weather::Thermal {
            self.thermals = self.thermals.saturating_add(1);
        } else {
            self.is_gliding &= now.aloft.layer <= from.layer;
            self.is_wet |= weather == Weather::Storm;
        }
        for event in report.iter() {
            match event {
                Event::Crossed => self.is_gliding = true,
                Event::Towed(_) => self.is_gliding = false,
                _ => {}
            }
        }
    }

    fn for_event(
        self,
        event: Event,
        world: &FullWorld,
        before: Before,
        voyage: &FullVoyage,
    ) -> Stamps {
        let map = voyage.place.map(world);
        match event {
            Event::TookOff => {
                let is_full = voyage.parcels(world).count() == MAX_PARCELS_ABOARD;
                Stamps::of(&[(Stamp::FullBasket, is_full)])
            }
            Event::Landed(_) => Stamps::of(&[(Stamp::LastDrop, before.fuel <= LAST_DROP)]),
            Event::Delivered(count) => {
                let mut stamps = Stamps::of(&[
                    (Stamp::Bundle, count >= BUNDLE),
                    (Stamp::RainOrShine, self.is_wet),
                ]);
                stamps.extend(Stamp::of_region(world.scenario_identity, &map.recipe_name));
                stamps
            }
            // On the way home, some of the towns were called at on the way out.
            Event::Collected(_) if self.is_gliding && !voyage.place.is_homecoming(world) => {
                let calls = voyage.mail.collected[voyage.place.map_index(world)].count_ones();
                Stamps::of(&[(
                    Stamp::Feather,
                    calls as usize == map.towns.len().max(FEATHER_TOWNS),
                )])
            }
            Event::CameHome => self.for_homecoming(world, voyage),
            _ => Stamps::NONE,
        }
    }

    fn for_homecoming(self, world: &FullWorld, voyage: &FullVoyage) -> Stamps {
        let (outcome, medal) = (voyage.outcome(world), voyage.medal(world));
        Stamps::of(&[
            (Stamp::CleanSweep, voyage.tally(world).hits == Tally::par(world).hits.max(1)),
            (Stamp::EveryLetter, outcome.letters as usize == world.town_count()),
            (Stamp::NoTow, medal >= Some(Medal::Silver) && voyage.tows == 0),
            (Stamp::PhotoFinish, !voyage.relaxed && outcome.days == u32::from(world.deadline_days)),
            (Stamp::OldHand, medal.is_some() && self.is_unaided),
        ])
    }
}
