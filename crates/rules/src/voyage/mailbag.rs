//! The mail. Each town sends one letter or one parcel, so mail is known by the town that sent it.

use core::ops::{Index, IndexMut};

use crate::{FullWorld, MAX_MAPS, MAX_TOWNS, TownId};

/// The points for each letter delivered.
pub const LETTER_POINTS: u32 = 10;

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

    /// Where each letter and parcel aboard is bound. A town appears once for each.
    pub fn addresses(&self, world: &FullWorld) -> impl Iterator<Item = TownId> {
        world.towns().filter(|&(id, _)| self[id] == Mail::Aboard).map(|(_, town)| town.letter_to)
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
