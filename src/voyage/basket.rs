//! The parcels that are aboard, and what has become of the others.

use worldgen::{FullWorld, MAX_MAPS, MAX_PARCELS_ABOARD, Move, Parcel, Passage, TownId, Weight};

use super::Place;

/// An expedition's parcels. Each is known by the town that sent it, as a letter is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Basket {
    /// For each parcel aboard, its sender and the [`Load::clock`] when it was taken.
    pub places: [Option<(TownId, u8)>; MAX_PARCELS_ABOARD],
    /// For each map, a bit for each town whose parcel has arrived whole.
    pub arrived: [u8; MAX_MAPS],
    /// The same for those that were spoiled.
    pub spoiled: [u8; MAX_MAPS],
    /// Whether the balloon is still at the town whose mail it has just been given.
    pub is_choosing: bool,
}

/// How the basket stands after some steps that may only be foreseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Load {
    /// A bit for each place whose parcel is still aboard.
    pub whole: u8,
    /// The lowest byte of the calendar's steps. No ice lasts long enough for it to wrap round.
    pub clock: u8,
}

/// A parcel on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Carried {
    /// What it is.
    pub parcel: Parcel,
    /// The town that sent it.
    pub from: TownId,
    /// Its address.
    pub to: TownId,
    /// The steps for which it has been aboard, up to the most that ice can last.
    pub age: u8,
}

impl Load {
    pub const EMPTY: Self = Self { whole: 0, clock: 0 };
}

impl Carried {
    /// The steps that it has left, if it is ice.
    pub const fn steps_left(self) -> u8 {
        self.parcel.steps.saturating_sub(self.age)
    }

    /// Whether a `step` from `place` is the landing that delivers it.
    pub fn is_delivered_by(self, world: &FullWorld, place: Place, step: Move) -> bool {
        matches!(step, Move::Land(_)) && place.town(world) == Some(self.to)
    }

    /// Whether a `step` from `place` breaks its rule or leaves its address behind, given the days
    /// that are lost if it `is_towed`.
    pub fn is_spoiled_by(
        self,
        world: &FullWorld,
        place: Place,
        step: Move,
        is_towed: bool,
    ) -> bool {
        let age = u32::from(self.age) + 1 + if is_towed { super::TOW_STEPS } else { 0 };
        let passage = Passage::new(place.map(world), place.aloft, step, age, is_towed);
        let leaves_it_behind = matches!(step, Move::Ride { crosses: true, .. })
            && place.leg >= Parcel::due_leg(world, self.from);
        (leaves_it_behind || self.parcel.is_spoiled_by(&passage))
            && !self.is_delivered_by(world, place, step)
    }
}

impl Basket {
    pub const EMPTY: Self =
        Self { places: [None; _], arrived: [0; _], spoiled: [0; _], is_choosing: false };

    /// How it stands when the calendar has so many `steps`.
    pub fn load(&self, steps: u32) -> Load {
        let whole =
            self.places.iter().rfold(0, |bits, place| bits << 1 | u8::from(place.is_some()));
        Load { whole, clock: steps as u8 }
    }

    /// The parcels of `load`, each with the number of its place.
    pub fn carried<'a>(
        &'a self,
        world: &'a FullWorld,
        load: Load,
    ) -> impl Iterator<Item = (usize, Carried)> + 'a {
        // With no parcel, as in every classic flight, this does nothing.
        let places = (0..MAX_PARCELS_ABOARD).take_while(move |place| load.whole >> place != 0);
        places.filter(move |place| load.whole >> place & 1 != 0).filter_map(move |place| {
            let (from, taken) = self.places[place]?;
            let (parcel, to) = (world.parcel(from)?, world.town(from)?.letter_to);
            let age = load.clock.wrapping_sub(taken).min(Parcel::MOST_STEPS);
            Some((place, Carried { parcel, from, to, age }))
        })
    }

    pub fn weight(&self, world: &FullWorld, load: Load) -> Weight {
        Weight::of(self.carried(world, load).map(|(_, carried)| carried.parcel))
    }

    /// What `load` comes to after a `step` from `place`.
    pub fn after(
        &self,
        world: &FullWorld,
        load: Load,
        (place, step): (Place, Move),
        is_towed: bool,
    ) -> Load {
        let gone = self.carried(world, load).filter(|(_, carried)| {
            carried.is_delivered_by(world, place, step)
                || carried.is_spoiled_by(world, place, step, is_towed)
        });
        let whole = gone.fold(load.whole, |whole, (place, _)| whole & !(1 << place));
        Load { whole, clock: load.clock.wrapping_add(1) }
    }

    /// The place that holds `sender`'s parcel, or else a free one.
    pub fn place_for(&self, sender: TownId) -> Option<usize> {
        let holds = |place: &Option<(TownId, u8)>| place.is_some_and(|(from, _)| from == sender);
        let places = || self.places.iter();
        places().position(holds).or_else(|| places().position(Option::is_none))
    }
}
