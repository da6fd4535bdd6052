//! Opens and resumes a puzzle, and copies how it stands into the profile.

use rules::Standing;

use super::State;
use crate::Clock;
use crate::play::Solving;
use crate::profile::{DAILY_IDENTITY, DailyScore, SavedPuzzle, Solved};
use crate::world_code::Day;

impl State {
    /// Starts the puzzle that has just been made, or goes on with it if it is the one under way.
    ///
    /// If that one's save is unsound, it is dropped, and the answer is false: reading it has spoiled
    /// the world, which must be made again.
    pub fn open_puzzle(&mut self) -> bool {
        let (world, attempt) = (&mut self.maker.world, &mut self.puzzle.attempt);
        let is_sound = if self.profile.puzzle.key() == Some(SavedPuzzle::key_of(world)) {
            // Its words may have been edited since it was saved.
            core::mem::swap(&mut world.story, &mut self.fresh_story);
            let is_sound = self.profile.puzzle.resume(world, attempt);
            core::mem::swap(&mut world.story, &mut self.fresh_story);
            is_sound
        } else {
            attempt.begin(world);
            attempt.ghost.rival = None;
            true
        };
        if self.rival.is_some() {
            attempt.ghost.set(self.rival, &self.other_flight.choices);
        }
        self.noted_puzzle = attempt.course().revision();
        if is_sound {
            self.puzzle.resume(world, self.maker.scenario.about(), self.profile.puzzle.key());
        }
        is_sound
    }

    /// Goes on with the puzzle under way, and tells whether there is one.
    pub fn resume_puzzle(&mut self) -> bool {
        let (Solving { key, attempt, about, .. }, world) =
            (&mut self.puzzle, &mut self.maker.world);
        // The scenario's `about` is not saved, so only that of the last puzzle played is known.
        let is_last = self.profile.puzzle.key() == Some(*key);
        let about = if is_last { about.clone() } else { heapless::String::new() };
        let is_loaded = self.profile.puzzle.resume(world, attempt);
        self.noted_puzzle = attempt.course().revision();
        if is_loaded {
            self.puzzle.resume(world, &about, None)
        } else {
            world.maps.clear()
        }
        is_loaded
    }

    /// Asks for the puzzle's steps or stars to be saved, if they have changed. Every way out of a
    /// puzzle calls this, before the maker can replace its world.
    pub fn request_puzzle_save(&mut self) {
        let revision = self.puzzle.attempt.course().revision();
        if core::mem::replace(&mut self.noted_puzzle, revision) != revision {
            self.note_puzzle();
            self.puzzle.teach(&mut self.profile, &self.maker.world);
            self.request_profile_save();
        }
    }

    /// Notes how the puzzle stands: its stars if it is solved, and otherwise its steps. One that has
    /// taken no step does not replace another puzzle.
    pub fn note_puzzle(&mut self) {
        let (Solving { attempt, lesson, key, .. }, world) = (&self.puzzle, &self.maker.world);
        let (saved, identity) = (&mut self.profile.puzzle, world.scenario_identity);
        match attempt.stars(world) {
            0 if attempt.has_begun() => saved.keep(world, attempt),
            0 if saved.key() == Some(*key) => saved.clear(),
            0 => {}
            stars => {
                saved.clear();
                let (steps, is_lesson) = (attempt.steps() as u16, lesson.is_some());
                if identity == DAILY_IDENTITY {
                    self.profile.endless.record(world.seed, stars);
                } else if !world.rules.is_endless {
                    self.profile.stars.record(Solved { identity, steps, stars, is_lesson });
                }
            }
        }
    }

    /// The day whose daily puzzle is being played, if one is.
    pub fn puzzles_day(&self) -> Option<Day> {
        let (identity, seed) = self.puzzle.key;
        Day::of_daily_seed(seed).filter(|_| identity == DAILY_IDENTITY)
    }

    /// Keeps the streak if the daily puzzle has been solved, and was played on its own day.
    pub fn note_daily_puzzle(&mut self, clock: Clock) {
        let Some(day) = self.puzzles_day() else { return };
        let (begun, saved) = (&mut self.profile.endless.begun, self.profile.puzzle.key());
        // A look at today's puzzle must not cost yesterday's its day, while that is under way.
        let is_waiting =
            begun.is_some_and(|it| saved == Some((DAILY_IDENTITY, it.date().daily_seed())));
        if day == Day::local(clock) && !is_waiting {
            *begun = Some(day);
        }
        if *begun == Some(day)
            && self.puzzle.attempt.standing(&self.maker.world) == Standing::Solved
        {
            self.profile.dailies.finish(DailyScore { day, score: 0 }, clock);
        }
    }
}
