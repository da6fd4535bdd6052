//! Measures the shipped program. The bench prints what this finds, and the tests enforce it.

mod cases;
mod charting;
mod expedition;
mod figures;
mod profile;
mod school;

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use westerlies::{Input, Scene};

use crate::arm::{Arm, Executable, LOAD_ADDRESSES, Trace};
use crate::{Bundle, Call, Cost, Disk, Twin};
pub use figures::{FRAME_LIMIT, Figure, READ_LIMIT, STACK_LIMIT, median};
pub use profile::Profile;

/// The functions within which a scenario is read and its world generated.
const GENERATING_FUNCTIONS: [&str; 2] = ["Reader::advance", "Generator::advance_full"];

/// Plays the game in various ways, and keeps the figures.
pub struct Bench {
    bundle: Bundle,
    executable: Executable,
    /// The worlds of the default scenario.
    pub worlds: Vec<WorldCost>,
    /// The frames of the default voyages that began and ended in flight.
    pub flight: Vec<Cost>,
    /// The worlds of the built-in expedition.
    pub expeditions: Vec<WorldCost>,
    /// The frames of its voyages that began and ended in flight.
    pub expedition_flight: Vec<Cost>,
    /// The frames that drew a flight afresh, in instructions.
    pub redraws: Vec<u64>,
    /// The frames that drew the chart while the ghost was being wound, in instructions.
    pub chart: Vec<u64>,
    /// The frames that drew a puzzle of the school, in instructions.
    pub puzzle: Vec<u64>,
    /// The frames for which the player waited for each of those.
    pub lessons: Vec<u64>,
    /// The costliest call into the game in each scene.
    pub worst: BTreeMap<Scene, Worst>,
    /// Where the instructions of `worlds` went, drawing included.
    pub generating_profile: Profile,
    /// Where the instructions of `flight` went.
    pub flight_profile: Profile,
    /// The same for `expeditions`.
    pub expedition_profile: Profile,
    /// The same for `expedition_flight`.
    pub expedition_flight_profile: Profile,
    /// The rows sent to the screen by each screen that should be still.
    pub still_rows: BTreeMap<Scene, usize>,
    /// Heap calls while generating and in flight.
    heap_calls: u64,
    /// The most bytes read by the launch call, and by any call.
    read_at_launch: u64,
    read_in_a_frame: u64,
    most_stack: u64,
    most_heap: usize,
    /// What is being played, to label the worst frames.
    case: String,
}

/// What one world took.
#[derive(Clone, Copy, Default)]
pub struct WorldCost {
    /// The instructions of reading and generating.
    pub work: u64,
    /// The instructions of its frames, drawing included.
    pub total: u64,
    /// The frames for which the player waited.
    pub frames: u64,
}

/// The costliest call in a scene.
pub struct Worst {
    /// What it took.
    pub instructions: u64,
    /// What was being played.
    pub case: String,
    /// Where its instructions went.
    pub profile: Profile,
}

impl Bench {
    /// A bench for the bundle in `dist/`, with nothing measured yet.
    pub fn new() -> Result<Self> {
        let bundle = Bundle::shipped()?;
        Ok(Self {
            executable: Executable::shipped(&bundle)?,
            bundle,
            worlds: Vec::new(),
            flight: Vec::new(),
            expeditions: Vec::new(),
            expedition_flight: Vec::new(),
            redraws: Vec::new(),
            chart: Vec::new(),
            puzzle: Vec::new(),
            lessons: Vec::new(),
            worst: BTreeMap::new(),
            generating_profile: Profile::default(),
            flight_profile: Profile::default(),
            expedition_profile: Profile::default(),
            expedition_flight_profile: Profile::default(),
            still_rows: BTreeMap::new(),
            heap_calls: 0,
            read_at_launch: 0,
            read_in_a_frame: 0,
            most_stack: 0,
            most_heap: 0,
            case: String::new(),
        })
    }

    /// The program that is being measured.
    pub fn executable(&self) -> &Executable {
        &self.executable
    }

    fn launch(&mut self, case: &str, disk: Disk, seed: u32) -> Result<Twin<Arm>> {
        self.case = format!("{case}, seed {seed}");
        let mut arm = self.executable.load(LOAD_ADDRESSES[0])?;
        for name in GENERATING_FUNCTIONS {
            arm.watch(self.executable.symbols().find(name)?);
        }
        let mut twin = Twin::launch(arm, &self.bundle, disk, seed)?;
        let launch = Call { scene: Scene::Starting, cost: twin.console.launch_cost };
        self.read_at_launch = self.read_at_launch.max(launch.cost.bytes_read);
        self.record(&mut twin, launch);
        Ok(twin)
    }

    fn wait(&mut self, twin: &mut Twin<Arm>, frames: usize) -> Result<Vec<Cost>> {
        let mut idle = || {
            let call = twin.step(Input::default())?;
            self.record(twin, call);
            Ok(call.cost)
        };
        (0..frames).map(|_| idle()).collect()
    }

    /// Adds a call to the worst frames and the count of heap calls, and returns its trace.
    fn record(&mut self, twin: &mut Twin<Arm>, Call { scene, cost }: Call) -> Trace {
        let trace = twin.console.guest.take_trace();
        if self.worst.get(&scene).is_none_or(|worst| worst.instructions < cost.instructions) {
            let (case, mut profile) = (self.case.clone(), Profile::default());
            profile.add(&trace);
            self.worst.insert(scene, Worst { instructions: cost.instructions, case, profile });
        }
        self.read_in_a_frame = self.read_in_a_frame.max(cost.bytes_read);
        if [Scene::Generating, Scene::Flight, Scene::Slide, Scene::Chart, Scene::Puzzle]
            .contains(&scene)
        {
            self.heap_calls += cost.heap_calls;
        }
        trace
    }

    /// Checks the scene in which a case ended, and records its stack and heap.
    fn finish(&mut self, twin: &Twin<Arm>, ending: Scene) -> Result<()> {
        ensure!(
            twin.scene() == ending,
            "{} ended in {:?}, not {ending:?}",
            self.case,
            twin.scene()
        );
        self.most_stack = self.most_stack.max(twin.console.stack_used()?);
        self.most_heap = self.most_heap.max(twin.console.os.heap.most_used);
        Ok(())
    }
}
