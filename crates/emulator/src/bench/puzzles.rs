//! The cases that solve puzzles.

use anyhow::{Result, ensure};
use westerlies::{Autopilot, Buttons as B, Scene};

use super::Bench;
use crate::{Disk, fixtures};

/// The calls that a monkey makes in the hardest puzzle.
const MONKEY_CALLS: usize = 2000;

impl Bench {
    /// Has the autopilot solve every puzzle of the school, and returns how many it solved at par.
    pub fn school(&mut self) -> Result<usize> {
        let mut twin = self.launch("the school", Disk::default(), 1)?;
        let mut at_par = 0;
        self.fly(&mut twin, Autopilot::at_school(0..usize::MAX), |_, twin, call| {
            let game = &twin.host.game;
            if call.scene != Scene::Result
                && twin.scene() == Scene::Result
                && let Some(attempt) = game.attempt()
            {
                at_par += usize::from(attempt.steps() == game.world().par.settings.len());
            }
            Ok(false)
        })?;
        // The last is looked back at, and then the list is paged through.
        self.case.flies_again = true;
        self.press(&mut twin, &[B::DOWN, B::A], 4)?;
        self.crank(&mut twin, 30, 60)?;
        self.press(&mut twin, &[B::B; 2], 4)?;
        self.press(&mut twin, &[B::DOWN; 10], 2)?;
        self.finish(&twin, Scene::School)?;
        Ok(at_par)
    }

    /// Winds the longest try at a puzzle that is all weather, beside a full logbook; resumes it
    /// after a relaunch; and hands over to a monkey.
    pub fn hardest_puzzle(&mut self) -> Result<()> {
        let (disk, pilot) =
            fixtures::with_scenario(fixtures::crowded_folder(), fixtures::stormiest_puzzle());
        let mut twin = self.launch("the hardest puzzle", disk, 1)?;
        self.fly(&mut twin, pilot, |_, twin, _| Ok(twin.scene() == Scene::Puzzle))?;
        self.crank(&mut twin, 170, 200)?;
        let steps = twin.host.game.attempt().map(|attempt| attempt.steps());
        ensure!(steps == Some(rules::MAX_PUZZLE_STEPS), "it stopped after {steps:?} steps");
        self.pause_and_resume(&mut twin)?;
        self.finish(&twin, Scene::Puzzle)?;

        let disk = fixtures::disk_from(twin.host.platform.storage.clone());
        let mut twin = self.launch("the hardest puzzle", disk, 1)?;
        self.wait(&mut twin, 10)?;
        self.press(&mut twin, &[B::A; 3], 20)?;
        self.finish(&twin, Scene::Puzzle)?;
        self.finish_with_monkey(&mut twin, 1, MONKEY_CALLS)
    }
}
