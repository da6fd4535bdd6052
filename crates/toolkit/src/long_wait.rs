//! Finds a scenario that keeps the player waiting, by playing it in the game.

use std::fmt;
use std::ops::RangeInclusive;

use westerlies::headless::Headless;
use westerlies::{Autopilot, FRAME_RATE, ScenarioChoice, Scene};
use worldgen::Scenario;

/// The worlds that are timed.
const TIMED_SEEDS: RangeInclusive<u32> = 1..=20;
/// The longest that a player should have to wait for a world.
const PATIENT_SECONDS: u32 = 10;
/// The longest that is timed.
const MOST_SECONDS: u32 = 60;

/// A world for which "generating..." lasts too long. It displays as a warning.
pub struct LongWait {
    seed: u32,
    frames: u32,
}

impl LongWait {
    /// The first such world of `scenario`, which was read from `file` for flying.
    pub fn find(scenario: &Scenario, file: &[u8]) -> Option<Self> {
        Self::among(scenario, file, TIMED_SEEDS)
    }

    /// The first such world among the first twenty of these `seeds`.
    pub fn among(scenario: &Scenario, file: &[u8], seeds: RangeInclusive<u32>) -> Option<Self> {
        let seeds = scenario.seed().map_or(seeds, |only| only..=only).take(TIMED_SEEDS.count());
        let wait = |seed| Some(Self { seed, frames: generating_frames(file, seed)? });
        seeds.filter_map(wait).find(|wait| wait.frames > PATIENT_SECONDS * FRAME_RATE)
    }
}

impl fmt::Display for LongWait {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let over = if self.frames == MOST_SECONDS * FRAME_RATE { "over " } else { "" };
        write!(
            formatter,
            "the world takes {over}{} seconds to generate in the game (seed {}); try fewer or smaller \
             stamps, or fewer steps",
            self.frames.div_ceil(FRAME_RATE),
            self.seed
        )
    }
}

/// The frames for which the game shows "generating...", if it gives a world.
fn generating_frames(file: &[u8], seed: u32) -> Option<u32> {
    let mut headless = Headless::new(seed);
    headless.platform.storage.files.insert("scenarios/timed.xml".into(), file.into());
    let mut autopilot = Autopilot::with_scenario(ScenarioChoice::File("timed.xml".into()));
    let mut frames = 0;
    loop {
        match headless.game.scene() {
            Scene::Generating if frames < MOST_SECONDS * FRAME_RATE => frames += 1,
            Scene::Notice => return None,
            _ if frames > 0 => return Some(frames),
            _ => {}
        }
        headless.step(autopilot.input(&headless.game)?);
    }
}
