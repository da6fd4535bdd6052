//! The cases that measure the chart and the planner.

use anyhow::Result;
use westerlies::{Buttons, Input, Scene};

use super::Bench;
use crate::arm::Arm;
use crate::{Disk, Twin, fixtures};

/// Frames of cranking on each layer. They wind the ghost twenty steps.
const WINDING_FRAMES: usize = 60;

impl Bench {
    /// Plans on every map of the default scenario, with all its winds charted.
    pub fn default_chart(&mut self, seed: u32) -> Result<()> {
        let disk = fixtures::charted_voyage((Disk::default(), fixtures::classic_pilot()), seed);
        let frames = self.plan_on_each_map("the default chart", disk, u8::MAX)?;
        self.chart.extend(frames);
        Ok(())
    }

    /// The same on the first maps of the world with the most towns and the longest names.
    pub fn largest_chart(&mut self) -> Result<()> {
        let disk = fixtures::charted_voyage(fixtures::only_scenario(fixtures::largest_world()), 1);
        self.plan_on_each_map("the largest chart", disk, 3).map(drop)
    }

    /// Returns the instructions of each frame of winding that drew the chart.
    fn plan_on_each_map(&mut self, case: &str, disk: Disk, maps: u8) -> Result<Vec<u64>> {
        let mut twin = self.launch(case, disk, 1)?;
        let (mut frames, mut planned) = (Vec::new(), 0);
        twin.fly(&mut fixtures::classic_pilot(), |twin, call| {
            self.record(twin, call);
            // The first plan is made under a postcard.
            let can_plan = matches!(twin.scene(), Scene::Landed | Scene::Flight);
            if can_plan && twin.host.game.voyage().place.leg == planned {
                planned += 1;
                // From whatever height the lever has, to Low and then up through the layers.
                for button in [Buttons::B, Buttons::DOWN, Buttons::DOWN] {
                    self.press(twin, button, 2)?;
                }
                for _ in 0..3 {
                    self.wind(twin, &mut frames)?;
                    self.press(twin, Buttons::UP, 2)?;
                }
                for button in [Buttons::A, Buttons::DOWN, Buttons::DOWN, Buttons::A, Buttons::B] {
                    self.press(twin, button, 2)?;
                }
                self.pause_and_resume(twin)?;
            }
            Ok(planned == maps)
        })?;
        self.finish(&twin, twin.scene())?;
        Ok(frames)
    }

    fn wind(&mut self, twin: &mut Twin<Arm>, frames: &mut Vec<u64>) -> Result<()> {
        for _ in 0..WINDING_FRAMES {
            let call = twin.step(Input { crank: 10, ..Input::default() })?;
            self.record(twin, call);
            frames.extend((call.cost.rows > 0).then_some(call.cost.instructions));
        }
        Ok(())
    }
}
