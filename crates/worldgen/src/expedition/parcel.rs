//! Parcels, and the rule that each must be flown by.

use crate::movement::CLIMB_FUEL;
use crate::{Additions, Aloft, Layer, Map, Move, TownId, World};

/// How many parcels the basket holds.
pub const MAX_PARCELS_ABOARD: usize = 3;

/// What is in a parcel, which decides its rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParcelKind {
    /// Never fly at High.
    Orchids,
    /// Arrive within so many steps.
    Ice,
    /// Climbing costs double, and a tow leaves it behind.
    Anvil,
    /// Land nowhere else first.
    Souffle,
    /// Never ride Low from a tile of water.
    Sugar,
}

/// What a town offers in place of its letter, for the same address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parcel {
    /// What is in it.
    pub kind: ParcelKind,
    /// The steps that ice lasts, with its take-off and its landing. For any other kind, those of a
    /// flight that is known to keep its rule.
    pub steps: u8,
    /// Whether par takes it, as it does if its route keeps the rule and the basket has room.
    pub par_takes: bool,
}

/// One step with a parcel aboard, other than the landing that delivers it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Passage<'a> {
    map: &'a Map,
    from: Aloft,
    step: Move,
    age: u32,
    is_towed: bool,
}

/// What the parcels aboard do to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight {
    is_heavy: bool,
}

impl ParcelKind {
    /// Every kind, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Orchids, Self::Ice, Self::Anvil, Self::Souffle, Self::Sugar];

    /// What exports call it.
    pub const fn name(self) -> &'static str {
        ["orchids", "ice", "anvil", "souffle", "sugar"][self as usize]
    }
}

impl Parcel {
    /// The most [`steps`](Self::steps) that a parcel may have.
    pub const MOST_STEPS: u8 = 99;

    /// A parcel with these fields.
    pub const fn new(kind: ParcelKind, steps: u8, par_takes: bool) -> Self {
        Self { kind, steps, par_takes }
    }

    /// How many maps the balloon will have crossed when it reaches the address of `sender`'s mail.
    /// A parcel that is carried further is spoiled.
    pub fn due_leg(world: &World, sender: TownId) -> u8 {
        match world.town(sender).map(|town| town.letter_to) {
            Some(to) if to != TownId::HOME && to.map >= sender.map => to.map,
            _ => world.maps.len() as u8,
        }
    }

    /// Whether `passage` breaks its rule.
    pub fn is_spoiled_by(self, passage: &Passage) -> bool {
        let rides = |layer| matches!(passage.step, Move::Ride { to, .. } if to.layer == layer);
        match self.kind {
            ParcelKind::Orchids => rides(Layer::High),
            ParcelKind::Ice => passage.age >= self.steps.into(),
            ParcelKind::Anvil => passage.is_towed,
            ParcelKind::Souffle => passage.is_towed || matches!(passage.step, Move::Land(_)),
            ParcelKind::Sugar => rides(Layer::Low) && passage.map.tile(passage.from.spot).is_wet(),
        }
    }
}

impl<'a> Passage<'a> {
    /// A `step` that starts `from` somewhere on `map`, after which the parcel has been aboard for
    /// `age` steps of the calendar. It `is_towed` if it empties the tank.
    pub const fn new(map: &'a Map, from: Aloft, step: Move, age: u32, is_towed: bool) -> Self {
        Self { map, from, step, age, is_towed }
    }
}

impl Weight {
    /// That of some `parcels`. Two anvils are no worse than one.
    pub fn of(parcels: impl IntoIterator<Item = Parcel>) -> Self {
        Self { is_heavy: parcels.into_iter().any(|parcel| parcel.kind == ParcelKind::Anvil) }
    }
}

impl Additions for Weight {
    #[inline(always)]
    fn fuel(&self, from: Aloft, to: Aloft, fuel: u8) -> u8 {
        // A thermal's lift stays free.
        if self.is_heavy && to.layer > from.layer && fuel > 0 { fuel + CLIMB_FUEL } else { fuel }
    }
}
