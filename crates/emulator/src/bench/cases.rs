//! The cases that the bench measures.

use std::iter;

use anyhow::{Context, Result};
use westerlies::{Autopilot, Buttons, Input, Scene};

use super::{Bench, Profile, WorldCost};
use crate::arm::{Arm, LOAD_ADDRESSES};
use crate::{Disk, Event, Monkey, Twin, fixtures};

/// Frames between the pauses that force a full redraw during a voyage.
const PAUSE_PERIOD: usize = 1000;
/// Long enough for the result screen to finish panning along the route.
const SETTLING_FRAMES: usize = 600;
/// Long enough for the most files to be listed and sorted.
const LISTING_FRAMES: usize = 120;
/// The items in the title's menu while a voyage is under way.
const TITLE_ITEMS: usize = 10;
/// The calls that a monkey makes from each of them.
const MONKEY_CALLS: usize = 1200;

impl Bench {
    /// Generates one world of the default scenario.
    pub fn default_world(&mut self, seed: u32) -> Result<()> {
        let mut profile = std::mem::take(&mut self.generating_profile);
        let start = (Disk::default(), fixtures::classic_pilot());
        let cost =
            self.generate("the default world", start, seed, Scene::WorldReady, &mut profile)?;
        self.generating_profile = profile;
        self.worlds.push(cost);
        Ok(())
    }

    /// Generates a ring of like maps.
    pub fn ring(&mut self, maps: usize, seed: u32) -> Result<WorldCost> {
        let start = fixtures::only_scenario(fixtures::ring(maps));
        self.generate("a ring", start, seed, Scene::WorldReady, &mut Profile::default())
    }

    /// Flies a whole voyage of the default scenario, and measures each screen that should be still.
    pub fn default_voyage(&mut self, seed: u32) -> Result<()> {
        let mut twin = self.launch("the default voyage", Disk::default(), seed)?;
        twin.fly(&mut fixtures::classic_pilot(), |twin, call| {
            let trace = self.record(twin, call);
            if (call.scene, twin.scene()) == (Scene::Flight, Scene::Flight) {
                self.flight.push(call.cost);
                self.flight_profile.add(&trace);
                if self.flight.len().is_multiple_of(PAUSE_PERIOD) {
                    let redraw = self.pause_and_resume(twin)?;
                    self.redraws.push(redraw);
                }
            }
            self.measure_still_screen(twin).map(|()| false)
        })?;
        self.finish(&twin, Scene::Result)
    }

    /// Opens every heavy and every broken scenario.
    pub fn hard_scenarios(&mut self) -> Result<()> {
        let heavy = fixtures::heavy_scenarios().into_iter().map(|file| (file, Scene::WorldReady));
        let broken = fixtures::broken_scenarios().into_iter().map(|file| (file, Scene::Notice));
        for ((name, text), ending) in heavy.chain(broken) {
            self.generate(name, fixtures::only_scenario(text), 1, ending, &mut Profile::default())?;
        }
        Ok(())
    }

    /// Flies the end of the largest world from a crowded folder, then explores every menu there.
    pub fn crowded_folder(&mut self, seed: u32) -> Result<()> {
        let start = fixtures::with_scenario(fixtures::crowded_folder(), fixtures::largest_world());
        let disk = fixtures::saved_voyage(start, 300);
        let mut twin = self.launch("the end of the largest world", disk.clone(), seed)?;
        let mut frames = 0_usize;
        twin.fly(&mut fixtures::classic_pilot(), |twin, call| {
            self.record(twin, call);
            frames += 1;
            if frames.is_multiple_of(100) {
                self.pause_and_resume(twin)?;
            }
            Ok(false)
        })?;
        self.finish(&twin, Scene::Result)?;

        (0..TITLE_ITEMS).try_for_each(|item| self.explore(disk.clone(), item, seed))
    }

    /// Lists the most files, with names of `bytes` bytes, and finds a logbook's world in the last.
    pub fn fullest_folder(&mut self, bytes: usize) -> Result<()> {
        let disk = fixtures::fullest_folder(bytes);
        let mut twin = self.launch(&format!("the most files, of {bytes} bytes a name"), disk, 1)?;
        self.wait(&mut twin, 10)?;
        // Into the list and round its end; back to the title; and into the logbook's one entry.
        use Buttons as B;
        for button in [B::A, B::UP, B::B, B::DOWN, B::DOWN, B::DOWN, B::DOWN, B::A, B::A] {
            self.press(&mut twin, button, LISTING_FRAMES)?;
        }
        self.finish(&twin, Scene::WorldReady)
    }

    /// Goes through a list of every heavy and every broken scenario, and of the wordiest, twice.
    pub fn hard_headings(&mut self) -> Result<()> {
        let mut twin = self.launch("a list of hard headings", fixtures::hard_headings(), 1)?;
        self.wait(&mut twin, 10)?;
        self.press(&mut twin, Buttons::B, 4)?;
        self.press(&mut twin, Buttons::A, 10)?;
        for pause in [1, 6] {
            for _ in 0..50 {
                self.press(&mut twin, Buttons::UP, pause)?;
                self.pause_and_resume(&mut twin)?;
            }
        }
        self.finish(&twin, Scene::Picker)
    }

    /// Cranks the Atlas of a slow scenario both ways, fast and slowly.
    pub fn slow_atlas(&mut self) -> Result<()> {
        let (disk, _) = fixtures::only_scenario(fixtures::slow_scenario(3));
        let mut twin = self.launch("a slow Atlas", disk, 1)?;
        self.wait(&mut twin, 10)?;
        use Buttons as B;
        for button in [B::B, B::UP, B::UP, B::A, B::UP, B::UP, B::A, B::A] {
            self.press(&mut twin, button, 4)?;
        }
        for crank in [0, 1, 30, -30].into_iter().flat_map(|crank| iter::repeat_n(crank, 80)) {
            let call = twin.step(Input { crank, ..Input::default() })?;
            self.record(&mut twin, call);
        }
        self.finish(&twin, Scene::Atlas)
    }

    /// The distinct cache lines of code and of data in each of the first frames of a flight.
    pub fn cache_lines(&self, seed: u32, frames: usize) -> Result<Vec<(usize, usize)>> {
        let mut arm = self.executable.load(LOAD_ADDRESSES[0])?;
        arm.trace_data()?;
        let mut lines = Vec::new();
        Twin::launch(arm, &self.bundle, Disk::default(), seed)?.fly(
            &mut fixtures::classic_pilot(),
            |twin, call| {
                let trace = twin.console.guest.take_trace();
                if (call.scene, twin.scene()) == (Scene::Flight, Scene::Flight) {
                    lines.push((trace.code_lines(), trace.data_lines.len()));
                }
                Ok(lines.len() == frames)
            },
        )?;
        Ok(lines)
    }

    /// Goes a few screens into one item of the title's menu, and hands over to a monkey.
    fn explore(&mut self, disk: Disk, item: usize, seed: u32) -> Result<()> {
        let mut twin = self.launch(&format!("item {item} with a crowded folder"), disk, seed)?;
        self.wait(&mut twin, 10)?;
        for button in iter::repeat_n(Buttons::DOWN, item).chain([Buttons::A; 3]) {
            self.press(&mut twin, button, 4)?;
        }
        let mut monkey = Monkey::new(u64::from(seed) << 8 | item as u64);
        for _ in 0..MONKEY_CALLS {
            let call = monkey.act(&mut twin)?;
            self.record(&mut twin, call);
        }
        self.finish(&twin, twin.scene())
    }

    /// Presses a button, and waits for some frames and then for any world that it asked for.
    pub(super) fn press(
        &mut self,
        twin: &mut Twin<Arm>,
        held: Buttons,
        frames: usize,
    ) -> Result<()> {
        let call = twin.step(Input { held, ..Input::default() })?;
        self.record(twin, call);
        self.wait(twin, frames)?;
        while twin.scene() == Scene::Generating {
            self.wait(twin, 4)?;
        }
        Ok(())
    }

    pub(super) fn generate(
        &mut self,
        case: &str,
        (disk, mut pilot): (Disk, Autopilot),
        seed: u32,
        ending: Scene,
        profile: &mut Profile,
    ) -> Result<WorldCost> {
        let mut twin = self.launch(case, disk, seed)?;
        let mut cost = WorldCost::default();
        twin.fly(&mut pilot, |twin, call| {
            let trace = self.record(twin, call);
            if call.scene == Scene::Generating {
                cost.work += trace.watched;
                cost.total += call.cost.instructions;
                cost.frames += 1;
                profile.add(&trace);
            }
            Ok(twin.scene() == Scene::WorldReady)
        })
        .with_context(|| self.case.clone())?;
        // The ring or the error has yet to be drawn.
        self.wait(&mut twin, 4)?;
        self.finish(&twin, ending)?;
        Ok(cost)
    }

    /// Opens and closes the system menu, and returns the instructions of the redraw that follows.
    pub(super) fn pause_and_resume(&mut self, twin: &mut Twin<Arm>) -> Result<u64> {
        for event in [Event::PAUSE, Event::RESUME] {
            let call = twin.send(event)?;
            self.record(twin, call);
        }
        Ok(self.wait(twin, 1)?[0].instructions)
    }

    /// The first time that a still screen comes up, lets it settle and then counts its rows.
    fn measure_still_screen(&mut self, twin: &mut Twin<Arm>) -> Result<()> {
        let scene = twin.scene();
        let is_still = [Scene::Title, Scene::Picker, Scene::Paused, Scene::Result].contains(&scene);
        if is_still && !self.still_rows.contains_key(&scene) {
            self.wait(twin, SETTLING_FRAMES)?;
            let costs = self.wait(twin, 60)?;
            self.still_rows.insert(scene, costs.iter().map(|cost| cost.rows).sum());
        }
        Ok(())
    }
}
