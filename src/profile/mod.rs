//! What a player keeps from one launch to the next, as plain data. `save` reads and writes it.

mod album;
mod career;
mod dailies;
mod endless;
mod feats;
mod finishes;
mod hints;
mod logbook;
mod options;
mod puzzle;
mod stamp;
mod stars;

use rules::FullWorld;

use crate::world_code::Day;
pub use album::{Album, Stamps};
pub use career::Career;
pub(crate) use career::PATTERNS;
pub(crate) use dailies::{Dailies, DailyScore, Run};
pub use endless::Endless;
pub use feats::FeatProgress;
pub(crate) use feats::HOMECOMING_TOWNS;
pub use finishes::{Finish, Finishes};
pub use hints::Hints;
pub use logbook::{Entry, Logbook, RoundEntry};
pub use options::Options;
pub(crate) use options::{OPTION_ROWS, OptionRow};
pub use puzzle::SavedPuzzle;
pub use stamp::Stamp;
pub(crate) use stamp::{DAILY_IDENTITY, DAILY_PUZZLE, EXPEDITION, IDENTITIES, ROUND};
pub use stars::{Solved, Stars};

/// Everything that is saved but the voyage under way.
///
/// It is too large for the device's stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The choices on the options screen.
    pub options: Options,
    /// The hints that have been shown.
    pub hints: Hints,
    /// The best voyage in each world.
    pub logbook: Logbook,
    /// The stamps that have been earned.
    pub album: Album,
    /// The days whose daily voyage or puzzle has been finished.
    pub(crate) dailies: Dailies,
    /// The best result in each puzzle.
    pub stars: Stars,
    /// The daily puzzles' stars, and the count of endless ones.
    pub endless: Endless,
    /// The puzzle under way.
    pub puzzle: SavedPuzzle,
    /// The licences and the envelope.
    pub career: Career,
    /// The best homecoming in each scenario that may be in a pack.
    pub finishes: Finishes,
}

impl Profile {
    /// A new player's profile.
    pub const fn new() -> Self {
        Self {
            options: Options::DEFAULT,
            hints: Hints::NONE,
            logbook: Logbook::new(),
            album: Album::EMPTY,
            dailies: Dailies::NONE,
            stars: Stars::new(),
            endless: Endless::new(),
            puzzle: SavedPuzzle::new(),
            career: Career::NEW,
            finishes: Finishes::new(),
        }
    }

    /// The most stars that are remembered for the puzzle of `world`.
    pub fn stars_in(&self, world: &FullWorld) -> u8 {
        match Day::of_daily_seed(world.seed) {
            Some(day) if world.scenario_identity == DAILY_IDENTITY => self.endless.stars_on(day),
            _ => self.stars.best(world.scenario_identity).map_or(0, |best| best.stars),
        }
    }

    /// Whether the puzzle of `world` is known to have been solved. Of the endless row's, only the last is.
    pub fn has_solved(&self, world: &FullWorld) -> bool {
        self.stars_in(world) > 0
            || (world.scenario_identity, Some(world.seed)) == (DAILY_IDENTITY, self.endless.counted)
    }

    /// The best homecoming in the scenario with this `identity`, from any seed. The logbook may have
    /// one from before its finishes were kept.
    pub fn best_finish(&self, identity: u32) -> Option<Finish> {
        let logged = self.logbook.oldest_first().filter(|entry| entry.is_home());
        let logged =
            logged.map(|it| Finish { identity: it.key.scenario_identity, medal: it.medal });
        let all = logged.chain(self.finishes.all().iter().copied());
        all.filter(|finish| finish.identity == identity).max_by_key(|finish| finish.medal)
    }

    /// Becomes a new player's profile, in place.
    pub(crate) fn reset(&mut self) {
        let Self {
            options,
            hints,
            logbook,
            album,
            dailies,
            stars,
            endless,
            puzzle,
            career,
            finishes,
        } = self;
        (*options, *hints) = (Options::DEFAULT, Hints::NONE);
        (*album, *career) = (Album::EMPTY, Career::NEW);
        *dailies = Dailies::NONE;
        logbook.reset();
        stars.clear();
        finishes.clear();
        endless.clear();
        puzzle.clear();
    }

    /// Adds a `stored` profile, which may have been read only after some play with the options of
    /// an `earlier` one. Tells whether its puzzle is left out, for one that has been played since.
    pub(crate) fn merge(&mut self, stored: &Self, earlier: Options) -> bool {
        let Self {
            options,
            hints,
            logbook,
            album,
            dailies,
            stars,
            endless,
            puzzle,
            career,
            finishes,
        } = stored;
        self.options.merge(*options, earlier);
        self.hints.merge(hints);
        logbook.oldest_first().for_each(|entry| self.logbook.add_stored(entry.clone()));
        self.album.merge(album);
        self.dailies.merge(dailies);
        self.endless.merge(endless);
        self.career.merge(career);
        stars.all().iter().for_each(|&result| self.stars.record(result));
        finishes.all().iter().for_each(|&result| self.finishes.record(result));
        self.puzzle.merge(puzzle)
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self::new()
    }
}
