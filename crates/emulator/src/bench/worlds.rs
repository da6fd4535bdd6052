//! The cases that generate a world and go no further.

use anyhow::{Context, Result};
use westerlies::{Autopilot, ScenarioChoice, Scene};
use worldgen::{BUILT_IN_SCENARIOS, STORY_TITLE};

use super::Bench;
use crate::arm::Arm;
use crate::{Disk, Twin, fixtures};

impl Bench {
    /// Generates one world of the built-in scenario at `index`.
    pub fn built_in_world(&mut self, index: usize, seed: u32) -> Result<()> {
        let (mut twin, pilot) = self.launch_built_in(index, seed)?;
        self.generate(&mut twin, pilot, Scene::WorldReady)
    }

    /// Generates a ring of so many like `maps`, and returns the instructions that it took.
    pub fn ring(&mut self, maps: usize, seed: u32) -> Result<u64> {
        let (disk, pilot) = fixtures::only_scenario(fixtures::ring(maps));
        let mut twin = self.launch("a ring", disk, seed)?;
        self.generate(&mut twin, pilot, Scene::WorldReady)?;
        Ok(self.case.world.instructions())
    }

    /// Opens every heavy and every broken scenario.
    pub fn hard_scenarios(&mut self) -> Result<()> {
        let heavy = fixtures::heavy_scenarios().into_iter().map(|file| (file, Scene::WorldReady));
        let broken = fixtures::broken_scenarios().into_iter().map(|file| (file, Scene::Notice));
        for ((name, text), ending) in heavy.chain(broken) {
            let (disk, pilot) = fixtures::only_scenario(text);
            let mut twin = self.launch(name, disk, 1)?;
            self.generate(&mut twin, pilot, ending)?;
        }
        Ok(())
    }

    /// Starts a case, with a pilot who will choose the built-in scenario at `index`.
    pub(super) fn launch_built_in(
        &mut self,
        index: usize,
        seed: u32,
    ) -> Result<(Twin<Arm>, Autopilot)> {
        let built_in = worldgen::built_in(index).context("there is no such scenario")?;
        // The story is one case, as the school is: a puzzle alone has too few frames for a percentile.
        let name = if index < BUILT_IN_SCENARIOS.len() { built_in.title } else { STORY_TITLE };
        let twin = self.launch(name, Disk::default(), seed)?;
        Ok((twin, Autopilot::with_scenario(ScenarioChoice::BuiltIn(index))))
    }

    fn generate(&mut self, twin: &mut Twin<Arm>, pilot: Autopilot, ending: Scene) -> Result<()> {
        self.fly(twin, pilot, |_, twin, _| {
            Ok([Scene::WorldReady, Scene::Story].contains(&twin.scene()))
        })?;
        // The ring or the error has yet to be drawn.
        self.wait(twin, 4)?;
        // A puzzle has no ticket before its prologue.
        let is_told = twin.host.game.world().rules.is_puzzle() && twin.scene() == Scene::Story;
        self.finish(twin, if is_told { Scene::Story } else { ending })
    }
}
