//! The parcels that are aboard, and how each can leave the basket.

use crate::{Address, FullWorld, Parcel, TownId};

/// How many parcels the basket holds.
pub const MAX_PARCELS_ABOARD: usize = 3;

/// The parcels aboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Basket {
    /// A parcel keeps its place for as long as it is aboard.
    pub places: [Option<Carried>; MAX_PARCELS_ABOARD],
}

/// A parcel on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    /// What it is.
    pub parcel: Parcel,
    /// The town that sent it.
    pub from: TownId,
    /// Its address.
    pub to: Address,
    /// The steps for which it has been aboard, up to [`Parcel::MOST_STEPS`].
    pub age: u8,
}

/// How a parcel leaves the basket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It was delivered whole.
    Arrived,
    /// It was lost.
    Spoiled(Spoilage),
}

/// What spoils a parcel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoilage {
    /// Its own rule is broken.
    Rule,
    /// It does not survive a tow.
    Tow,
    /// It is carried past the map of its address.
    LeftBehind,
    /// The front takes it.
    Caught,
}

impl Basket {
    /// No parcel.
    pub const EMPTY: Self = Self { places: [None; _] };

    /// The parcels, in the order of their places.
    pub fn parcels(self) -> impl Iterator<Item = Carried> + Clone {
        self.places.into_iter().flatten()
    }

    /// Whether it has no parcel.
    pub fn is_empty(&self) -> bool {
        self.places.iter().all(Option::is_none)
    }

    /// Whether a climb burns double. Two heavy parcels are no worse than one.
    pub(crate) fn is_heavy(&self) -> bool {
        self.places.iter().flatten().any(|carried| carried.parcel.kind.care().is_heavy)
    }

    /// The place that holds `sender`'s parcel, or else a free one.
    pub(crate) fn place_for(&self, sender: TownId) -> Option<usize> {
        let holds = |place: &Option<Carried>| place.is_some_and(|carried| carried.from == sender);
        let places = || self.places.iter();
        places().position(holds).or_else(|| places().position(Option::is_none))
    }

    /// Makes every parcel so many `steps` older.
    pub(crate) fn age(&mut self, steps: u32) {
        for carried in self.places.iter_mut().flatten() {
            carried.age = (u32::from(carried.age) + steps).min(Parcel::MOST_STEPS.into()) as u8;
        }
    }
}

impl Carried {
    /// The parcel that `sender` offers, if it has one, as it is when it has just been taken.
    pub fn offered_by(sender: TownId, world: &FullWorld) -> Option<Self> {
        let town = world.town(sender)?;
        Some(Self { parcel: town.parcel?, from: sender, to: town.letter_to, age: 0 })
    }

    /// The steps that it has left, if it melts.
    pub const fn steps_left(self) -> u8 {
        self.parcel.steps.saturating_sub(self.age)
    }
}
