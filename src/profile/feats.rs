//! Watches a voyage's steps for feats.

use rules::{Accuracy, Event, FullWorld, Layer, MAX_PARCELS_ABOARD, Medal, Ride, Voyage, Weather};

use super::{Stamp, Stamps};

/// The most fuel that counts as the last drop.
const LAST_DROP: u16 = 2;
const SOARING_STEPS: u8 = 4;
const BUNDLE: u8 = 3;
/// To call at fewer towns without a climb is no feat.
const FEATHER_TOWNS: usize = 3;
/// Nor is any way of coming home in a world of fewer towns. The stamps' hints give this number.
pub(crate) const HOMECOMING_TOWNS: usize = 12;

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

impl FeatProgress {
    /// For a voyage whose start was not seen, which has no feat under way.
    pub const UNSEEN: Self =
        Self { is_unaided: false, is_gliding: false, is_wet: false, thermals: 0 };
    /// For one that is about to begin.
    pub const AT_HOME: Self = Self { is_unaided: true, is_gliding: true, ..Self::UNSEEN };

    /// Follows the `events` of the step that `voyage` has just taken, and returns the stamps that
    /// they deserve.
    pub(crate) fn follow(
        &mut self,
        events: &[Event],
        world: &FullWorld,
        voyage: &Voyage,
        is_old_hand: bool,
    ) -> Stamps {
        self.is_unaided &= is_old_hand;
        for event in events {
            match event {
                Event::Rode(_) if events.contains(&Event::TookOff) => {
                    (self.is_wet, self.thermals) = (false, 0);
                }
                Event::Rode(ride) => self.note_ride(ride, world),
                Event::Crossed => self.is_gliding = true,
                Event::Towed => self.is_gliding = false,
                _ => {}
            }
        }
        let mut stamps = Stamps::of(&[(Stamp::Soaring, self.thermals >= SOARING_STEPS)]);
        events.iter().for_each(|&event| stamps.extend(self.for_event(event, world, voyage)));
        stamps
    }

    fn note_ride(&mut self, ride: &Ride, world: &FullWorld) {
        let weather = ride.from.weather(world);
        if weather == Weather::Thermal {
            self.thermals = self.thermals.saturating_add(1);
        } else {
            self.is_gliding &= ride.to.aloft.layer <= ride.from.aloft.layer;
            self.is_wet |= weather == Weather::Storm;
        }
    }

    fn for_event(self, event: Event, world: &FullWorld, voyage: &Voyage) -> Stamps {
        let (place, mut stamps) = (voyage.balloon.place, Stamps::NONE);
        let map = place.map(world);
        match event {
            Event::TookOff if voyage.balloon.basket.parcels().count() == MAX_PARCELS_ABOARD => {
                stamps.extend([Stamp::FullBasket]);
            }
            Event::Landed { fuel_left: ..=LAST_DROP, .. } => stamps.extend([Stamp::LastDrop]),
            Event::ParcelArrived(carried) => stamps.extend(Stamp::of_parcel(carried.parcel.kind)),
            Event::Delivered(delivery) => {
                stamps.extend((delivery.count >= BUNDLE).then_some(Stamp::Bundle));
                stamps.extend(self.is_wet.then_some(Stamp::RainOrShine));
                stamps.extend(Stamp::of_region(world.scenario_identity, &map.recipe_name));
            }
            // On the way home, some of the towns were called at on the way out.
            Event::Collected(_) if self.is_gliding && !place.is_homecoming(world) => {
                let here = world.towns().filter(|(town, _)| town.map == place.leg);
                let calls = here.filter(|&(town, _)| !voyage.mail.waits_at(town)).count();
                stamps.extend(
                    (calls == map.towns.len().max(FEATHER_TOWNS)).then_some(Stamp::Feather),
                );
            }
            Event::PacketDown(down) if down.accuracy == Accuracy::Hit => {
                stamps.extend([Stamp::Bullseye]);
                stamps.extend((down.from.layer == Layer::High).then_some(Stamp::FromOnHigh));
            }
            Event::CameHome if world.town_count() >= HOMECOMING_TOWNS => {
                stamps = self.for_homecoming(world, voyage)
            }
            _ => {}
        }
        stamps
    }

    fn for_homecoming(self, world: &FullWorld, voyage: &Voyage) -> Stamps {
        let (score, medal) = (voyage.score(world), voyage.medal(world));
        Stamps::of(&[
            (Stamp::CleanSweep, score.hits as usize == world.outpost_count().max(1)),
            (Stamp::EveryLetter, score.deliveries() as usize == world.town_count()),
            (Stamp::NoTow, medal >= Some(Medal::Silver) && voyage.tows == 0),
            (Stamp::PhotoFinish, !voyage.relaxed && score.days == u32::from(world.deadline_days)),
            (Stamp::OldHand, medal.is_some() && self.is_unaided),
            (Stamp::Gold, medal >= Some(Medal::Gold)),
            (Stamp::BeyondPar, medal == Some(Medal::Cup)),
        ])
    }
}
