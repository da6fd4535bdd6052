//! Where mail is bound.

use crate::FullWorld;

/// A town's place in the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TownId {
    /// The map's number, from 0.
    pub map: u8,
    /// The town's number on that map, from 0.
    pub town: u8,
}

impl TownId {
    /// The first town placed on the first map.
    pub const HOME: Self = Self { map: 0, town: 0 };
}

/// Where a town's letter or parcel is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    /// To this town.
    Town(TownId),
    /// To the first town that is called at on the next map, whichever that is. Only a round has it.
    Onward,
}

impl Address {
    /// The town at which the voyage begins and ends.
    pub const HOME: Self = Self::Town(TownId::HOME);

    /// The town that it names, if it names one.
    pub const fn town(self) -> Option<TownId> {
        match self {
            Self::Town(town) => Some(town),
            Self::Onward => None,
        }
    }

    /// Whether `sender`'s mail, if it has this address, is delivered by a call at `town` on this `leg`.
    pub fn is_met(self, sender: TownId, town: TownId, leg: u8, world: &FullWorld) -> bool {
        match self {
            Self::Town(wanted) => wanted == town,
            Self::Onward => world.next_legs(sender.map).contains(&leg),
        }
    }
}

impl PartialEq<TownId> for Address {
    fn eq(&self, town: &TownId) -> bool {
        *self == Self::Town(*town)
    }
}

impl FullWorld {
    /// The last leg on which `sender`'s mail can be delivered.
    pub fn due_leg(&self, sender: TownId) -> u8 {
        match self.town(sender).map(|town| town.letter_to) {
            Some(Address::Town(to)) if to != TownId::HOME && to.map >= sender.map => to.map,
            Some(Address::Onward) => self.next_legs(sender.map)[1],
            _ => self.maps.len() as u8,
        }
    }
}
