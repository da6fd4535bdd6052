//! The other side of a race.

use crate::Choices;

/// Another flight through the same world, which the player is racing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    /// There is no race without one.
    pub rival: Option<Rival>,
    /// Par's are in the world, so it has none here.
    pub choices: Choices,
}

/// Whose flight a ghost is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// The generator's.
    Par,
    /// The player's own best.
    Best,
    /// One that came in a link or a file.
    Friend,
}

impl Ghost {
    /// No race.
    pub const NONE: Self = Self { rival: None, choices: Choices::new() };

    /// Becomes the ghost of `rival`, who made these `choices` unless that is par.
    pub fn set(&mut self, rival: Option<Rival>, choices: &Choices) {
        self.rival = rival;
        match rival {
            None | Some(Rival::Par) => self.choices.clear(),
            Some(Rival::Best | Rival::Friend) => self.choices.copy_from(choices),
        }
    }

    /// What a [`Replay`](crate::Replay) of it follows, if that is not par.
    pub fn script(&self) -> Option<&Choices> {
        (self.rival != Some(Rival::Par)).then_some(&self.choices)
    }
}
