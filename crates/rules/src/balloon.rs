//! The balloon, and the one step.

use crate::{
    Basket, Carried, Conditions, Direction, Fate, FullWorld, Layer, MAX_PARCELS_ABOARD, Move,
    Place, STEPS_PER_DAY, Spoilage, TOW_DAYS, TownId, Weather,
};

/// A balloon between two steps: all that decides what its next one comes to.
// Every step copies one, which the device does a word at a time only if it is aligned.
#[repr(align(4))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balloon {
    /// Where it is.
    pub place: Place,
    /// Whether it is on the ground at a town, so that its next step is a take-off.
    pub is_landed: bool,
    /// The fuel left.
    pub fuel: u16,
    /// The parcels aboard.
    pub basket: Basket,
}

/// One step, which may have been taken or only foreseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The balloon before it.
    pub from: Balloon,
    /// The balloon after it, and before any tow.
    pub to: Balloon,
    /// Where the height control stands.
    pub setting: Layer,
    /// The wind that it rides. A landing rides none.
    pub wind: Option<Direction>,
    /// The fuel that it burns, which may be more than was left.
    pub burnt: u8,
    /// For each place in the basket, how its parcel leaves, if it does.
    fates: [Option<Fate>; MAX_PARCELS_ABOARD],
}

impl Balloon {
    /// A stand-in until a flight begins.
    pub const NOWHERE: Self =
        Self { place: Place::NOWHERE, is_landed: true, fuel: 0, basket: Basket::EMPTY };

    /// On the ground at `town`, on the way out, with a full tank and an empty basket.
    pub fn at(town: TownId, world: &FullWorld) -> Self {
        Self { place: Place::at(town, world), fuel: world.tank, ..Self::NOWHERE }
    }

    /// What one step comes to with the height control at `setting`, which a take-off ignores.
    pub fn step(self, world: &FullWorld, setting: Layer) -> Step {
        let conditions = Conditions {
            is_east_open: self.place.is_east_open(world),
            is_heavy: self.basket.is_heavy(),
        };
        let height = if self.is_landed { Layer::Mid } else { setting };
        let mut step =
            Step { from: self, to: self, setting, wind: None, burnt: 0, fates: [None; _] };
        match self.place.map(world).fly_with(conditions, self.place.aloft, height) {
            Move::Land(_) => {
                step.to.place.aloft.layer = Layer::Low;
                step.to.fuel = world.tank;
            }
            Move::Ride { to, wind, fuel, crosses } => {
                step.to.place = Place { leg: self.place.leg + u8::from(crosses), aloft: to };
                step.to.fuel = self.fuel.saturating_sub(fuel.into());
                (step.wind, step.burnt) = (Some(wind), fuel);
            }
        }
        step.to.is_landed = step.wind.is_none();

        for place in 0..MAX_PARCELS_ABOARD {
            if let Some(fate) = self.basket.places[place].and_then(|it| step.fate(it, world)) {
                (step.fates[place], step.to.basket.places[place]) = (Some(fate), None);
            }
        }
        step.to.basket.age(1);
        step
    }

    /// The steps from here with the height control left at `setting`, until one lands or runs dry.
    pub fn holding(self, world: &FullWorld, setting: Layer) -> impl Iterator<Item = Step> {
        let mut next = Some(self);
        core::iter::from_fn(move || {
            let step = next?.step(world, setting);
            next = Some(step.to).filter(|to| !to.is_landed && !to.is_dry());
            Some(step)
        })
    }

    /// Whether the tank is empty.
    pub const fn is_dry(&self) -> bool {
        self.fuel == 0
    }

    /// Whether it is on the ground at home, having been round the ring.
    pub fn is_home(&self, world: &FullWorld) -> bool {
        self.is_landed
            && self.place.is_homecoming(world)
            && self.place.town(world) == Some(TownId::HOME)
    }
}

impl Step {
    /// Whether it crosses to the next map.
    pub const fn leaves_map(&self) -> bool {
        self.to.place.leg != self.from.place.leg
    }

    /// The town at which it lands, if it does.
    pub fn landing(&self, world: &FullWorld) -> Option<TownId> {
        self.to.is_landed.then(|| self.to.place.town(world)).flatten()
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

    /// Whether it takes a parcel that is `carried` out of the basket, and how.
    fn fate(&self, carried: Carried, world: &FullWorld) -> Option<Fate> {
        let (from, to, care) = (self.from.place, self.to.place, carried.parcel.kind.care());
        if self.landing(world) == Some(carried.to) {
            return Some(Fate::Arrived);
        }
        let melts_within = |steps: u32| care.melts && steps >= carried.steps_left().into();
        let rides_forbidden_layer = !self.to.is_landed
            && care.forbidden_layer == Some(to.aloft.layer)
            && (!care.only_over_water || from.map(world).tile(from.aloft.spot).is_wet());
        let spoilage = if to.leg > world.due_leg(carried.from) {
            Spoilage::LeftBehind
        } else if self.to.is_dry()
            && (care.is_heavy || care.is_fragile || melts_within(1 + TOW_DAYS * STEPS_PER_DAY))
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

impl FullWorld {
    /// The steps of par, as a balloon with an empty basket flies them.
    pub fn par_steps(&self) -> impl Iterator<Item = Step> {
        self.par.settings.iter().scan(Balloon::at(TownId::HOME, self), |balloon, &setting| {
            let step = balloon.step(self, setting);
            *balloon = step.to;
            Some(step)
        })
    }
}
