//! The cases that fly, and plan on the chart.

use anyhow::{Result, ensure};
use westerlies::{Autopilot, Buttons as B, Input, Scene};

use super::Bench;
use crate::arm::Arm;
use crate::{Disk, Twin, fixtures};

/// Frames of cranking on each layer of a chart. They wind the marker twenty steps.
const WINDING_FRAMES: usize = 60;
/// The calls that a monkey makes in the largest expedition.
const MONKEY_CALLS: usize = 2000;

impl Bench {
    /// Generates a world of the built-in scenario at `index`, and flies par from start to end.
    pub fn built_in_voyage(&mut self, index: usize, seed: u32) -> Result<()> {
        let (mut twin, pilot) = self.launch_built_in(index, seed)?;
        self.fly_home(&mut twin, pilot, 1000, &[])
    }

    /// Resumes the largest world near its end, beside a full logbook, and flies home.
    pub fn largest_voyage(&mut self) -> Result<()> {
        let mut twin = self.launch("the largest world", fixtures::crowded_voyage(), 1)?;
        self.fly_home(&mut twin, fixtures::classic_pilot(), 100, &[])
    }

    /// Resumes the largest expedition near its end, beside a full logbook, and plans as it flies
    /// home. A monkey then has the same save.
    pub fn largest_expedition(&mut self) -> Result<()> {
        let (disk, pilot) =
            fixtures::with_scenario(fixtures::crowded_folder(), fixtures::largest_expedition());
        let disk = fixtures::saved_voyage(disk, pilot, 150);
        let mut twin = self.launch("the largest expedition", disk.clone(), 1)?;
        let plan = [B::B, B::RIGHT, B::RIGHT, B::UP, B::RIGHT, B::B];
        self.fly_home(&mut twin, fixtures::expedition_pilot(), 200, &plan)?;

        let mut twin = self.launch("the largest expedition", disk, 1)?;
        self.wait(&mut twin, 10)?;
        self.press(&mut twin, &[B::A; 2], 10)?;
        self.finish_with_monkey(&mut twin, 1, MONKEY_CALLS)
    }

    /// Flies a round just ahead of the front, looking at the fittings' moves and planning with them.
    /// Another is flown into the front, and lost.
    pub fn fitted_round(&mut self) -> Result<()> {
        let mut twin = self.launch("a round with fittings", fixtures::fitted_round(1), 1)?;
        let looks = [
            B::RIGHT,
            B::RIGHT,
            B::RIGHT,
            B::B,
            B::B,
            B::RIGHT,
            B::UP,
            B::UP,
            B::UP,
            B::LEFT,
            B::B,
        ];
        self.fly_home(&mut twin, Autopilot::new(), 500, &looks)?;

        let mut twin = self.launch("a round with fittings", fixtures::fitted_round(2), 1)?;
        self.fly(&mut twin, Autopilot::new(), |_, twin, _| {
            Ok(twin.host.game.voyage().balloon.place.leg > 0)
        })?;
        while twin.scene() != Scene::Result {
            let is_flying = twin.scene() == Scene::Flight;
            let buttons: &[B] = if is_flying { &[B::DOWN, B::DOWN, B::UP] } else { &[] };
            self.press(&mut twin, buttons, 1)?;
            let held = if twin.scene() == Scene::Workshop { B::B } else { B::A };
            self.wait(&mut twin, 1)?;
            (0..60).try_for_each(|_| self.step(&mut twin, Input { held, ..Input::default() }))?;
        }
        self.finish_with_monkey(&mut twin, 1, MONKEY_CALLS)
    }

    /// Opens a pack of heavy files, reads a little of the longest prologue, and hears the rest of its story.
    pub fn wordiest_story(&mut self) -> Result<()> {
        let (disk, pilot) = fixtures::wordiest_pack();
        let mut twin = self.launch("the wordiest story", disk, 1)?;
        self.fly(&mut twin, pilot.clone(), |_, twin, _| Ok(twin.scene() == Scene::Story))?;
        self.press(&mut twin, &[B::A, B::A, B::A, B::B], 20)?;
        self.fly_home(&mut twin, pilot, 1000, &[])?;
        // Back to the pack, which reads its other files.
        self.press(&mut twin, &[B::B], 100)?;
        self.finish(&twin, Scene::Picker)
    }

    /// Flies a ring that has as much weather as can be, and plans on its charts.
    pub fn stormiest_voyage(&mut self) -> Result<()> {
        let (disk, pilot) = fixtures::only_scenario(fixtures::stormiest_ring());
        let mut twin = self.launch("the stormiest voyage", disk, 1)?;
        self.fly_home(&mut twin, pilot, 400, &[B::B, B::UP, B::UP, B::DOWN, B::DOWN, B::A, B::B])
    }

    /// Flies a ring that has as much scenery as can be, in the close view or over the `whole_map`, with
    /// par's ghost always in sight. Then it looks back, and shares the result.
    pub fn busiest_voyage(&mut self, whole_map: bool) -> Result<()> {
        let (disk, pilot) = fixtures::only_scenario(fixtures::busiest_ring());
        let name = if whole_map { "the busiest maps, whole" } else { "the busiest maps" };
        let mut twin = self.launch(name, disk, 1)?;
        if whole_map {
            self.wait(&mut twin, 10)?;
            // Past the welcome to the options, to the view, and back to the top of the title.
            let buttons =
                [B::B, B::UP, B::A, B::UP, B::A, B::DOWN, B::DOWN, B::A, B::B, B::B, B::DOWN];
            self.press(&mut twin, &buttons, 4)?;
        }
        self.fly(&mut twin, pilot.clone(), |_, twin, _| Ok(twin.scene() == Scene::WorldReady))?;
        self.press(&mut twin, &[B::RIGHT], 4)?;
        self.fly_home(&mut twin, pilot, 1000, &[])?;
        ensure!(twin.host.game.voyage().ghost.rival.is_some(), "{name} had no ghost");
        self.press(&mut twin, &[B::UP], 4)?;
        self.crank(&mut twin, 30, 60)?;
        self.press(&mut twin, &[B::B, B::DOWN], 4)?;
        self.finish(&twin, Scene::Share)
    }

    /// Plans on every map of the default scenario, with all its winds charted.
    pub fn default_chart(&mut self) -> Result<()> {
        let disk = fixtures::charted_voyage(Disk::default(), fixtures::classic_pilot(), 1);
        self.plan_on_each_map("the default chart", disk, u8::MAX)
    }

    /// Plans on the first maps of the world with the most towns and the longest names, with all
    /// its winds charted.
    pub fn largest_chart(&mut self) -> Result<()> {
        let (disk, pilot) = fixtures::only_scenario(fixtures::largest_world());
        let disk = fixtures::charted_voyage(disk, pilot, 1);
        self.plan_on_each_map("the largest chart", disk, 3)
    }

    /// Flies to the result. After each `period` frames of flight it presses `buttons`, and opens
    /// and closes the system menu.
    fn fly_home(
        &mut self,
        twin: &mut Twin<Arm>,
        pilot: Autopilot,
        period: usize,
        buttons: &[B],
    ) -> Result<()> {
        let mut frames = 0_usize;
        self.fly(twin, pilot, |bench, twin, _| {
            frames += usize::from(twin.scene() == Scene::Flight);
            if twin.scene() == Scene::Flight && frames.is_multiple_of(period) {
                bench.press(twin, buttons, 2)?;
                bench.pause_and_resume(twin)?;
            }
            Ok(false)
        })?;
        self.finish(twin, Scene::Result)
    }

    fn plan_on_each_map(&mut self, case: &str, disk: Disk, maps: u8) -> Result<()> {
        let mut twin = self.launch(case, disk, 1)?;
        let mut planned = 0;
        self.fly(&mut twin, fixtures::classic_pilot(), |bench, twin, _| {
            // The first plan is made under a postcard.
            let can_plan = matches!(twin.scene(), Scene::Landed | Scene::Flight);
            if can_plan && twin.host.game.voyage().balloon.place.leg == planned {
                planned += 1;
                // From whatever height the lever has, to Low and then up through the layers.
                bench.press(twin, &[B::B, B::DOWN, B::DOWN], 2)?;
                for _ in 0..3 {
                    bench.crank(twin, 10, WINDING_FRAMES)?;
                    bench.press(twin, &[B::UP], 2)?;
                }
                bench.press(twin, &[B::A, B::RIGHT, B::LEFT, B::A, B::B], 2)?;
                bench.pause_and_resume(twin)?;
            }
            Ok(planned == maps)
        })?;
        self.finish(&twin, twin.scene())
    }
}
