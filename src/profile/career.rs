//! What a player has made of The Round, over all their rounds.

use rules::{Fitting, Licence};

use super::{Album, Stamp};

/// Each pattern for the envelope, and how many of The Round's stamps unlock it. Saves hold a
/// pattern's place here.
pub const PATTERNS: [(&str, usize); 6] =
    [("Stripes", 0), ("Hoops", 1), ("Harlequin", 3), ("Night", 5), ("Airmail", 8), ("Sun", 11)];

/// Licences, choices, and the counts towards stamps that take many rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Career {
    /// The hardest licence that has been earned.
    pub held: Licence,
    /// The one with which the next round sets off.
    pub chosen: Licence,
    /// The envelope's pattern, in every kind of voyage.
    pub pattern: u8,
    /// A bit for each fitting that has been bought, and for each that was aboard at a win.
    pub bought: u32,
    /// See `bought`.
    pub won_with: u32,
    /// A bit for each region in which a contract has been met, in the order of their stamps.
    pub regions: u32,
}

const _: () = assert!(Fitting::ALL.len() <= u32::BITS as usize);

impl Career {
    /// A new player's.
    pub const NEW: Self = Self {
        held: Licence::FIRST,
        chosen: Licence::FIRST,
        pattern: 0,
        bought: 0,
        won_with: 0,
        regions: 0,
    };

    /// Adds a `stored` one, whose choices stand unless others have been made since.
    pub(super) fn merge(&mut self, stored: &Self) {
        if (self.chosen, self.pattern) == (Self::NEW.chosen, Self::NEW.pattern) {
            (self.chosen, self.pattern) = (stored.chosen, stored.pattern);
        }
        self.held = self.held.max(stored.held);
        self.bought |= stored.bought;
        self.won_with |= stored.won_with;
        self.regions |= stored.regions;
    }
}

impl Album {
    /// How many of The Round's stamps it has.
    pub(crate) fn round_stamps(&self) -> usize {
        self.earned().filter(|&stamp| stamp >= Stamp::FullCircle).count()
    }

    /// How many of the [`PATTERNS`] those unlock.
    pub(crate) fn patterns(&self) -> usize {
        PATTERNS.iter().filter(|&&(_, stamps)| stamps <= self.round_stamps()).count()
    }
}
