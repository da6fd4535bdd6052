//! What is asked of a step, and what comes of it.

use crate::{
    Address, Balloon, Carried, Direction, Fate, FullWorld, Layer, MAX_PARCELS_ABOARD, ParcelKind,
    Spoilage, TOW_STEPS, TownId, Trick, Weather,
};

/// All that a pilot chooses for one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Where the height control stands.
    pub setting: Layer,
    /// A fitting's move. One that is not possible is left out.
    pub trick: Option<Trick>,
}

/// One step, which may have been taken or only foreseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The balloon before it.
    pub from: Balloon,
    /// The balloon after it, and before any tow or front carries it off.
    pub to: Balloon,
    /// Where the height control stands. A fitting's move leaves it at the layer that is reached.
    pub setting: Layer,
    /// The fitting's move that it makes.
    pub trick: Option<Trick>,
    /// The way that it goes. A landing goes none.
    pub wind: Option<Direction>,
    /// The fuel that it burns, which may be more than was left.
    pub burnt: u8,
    /// A town whose mail is exchanged from the air.
    pub served: Option<TownId>,
    /// Whether it ends under the front, or runs dry for a tow that would.
    pub is_caught: bool,
    /// For each place in the basket, how its parcel leaves, if it does.
    pub(crate) fates: [Option<Fate>; MAX_PARCELS_ABOARD],
}

impl From<Layer> for Order {
    fn from(setting: Layer) -> Self {
        Self { setting, trick: None }
    }
}

impl Step {
    /// An order that makes this step.
    pub const fn order(&self) -> Order {
        Order { setting: self.setting, trick: self.trick }
    }

    /// Whether the height control must be at its setting for it.
    pub const fn needs_setting(&self) -> bool {
        !self.from.is_landed && (self.trick.is_none() || self.served.is_some())
    }

    /// Whether it crosses to the next map.
    pub const fn leaves_map(&self) -> bool {
        self.to.place.leg != self.from.place.leg
    }

    /// How many tiles it goes.
    pub const fn tiles(&self) -> usize {
        if self.leaves_map() {
            1
        } else {
            self.from.place.aloft.spot.tiles_to(self.to.place.aloft.spot)
        }
    }

    /// Whether a tow or the front takes over at the end of it.
    pub const fn goes_wrong(&self) -> bool {
        self.is_caught || self.to.is_dry()
    }

    /// The town at which it lands, if it does.
    pub fn landing(&self, world: &FullWorld) -> Option<TownId> {
        self.to.is_landed.then(|| self.to.place.town(world)).flatten()
    }

    /// The town with which it exchanges mail, on the ground or from the air.
    pub fn call(&self, world: &FullWorld) -> Option<TownId> {
        self.served.or_else(|| self.landing(world))
    }

    /// Whether it delivers the mail that `sender` has addressed `to` somewhere.
    pub fn delivers(&self, sender: TownId, to: Address, world: &FullWorld) -> bool {
        self.call(world).is_some_and(|town| to.is_met(sender, town, self.to.place.leg, world))
    }

    /// The weather that it comes under, unless it began under the same.
    pub fn weather_met(&self, world: &FullWorld) -> Option<Weather> {
        let weather = self.to.place.weather(world);
        (weather != Weather::Clear && weather != self.from.place.weather(world)).then_some(weather)
    }

    /// The parcels that leave the basket, each with its fate.
    pub fn unloaded(&self) -> impl Iterator<Item = (Carried, Fate)> + use<> {
        let places = self.from.basket.places.into_iter().zip(self.fates);
        places.filter_map(|(carried, fate)| carried.zip(fate))
    }

    /// The parcels that it spoils, each with the cause.
    pub fn spoiled(&self) -> impl Iterator<Item = (Carried, Spoilage)> + use<> {
        self.unloaded().filter_map(|(carried, fate)| match fate {
            Fate::Spoiled(spoilage) => Some((carried, spoilage)),
            Fate::Arrived => None,
        })
    }

    /// The postage for a `parcel` that it delivers, or else for a letter.
    pub(crate) fn postage(&self, world: &FullWorld, parcel: Option<ParcelKind>) -> u32 {
        // Driving the front back must not cost the double that its nearness would have earned.
        let unaided = Balloon { steps_here: self.from.steps_here.saturating_add(1), ..self.to };
        let mut leads = [unaided, self.to].into_iter().filter_map(|it| it.lead(world));
        let plain = self.to.hooks.postage(parcel) * world.postage_rate(self.to.place.leg);
        plain << u8::from(leads.any(|lead| self.to.hooks.double(lead)))
    }

    /// Whether it takes a parcel that is `carried` out of the basket, and how.
    pub(crate) fn fate(&self, carried: Carried, world: &FullWorld) -> Option<Fate> {
        let (from, to) = (self.from.place, self.to.place);
        if self.delivers(carried.from, carried.to, world) {
            return Some(Fate::Arrived);
        }
        let care = self.from.hooks.care(carried.parcel.kind);
        let melts_within = |steps: u32| care.melts && steps >= carried.steps_left().into();
        let rides_forbidden_layer = !self.to.is_landed
            && care.forbidden_layer == Some(to.aloft.layer)
            && (!care.only_over_water || from.map(world).tile(from.aloft.spot).is_wet());
        let spoilage = if self.is_caught {
            Spoilage::Caught
        } else if to.leg > world.due_leg(carried.from) {
            Spoilage::LeftBehind
        } else if self.to.is_dry()
            && (care.is_heavy || care.is_fragile || melts_within(1 + TOW_STEPS))
        {
            Spoilage::Tow
        } else if rides_forbidden_layer || melts_within(1) || care.is_fragile && self.to.is_landed {
            Spoilage::Rule
        } else {
            return None;
        };
        Some(Fate::Spoiled(spoilage))
    }
}
