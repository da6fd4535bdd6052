//! The cases that measure expeditions.

use anyhow::Result;
use westerlies::{Buttons, Scene};

use super::Bench;
use crate::{Disk, Monkey, fixtures};

/// The calls that a monkey makes in the largest expedition.
const MONKEY_CALLS: usize = 2000;

impl Bench {
    /// Generates one world of the built-in expedition.
    pub fn expedition_world(&mut self, seed: u32) -> Result<()> {
        let mut profile = std::mem::take(&mut self.expedition_profile);
        let start = (Disk::default(), fixtures::expedition_pilot());
        let cost = self.generate("an expedition", start, seed, Scene::WorldReady, &mut profile)?;
        self.expedition_profile = profile;
        self.expeditions.push(cost);
        Ok(())
    }

    /// Flies a whole one, with par's parcels and drops.
    pub fn expedition_voyage(&mut self, seed: u32) -> Result<()> {
        let mut twin = self.launch("a whole expedition", Disk::default(), seed)?;
        twin.fly(&mut fixtures::expedition_pilot(), |twin, call| {
            let trace = self.record(twin, call);
            if (call.scene, twin.scene()) == (Scene::Flight, Scene::Flight) {
                self.expedition_flight.push(call.cost);
                self.expedition_flight_profile.add(&trace);
            }
            Ok(false)
        })?;
        self.finish(&twin, Scene::Result)
    }

    /// Resumes the largest expedition near its end, beside a full logbook, and plans as it flies
    /// home. A monkey then has the same save.
    pub fn largest_expedition(&mut self) -> Result<()> {
        let start =
            fixtures::with_scenario(fixtures::crowded_folder(), fixtures::largest_expedition());
        let disk = fixtures::saved_voyage(start, 150);
        let mut twin = self.launch("the end of the largest expedition", disk.clone(), 1)?;
        let mut frames = 0_usize;
        twin.fly(&mut fixtures::expedition_pilot(), |twin, call| {
            self.record(twin, call);
            frames += usize::from(twin.scene() == Scene::Flight);
            if twin.scene() == Scene::Flight && frames.is_multiple_of(200) {
                use Buttons as B;
                for button in [B::B, B::RIGHT, B::RIGHT, B::UP, B::RIGHT, B::B] {
                    self.press(twin, button, 2)?;
                }
                self.pause_and_resume(twin)?;
            }
            Ok(false)
        })?;
        self.finish(&twin, Scene::Result)?;

        let mut twin = self.launch("a monkey in the largest expedition", disk, 1)?;
        self.wait(&mut twin, 10)?;
        (0..2).try_for_each(|_| self.press(&mut twin, Buttons::A, 10))?;
        let mut monkey = Monkey::new(1);
        for _ in 0..MONKEY_CALLS {
            let call = monkey.act(&mut twin)?;
            self.record(&mut twin, call);
        }
        self.finish(&twin, twin.scene())
    }
}
