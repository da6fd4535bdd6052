//! Flights that the generator makes for itself, by the same step as the game's.

use crate::expedition::{Parcel, Passage, Weight};
use crate::{Aloft, Layer, MapAdditions, Move, Spot, TownId, World};

/// A world that is still being made, and the additions to its maps.
pub(super) type Ring<'a> = (&'a World, &'a [MapAdditions]);

/// A balloon between two steps.
#[derive(Clone, Copy)]
pub(super) struct Balloon {
    /// How many maps it has crossed.
    pub leg: u8,
    pub at: Aloft,
    pub is_landed: bool,
}

/// A flight with one parcel, from its town on a full tank.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub balloon: Balloon,
    pub parcel: Parcel,
    pub address: TownId,
    pub due_leg: u8,
    pub steps: u32,
    fuel: u16,
}

/// How a trial stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Flying,
    Arrived,
    Failed,
}

impl Balloon {
    pub const NOWHERE: Self = Self::landed_at(Spot::ORIGIN);

    pub fn at_home(world: &World) -> Self {
        Self::landed_at(world.maps[0].towns[0].spot)
    }

    pub fn map(self, world: &World) -> usize {
        usize::from(self.leg) % world.maps.len()
    }

    /// Takes a step. A take-off is one with a `setting` of Mid.
    pub fn fly(&mut self, (world, additions): Ring, weight: Weight, setting: Layer) -> Move {
        let (map, open_east) = (self.map(world), usize::from(self.leg) < world.maps.len());
        let step =
            world.maps[map].fly_with(&(&additions[map], &weight), self.at, setting, open_east);
        match step {
            Move::Land(_) => (self.at.layer, self.is_landed) = (Layer::Low, true),
            Move::Ride { to, crosses, .. } => {
                *self = Self { leg: self.leg + u8::from(crosses), at: to, is_landed: false };
            }
        }
        step
    }

    const fn landed_at(spot: Spot) -> Self {
        Self { leg: 0, at: Aloft { spot, layer: Layer::Low }, is_landed: true }
    }
}

impl Trial {
    pub const fn idle(parcel: Parcel) -> Self {
        let (balloon, address) = (Balloon::NOWHERE, TownId::HOME);
        Self { balloon, parcel, address, due_leg: 0, steps: 0, fuel: 0 }
    }

    pub fn new(world: &World, sender: TownId, parcel: Parcel) -> Self {
        let town = &world.maps[usize::from(sender.map)].towns[usize::from(sender.town)];
        Self {
            balloon: Balloon { leg: sender.map, ..Balloon::landed_at(town.spot) },
            parcel,
            address: town.letter_to,
            due_leg: Parcel::due_leg(world, sender),
            steps: 0,
            fuel: world.tank,
        }
    }

    pub fn step(&mut self, ring: Ring, setting: Layer) -> Verdict {
        let (world, from) = (ring.0, self.balloon);
        let map = from.map(world);
        let step = self.balloon.fly(ring, Weight::of([self.parcel]), setting);
        self.steps += 1;
        self.fuel = match step {
            Move::Land(town) if self.address == (TownId { map: map as u8, town: town as u8 }) => {
                return Verdict::Arrived;
            }
            Move::Land(_) => world.tank,
            Move::Ride { fuel, .. } => self.fuel.saturating_sub(fuel.into()),
        };
        let passage = Passage::new(&world.maps[map], from.at, step, self.steps, false);
        if self.fuel == 0 || self.balloon.leg > self.due_leg || self.parcel.is_spoiled_by(&passage)
        {
            return Verdict::Failed;
        }
        Verdict::Flying
    }
}
