//! The cases that measure the school and the puzzles.

use anyhow::{Result, ensure};
use westerlies::{Autopilot, Buttons, Input, Scene};

use super::Bench;
use crate::{Disk, Monkey, fixtures};

/// The calls that a monkey makes in the hardest puzzle.
const MONKEY_CALLS: usize = 2000;

impl Bench {
    /// Has the autopilot solve every puzzle of the school, and returns how many it solved at par.
    pub fn school(&mut self) -> Result<usize> {
        let mut twin = self.launch("the school", Disk::default(), 1)?;
        let (mut at_par, mut waited) = (0, 0);
        twin.fly(&mut Autopilot::at_school(0..usize::MAX), |twin, call| {
            self.record(twin, call);
            match (call.scene, twin.scene(), twin.host.game.attempt()) {
                (Scene::Generating, Scene::Generating, _) => waited += 1,
                (Scene::Generating, ..) => self.lessons.push(std::mem::take(&mut waited) + 1),
                (Scene::Puzzle, Scene::Puzzle, _) if call.cost.rows > 0 => {
                    self.puzzle.push(call.cost.instructions);
                }
                (Scene::Puzzle, Scene::Result, Some(attempt)) => {
                    at_par +=
                        usize::from(attempt.steps() == twin.host.game.world().par.settings.len());
                }
                _ => {}
            }
            Ok(false)
        })?;
        // Par is watched, and then the list is paged through.
        for (button, frames) in
            [(Buttons::DOWN, 4), (Buttons::A, 200), (Buttons::B, 4), (Buttons::B, 4)]
        {
            self.press(&mut twin, button, frames)?;
        }
        (0..9).try_for_each(|_| self.press(&mut twin, Buttons::DOWN, 2))?;
        self.finish(&twin, Scene::School)?;
        ensure!(at_par == self.lessons.len(), "only {at_par} puzzles were solved at par");
        Ok(at_par)
    }

    /// Winds the longest try at a puzzle that is all weather, beside a full logbook; resumes it
    /// after a relaunch; and hands over to a monkey.
    pub fn hardest_puzzle(&mut self) -> Result<()> {
        let (disk, mut pilot) =
            fixtures::with_scenario(fixtures::crowded_folder(), fixtures::stormiest_puzzle());
        let mut twin = self.launch("the hardest puzzle", disk, 1)?;
        twin.fly(&mut pilot, |twin, call| {
            self.record(twin, call);
            Ok(twin.scene() == Scene::Puzzle)
        })?;
        for _ in 0..200 {
            let call = twin.step(Input { crank: 170, ..Input::default() })?;
            self.record(&mut twin, call);
        }
        let steps = twin.host.game.attempt().map(|attempt| attempt.steps());
        ensure!(steps == Some(worldgen::MAX_PUZZLE_STEPS), "it stopped after {steps:?} steps");
        self.pause_and_resume(&mut twin)?;
        self.finish(&twin, Scene::Puzzle)?;

        let disk = fixtures::disk_from(twin.host.platform.storage.clone());
        let mut twin = self.launch("the hardest puzzle, resumed", disk, 1)?;
        self.wait(&mut twin, 10)?;
        (0..3).try_for_each(|_| self.press(&mut twin, Buttons::A, 20))?;
        self.finish(&twin, Scene::Puzzle)?;
        let mut monkey = Monkey::new(1);
        for _ in 0..MONKEY_CALLS {
            let call = monkey.act(&mut twin)?;
            self.record(&mut twin, call);
        }
        self.finish(&twin, twin.scene())
    }

    /// Flies a ring that has as much weather as can be, and plans on its charts.
    pub fn stormiest_voyage(&mut self) -> Result<()> {
        let (disk, mut pilot) = fixtures::only_scenario(fixtures::stormiest_ring());
        let mut twin = self.launch("the stormiest voyage", disk, 1)?;
        let mut frames = 0_usize;
        twin.fly(&mut pilot, |twin, call| {
            self.record(twin, call);
            frames += usize::from(twin.scene() == Scene::Flight);
            if twin.scene() == Scene::Flight && frames.is_multiple_of(400) {
                use Buttons as B;
                for button in [B::B, B::A, B::UP, B::UP, B::DOWN, B::DOWN, B::B] {
                    self.press(twin, button, 2)?;
                }
                self.pause_and_resume(twin)?;
            }
            Ok(false)
        })?;
        self.finish(&twin, Scene::Result)
    }
}
