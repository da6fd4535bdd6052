//! Measures the shipped program. The bench prints what this finds, and the tests enforce it.
//!
//! The cases are in `worlds`, `voyages`, `puzzles`, `flights` and `menus`. Each plays the game through the
//! methods here, which record every call.

mod figures;
mod flights;
mod limits;
mod menus;
mod profile;
mod puzzles;
mod report;
mod voyages;
mod worlds;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use westerlies::{Autopilot, Buttons, Input, Scene};

use crate::arm::{Arm, Executable, LOAD_ADDRESSES};
use crate::{Bundle, Call, Disk, Event, Monkey, Twin};
pub use figures::Figure;
use limits::{FrameKind, MOST_FILES_WITHOUT_PAUSE};
pub use limits::{STACK_LIMIT, check_call};
use profile::Profile;

/// The function within which a scenario's file is read.
const READING_FUNCTION: &str = "Reader::advance";
/// The function within which a world is generated.
const GENERATING_FUNCTION: &str = "Generator::advance_full";
/// The time from one frame to the next, unless the frame takes longer.
const FRAME_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 30);

/// Plays the game in various ways, and keeps the figures.
pub struct Bench {
    bundle: Bundle,
    executable: Executable,
    /// The offset of [`READING_FUNCTION`].
    reading: u32,
    /// The offset of [`GENERATING_FUNCTION`].
    generating: u32,
    case: Case,
    /// The time of each frame of play, by the name of its case.
    play: BTreeMap<String, Vec<Duration>>,
    /// Each built-in world, by the name of its case.
    worlds: BTreeMap<String, Vec<WorldCost>>,
    worst: BTreeMap<FrameKind, WorstCall>,
    profiles: BTreeMap<FrameKind, Profile>,
    scenes: BTreeSet<Scene>,
    forbidden_heap_calls: u64,
    /// The most bytes that one call read from storage.
    most_read: u64,
    most_stack: u64,
    most_heap: usize,
}

/// What is being played.
#[derive(Default)]
struct Case {
    name: String,
    seed: u32,
    /// How many scenario files the game was launched with. With none, each world is a built-in.
    scenario_files: usize,
    /// Whether its waits are now for flights that are flown again, which may be of any length.
    flies_again: bool,
    /// What the latest world has taken so far.
    world: WorldCost,
}

/// What one world took.
#[derive(Clone, Copy, Default)]
struct WorldCost {
    /// The instructions of reading its file.
    reading: u64,
    /// The instructions of generating it.
    generating: u64,
    /// How long "generating..." was on the screen.
    wait: Duration,
}

/// The slowest call of a kind.
struct WorstCall {
    call: Call,
    /// What was being played, and on which seed.
    case: String,
    profile: Profile,
}

impl Bench {
    /// A bench for the bundle in `dist/`, with nothing measured yet.
    pub fn new() -> Result<Self> {
        let bundle = Bundle::shipped()?;
        let executable = Executable::shipped(&bundle)?;
        Ok(Self {
            reading: executable.symbols().find(READING_FUNCTION)?,
            generating: executable.symbols().find(GENERATING_FUNCTION)?,
            executable,
            bundle,
            case: Case::default(),
            play: BTreeMap::new(),
            worlds: BTreeMap::new(),
            worst: BTreeMap::new(),
            profiles: BTreeMap::new(),
            scenes: BTreeSet::new(),
            forbidden_heap_calls: 0,
            most_read: 0,
            most_stack: 0,
            most_heap: 0,
        })
    }

    /// The scenes in which some call has been measured.
    pub fn scenes(&self) -> &BTreeSet<Scene> {
        &self.scenes
    }

    /// Starts a case. Those of one `name` are reported together.
    fn launch(&mut self, name: &str, disk: Disk, seed: u32) -> Result<Twin<Arm>> {
        let scenario_files =
            disk.files.keys().filter(|path| path.starts_with(b"scenarios/")).count();
        self.case = Case { name: name.into(), seed, scenario_files, ..Case::default() };
        let mut arm = self.executable.load(LOAD_ADDRESSES[0])?;
        arm.watch(self.reading);
        arm.watch(self.generating);
        let mut twin = Twin::launch(arm, &self.bundle, disk, seed)?;
        let cost = twin.console.launch_cost;
        self.record(&mut twin, Call { scene: Scene::Starting, is_frame: false, cost });
        Ok(twin)
    }

    fn step(&mut self, twin: &mut Twin<Arm>, input: Input) -> Result<()> {
        let call = twin.step(input)?;
        self.record(twin, call);
        Ok(())
    }

    fn wait(&mut self, twin: &mut Twin<Arm>, frames: usize) -> Result<()> {
        (0..frames).try_for_each(|_| self.step(twin, Input::default()))
    }

    /// Presses each button, and waits for `frames` and then for any world that it asked for.
    fn press(&mut self, twin: &mut Twin<Arm>, buttons: &[Buttons], frames: usize) -> Result<()> {
        for &held in buttons {
            self.step(twin, Input { held, ..Input::default() })?;
            self.wait(twin, frames)?;
            while twin.scene() == Scene::Generating {
                self.wait(twin, 4)?;
            }
        }
        Ok(())
    }

    /// Turns the crank by `degrees` in each of `frames`.
    fn crank(&mut self, twin: &mut Twin<Arm>, degrees: i32, frames: usize) -> Result<()> {
        (0..frames).try_for_each(|_| self.step(twin, Input { crank: degrees, ..Input::default() }))
    }

    /// Opens and closes the system menu, and waits for the redraw that follows.
    fn pause_and_resume(&mut self, twin: &mut Twin<Arm>) -> Result<()> {
        for event in [Event::PAUSE, Event::RESUME] {
            let call = twin.send(event)?;
            self.record(twin, call);
        }
        self.wait(twin, 1)
    }

    /// Lets `pilot` fly until it stops, or until `is_done` says so after a frame.
    fn fly(
        &mut self,
        twin: &mut Twin<Arm>,
        mut pilot: Autopilot,
        mut is_done: impl FnMut(&mut Self, &mut Twin<Arm>, Call) -> Result<bool>,
    ) -> Result<()> {
        let flown = twin.fly(&mut pilot, |twin, call| {
            self.record(twin, call);
            is_done(self, twin, call)
        });
        flown.with_context(|| self.case.label())
    }

    /// Has a monkey make so many `calls`, and ends the case wherever that leads.
    fn finish_with_monkey(&mut self, twin: &mut Twin<Arm>, seed: u64, calls: usize) -> Result<()> {
        let mut monkey = Monkey::new(seed);
        for _ in 0..calls {
            let call = monkey.act(twin).with_context(|| self.case.label())?;
            self.record(twin, call);
        }
        self.finish(twin, twin.scene())
    }

    /// Checks the scene in which a case ended, and records its stack and heap.
    fn finish(&mut self, twin: &Twin<Arm>, ending: Scene) -> Result<()> {
        let scene = twin.scene();
        ensure!(scene == ending, "{} ended in {scene:?}, not {ending:?}", self.case.label());
        self.most_stack = self.most_stack.max(twin.console.stack_used()?);
        self.most_heap = self.most_heap.max(twin.console.os.heap.most_used);
        Ok(())
    }

    /// Adds the call that has just been made to the figures.
    fn record(&mut self, twin: &mut Twin<Arm>, call: Call) {
        let (trace, time) = (twin.console.guest.take_trace(), call.cost.time());
        let kind = self.case.kind_of(&call);
        if call.is_frame && call.scene == Scene::Generating {
            let world = &mut self.case.world;
            world.reading += trace.watched.get(&self.reading).unwrap_or(&0);
            world.generating += trace.watched.get(&self.generating).unwrap_or(&0);
            world.wait += time.max(FRAME_PERIOD);
        }
        if kind == FrameKind::GeneratingBuiltIn
            && !self.case.flies_again
            && twin.scene() != Scene::Generating
        {
            let worlds = self.worlds.entry(self.case.name.clone()).or_default();
            worlds.push(std::mem::take(&mut self.case.world));
        }
        if kind == FrameKind::Play {
            self.play.entry(self.case.name.clone()).or_default().push(time);
        }
        if self.worst.get(&kind).is_none_or(|worst| worst.call.cost.time() < time) {
            let mut profile = Profile::default();
            profile.add(&trace);
            self.worst.insert(kind, WorstCall { call, case: self.case.label(), profile });
        }
        self.profiles.entry(kind).or_default().add(&trace);
        self.scenes.insert(call.scene);
        self.forbidden_heap_calls += limits::forbidden_heap_calls(&call);
        self.most_read = self.most_read.max(call.cost.bytes_read);
    }
}

impl Case {
    fn kind_of(&self, call: &Call) -> FrameKind {
        if call.is_frame && call.scene == Scene::Generating && self.scenario_files == 0 {
            FrameKind::GeneratingBuiltIn
        } else if call.scene == Scene::Listing && self.scenario_files > MOST_FILES_WITHOUT_PAUSE {
            FrameKind::LongListing
        } else {
            FrameKind::of(call)
        }
    }

    fn label(&self) -> String {
        format!("{}, seed {}", self.name, self.seed)
    }
}

impl WorldCost {
    fn instructions(&self) -> u64 {
        self.reading + self.generating
    }
}
