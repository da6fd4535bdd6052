//! The mail. Each town sends one letter or one parcel, so mail is known by the town that sent it.

use core::ops::{Index, IndexMut};

use crate::{Address, FullWorld, MAX_MAPS, MAX_TOWNS, Place, TownId};

/// What has become of each town's mail. It is indexed by the sender.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mailbag([[Mail; MAX_TOWNS]; MAX_MAPS]);

/// What has become of one town's mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mail {
    /// The town still has it to give.
    Waiting,
    /// It is on its way: as a parcel if it is in the basket, and else as a letter.
    Aboard,
    /// It arrived as a letter.
    LetterArrived,
    /// It arrived whole as a parcel.
    ParcelArrived,
    /// It was taken as a parcel, and lost.
    ParcelSpoiled,
}

impl Mailbag {
    /// Nothing collected.
    pub const EMPTY: Self = Self([[Mail::Waiting; _]; _]);

    /// Whether `town` still has its mail to give.
    pub fn waits_at(&self, town: TownId) -> bool {
        self[town] == Mail::Waiting
    }

    /// The sender and the address of each letter and parcel aboard.
    pub fn aboard(&self, world: &FullWorld) -> impl Iterator<Item = (TownId, Address)> {
        let aboard = world.towns().filter(|&(sender, _)| self[sender] == Mail::Aboard);
        aboard.map(|(sender, town)| (sender, town.letter_to))
    }

    /// A bit for each town of this `leg` at which a call would deliver something.
    pub fn bound_for(&self, world: &FullWorld, leg: u8) -> u8 {
        let map = Place { leg, ..Place::NOWHERE }.map_index(world);
        let every_town = (1 << world.maps[map].towns.len()) - 1;
        self.aboard(world).fold(0, |towns, (sender, address)| match address {
            Address::Town(to) if usize::from(to.map) == map => towns | 1 << to.town,
            Address::Onward if world.next_legs(sender.map).contains(&leg) => every_town,
            _ => towns,
        })
    }

    /// A bit for each town of map number `map` that still has its mail to give.
    pub fn waiting_on(&self, world: &FullWorld, map: usize) -> u8 {
        let towns = self.0[map].iter().take(world.maps[map].towns.len());
        towns.rfold(0, |towns, &mail| towns << 1 | u8::from(mail == Mail::Waiting))
    }
}

impl Index<TownId> for Mailbag {
    type Output = Mail;

    fn index(&self, sender: TownId) -> &Mail {
        &self.0[usize::from(sender.map)][usize::from(sender.town)]
    }
}

impl IndexMut<TownId> for Mailbag {
    fn index_mut(&mut self, sender: TownId) -> &mut Mail {
        &mut self.0[usize::from(sender.map)][usize::from(sender.town)]
    }
}
