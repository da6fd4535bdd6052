//! Opens and resumes a puzzle, and copies how it stands into the profile.

use super::State;
use crate::play::Solving;
use crate::profile::Solved;

impl State {
    /// Starts the puzzle that has just been made, or goes on with it if it is the one under way.
    ///
    /// If that one's save is unsound, it is dropped, and the answer is false: reading it has spoiled
    /// the world, which must be made again.
    pub fn open_puzzle(&mut self) -> bool {
        let (world, attempt) = (&mut self.maker.world, &mut self.puzzle.attempt);
        let is_sound = if self.profile.puzzle.identity() == Some(world.scenario_identity) {
            self.profile.puzzle.resume(world, attempt)
        } else {
            attempt.begin(world);
            true
        };
        self.noted_puzzle = attempt.course().revision();
        self.puzzle.resume(world, self.maker.scenario.about(), self.profile.puzzle.identity());
        is_sound
    }

    /// Goes on with the puzzle under way, and tells whether there is one.
    pub fn resume_puzzle(&mut self) -> bool {
        let (Solving { identity, attempt, hint, .. }, world) =
            (&mut self.puzzle, &mut self.maker.world);
        // A hint is not saved, so only that of the last puzzle played is known.
        let is_last = self.profile.puzzle.identity() == Some(*identity);
        let hint = if is_last { hint.clone() } else { heapless::String::new() };
        let is_loaded = self.profile.puzzle.resume(world, attempt);
        if !is_loaded {
            world.maps.clear();
        }
        self.noted_puzzle = attempt.course().revision();
        self.puzzle.resume(world, &hint, None);
        is_loaded
    }

    /// Asks for the puzzle's steps or stars to be saved, if they have changed. Every way out of a
    /// puzzle calls this, before the maker can replace its world.
    pub fn request_puzzle_save(&mut self) {
        let revision = self.puzzle.attempt.course().revision();
        if self.puzzle.is_players()
            && core::mem::replace(&mut self.noted_puzzle, revision) != revision
        {
            self.note_puzzle();
            self.puzzle.teach(&mut self.profile);
            self.request_profile_save();
        }
    }

    /// Notes how the puzzle stands: its stars if it is solved, and otherwise its steps. One that has
    /// taken no step does not replace another puzzle.
    pub fn note_puzzle(&mut self) {
        let (Solving { attempt, lesson, .. }, world) = (&self.puzzle, &self.maker.world);
        let (saved, identity) = (&mut self.profile.puzzle, world.scenario_identity);
        match attempt.stars(world) {
            0 if attempt.has_begun() => saved.keep(world, attempt),
            0 if saved.identity() == Some(identity) => saved.clear(),
            0 => {}
            stars => {
                saved.clear();
                let (steps, is_lesson) = (attempt.steps() as u16, lesson.is_some());
                self.profile.stars.record(Solved { identity, steps, stars, is_lesson });
            }
        }
    }
}
