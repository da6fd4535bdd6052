//! What the flight borrows from the rest of the game.

use rules::{FullWorld, Voyage};

use crate::profile::Profile;

/// What a flight uses of the game's state.
pub struct VoyageData<'a> {
    pub world: &'a FullWorld,
    pub voyage: &'a mut Voyage,
    pub profile: &'a mut Profile,
}
