//! The balloon, and the one step.

pub mod step;

use crate::fitting::helm::{Helm, Manoeuvre, StepEnd};
use crate::{
    Aloft, Basket, Conditions, FullWorld, Hooks, Layer, MAX_PARCELS_ABOARD, Move, Order, Place,
    Step, TOW_STEPS, TownId, Trick, Way,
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
    /// The steps by which the front has come on. They are counted only on a map that has one.
    pub steps_here: u16,
    /// The parcels aboard.
    pub basket: Basket,
    /// The fittings aboard.
    pub hooks: Hooks,
}

impl Balloon {
    /// A stand-in until a flight begins.
    pub const NOWHERE: Self = Self {
        place: Place::NOWHERE,
        is_landed: true,
        fuel: 0,
        steps_here: 0,
        basket: Basket::EMPTY,
        hooks: Hooks::EMPTY,
    };

    /// On the ground at `town`, on the way out, with a full tank and an empty basket.
    pub fn at(town: TownId, world: &FullWorld) -> Self {
        Self { place: Place::at(town, world), fuel: world.tank, ..Self::NOWHERE }
    }

    /// What one step comes to under an `order`, which is most often just a setting of the height
    /// control. A take-off ignores that.
    pub fn step(self, world: &FullWorld, order: impl Into<Order>) -> Step {
        let order = order.into();
        let tricked = order.trick.and_then(|trick| self.try_trick(world, order.setting, trick));
        tricked.unwrap_or_else(|| self.ride_the_wind(world, order.setting))
    }

    /// The steps that its fittings add to the wind's, with the height control at `setting`.
    pub fn tricks(self, world: &FullWorld, setting: Layer) -> impl Iterator<Item = Step> {
        let is_new = move |step: &Step| {
            let end = step.to.place.aloft;
            let is_plain = |setting| match self.winds_move(world, setting) {
                Move::Land(_) => step.wind.is_none() && end.spot == self.place.aloft.spot,
                Move::Ride { to, crosses, .. } => step.wind.is_some() && !crosses && to == end,
            };
            step.served.is_some() || !Layer::ALL.into_iter().any(is_plain)
        };
        self.hooks.tricks().filter_map(move |it| self.try_trick(world, setting, it)).filter(is_new)
    }

    /// The steps from here under an `order` and then with the height control left alone, until one
    /// lands or goes wrong.
    pub fn holding(self, world: &FullWorld, order: impl Into<Order>) -> impl Iterator<Item = Step> {
        let mut next = Some((self, order.into()));
        core::iter::from_fn(move || {
            let step = next.map(|(balloon, order)| balloon.step(world, order))?;
            let goes_on = !step.to.is_landed && !step.goes_wrong();
            next = goes_on.then(|| (step.to, step.setting.into()));
            Some(step)
        })
    }

    /// The steps until any front covers its column, which are 0 once it has.
    pub fn lead(&self, world: &FullWorld) -> Option<u32> {
        let reaches = world.front(self.place.leg)?.reaches(self.place.aloft.spot.x());
        Some(reaches.saturating_sub(self.steps_here.into()))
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

    /// Goes on to the next map, by the way that its row leads, and comes in at `entrance`.
    pub(crate) fn cross(&mut self, world: &FullWorld, entrance: Aloft) {
        let leg = world.next_legs(self.place.leg)[Way::of(entrance.spot) as usize];
        (self.place, self.is_landed, self.steps_here) = (Place { leg, aloft: entrance }, false, 0);
        if world.rules.is_round {
            self.fuel = world.tank;
            self.hooks.renew();
        }
    }

    /// Stands at `haven` with a full tank, after a tow.
    pub(crate) fn tow_to(&mut self, world: &FullWorld, haven: Place) {
        (self.place, self.is_landed, self.fuel) = (haven, true, world.tank);
        self.basket.age(TOW_STEPS);
        self.let_front_come(world, TOW_STEPS as u16);
    }

    fn ride_the_wind(&self, world: &FullWorld, setting: Layer) -> Step {
        let mut step = self.begin_step(setting);
        step.make(world, self.winds_move(world, setting));
        step
    }

    fn try_trick(&self, world: &FullWorld, setting: Layer, trick: Trick) -> Option<Step> {
        let (mut hooks, map, at) = (self.hooks, self.place.map(world), self.place.aloft);
        let helm = Helm { map, at, is_landed: self.is_landed, conditions: self.conditions(world) };
        let manoeuvre = hooks.perform(trick, helm)?;
        let mut step = self.begin_step(setting);
        (step.trick, step.to.hooks) = (Some(trick), hooks);
        match manoeuvre {
            Manoeuvre::Instead(flight) => {
                step.make(world, flight);
                step.setting = step.to.place.aloft.layer;
            }
            Manoeuvre::Serve(town) => {
                let flight @ Move::Ride { crosses: false, .. } = self.winds_move(world, setting)
                else {
                    return None;
                };
                step.served =
                    Some(TownId { map: self.place.map_index(world) as u8, town: town as u8 });
                step.make(world, flight);
            }
        }
        Some(step)
    }

    const fn begin_step(&self, setting: Layer) -> Step {
        Step {
            from: *self,
            to: *self,
            setting,
            trick: None,
            wind: None,
            burnt: 0,
            served: None,
            is_caught: false,
            fates: [None; _],
        }
    }

    fn winds_move(&self, world: &FullWorld, setting: Layer) -> Move {
        let height = if self.is_landed { Layer::Mid } else { setting };
        self.place.map(world).fly_with(self.conditions(world), self.place.aloft, height)
    }

    fn conditions(&self, world: &FullWorld) -> Conditions {
        Conditions {
            is_east_open: self.place.is_east_open(world),
            is_heavy: self.basket.is_heavy(),
        }
    }

    fn let_front_come(&mut self, world: &FullWorld, steps: u16) {
        if world.front(self.place.leg).is_some() {
            self.steps_here = self.steps_here.saturating_add(steps);
        }
    }
}

impl Step {
    /// Makes the move, and then sees what the front, the fittings and the parcels make of it.
    fn make(&mut self, world: &FullWorld, flight: Move) {
        self.to.let_front_come(world, 1);
        match flight {
            Move::Land(town) => {
                let spot = self.from.place.map(world).towns[town].spot;
                (self.to.place.aloft, self.to.is_landed) = (Aloft::on_the_ground(spot), true);
                self.to.fuel = world.tank;
            }
            Move::Ride { to, wind, fuel, crosses } => {
                (self.to.place.aloft, self.to.is_landed) = (to, false);
                self.to.fuel = self.from.fuel.saturating_sub(fuel.into());
                (self.wind, self.burnt) = (Some(wind), fuel);
                if crosses {
                    self.to.cross(world, to);
                }
            }
        }
        if world.rules.is_round {
            self.face_the_front(world);
        }
        for place in 0..MAX_PARCELS_ABOARD {
            if let Some(fate) = self.from.basket.places[place].and_then(|it| self.fate(it, world)) {
                (self.fates[place], self.to.basket.places[place]) = (Some(fate), None);
            }
        }
        self.to.basket.age(1);
    }

    fn face_the_front(&mut self, world: &FullWorld) {
        self.is_caught = self.to.lead(world) == Some(0);
        if !self.is_caught {
            let Balloon { is_landed, fuel, steps_here, place, .. } = self.to;
            let mut end = StepEnd {
                is_landed,
                weather: place.weather(world),
                tank: world.tank,
                fuel,
                steps_here,
            };
            self.to.hooks.work(&mut end);
            (self.to.fuel, self.to.steps_here) = (end.fuel, end.steps_here);
        }
        if self.to.is_dry() {
            let mut towed = self.to;
            towed.tow_to(world, towed.place.nearest_town(world));
            self.is_caught |= towed.lead(world) == Some(0);
        }
        if self.is_caught {
            (self.to.is_landed, self.served) = (false, None);
        }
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
