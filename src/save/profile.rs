//! What a player keeps from one voyage to the next.

use super::Logbook;

/// The options, the hints seen and the logbook.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// The player's choices.
    pub options: Options,
    /// A bit for each hint that has been shown. Saves hold these bits, so each keeps its meaning.
    pub hints_seen: u16,
    /// The best voyage in each world.
    pub logbook: Logbook,
}

/// The choices on the options screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// New voyages have no deadline.
    pub relaxed: bool,
    /// Winds show on the panel alone.
    pub old_hand: bool,
    /// The crank climbs the other way.
    pub reverse_crank: bool,
    /// Sounds play.
    pub sound: bool,
    /// Each frame's time is shown.
    pub frame_times: bool,
}

impl Profile {
    /// A new player's profile.
    pub const fn new() -> Self {
        Self { options: Options::DEFAULT, hints_seen: 0, logbook: Logbook::new() }
    }

    /// Becomes a new player's profile, in place.
    pub(super) fn reset(&mut self) {
        self.options = Options::DEFAULT;
        self.hints_seen = 0;
        self.logbook.reset();
    }
}

impl Options {
    /// Sound on and everything else off.
    pub const DEFAULT: Self = Self {
        relaxed: false,
        old_hand: false,
        reverse_crank: false,
        sound: true,
        frame_times: false,
    };
}

impl Default for Options {
    fn default() -> Self {
        Self::DEFAULT
    }
}
