//! Reads a scenario and generates its world, a frame's share at a time.

use rules::{FullWorld, Passage, Role, Way};
use worldgen::{Budget, Generator, Reader, Scenario, ScenarioError, Source, Status, Use};

use super::list::{PathFault, ScenarioList};
use crate::Storage;
use crate::profile::IDENTITIES;
use crate::school::{self, LESSONS};
use crate::world_code::WorldCode;

/// The work done in one frame. With the slice that may overrun it and the drawing of the
/// progress, it must stay under 33 ms, which the bench checks.
pub const FRAME_BUDGET: u32 = 46_000;
/// The thousandths of the progress bar that stand for reading the scenario.
const READING_SHARE: u32 = 100;
/// The thousandths that stand for reading them all, in search of a code's.
const SEARCH_SHARE: u32 = 900;

/// Makes a world apart from the voyage's own, so that looking at it costs no voyage.
pub struct WorldMaker {
    pub scenario: Scenario,
    pub generator: Generator,
    /// The world that is being made, or was last. A puzzle is played in it too.
    pub world: FullWorld,
    reader: Reader,
    /// The number of the scenario whose heading the reader is part of the way through.
    pub(super) half_read_heading: Option<usize>,
    request: Request,
    /// The number of the scenario being read or used.
    source: usize,
    /// The seed of the world, once its scenario has been read.
    seed: Option<u32>,
}

/// A world to make.
#[derive(Clone, Copy)]
pub enum Request {
    /// From the scenario with this number.
    Seed { scenario: usize, seed: u32 },
    /// From whichever scenario the code was made with.
    Code(WorldCode),
    /// The puzzle with this number in the school.
    Lesson(usize),
}

/// How much of a file is read for its heading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    FirstTag,
    Whole,
}

/// What the maker is working on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Work {
    /// Looking for a code's scenario, and now reading the one with this number.
    Searching(usize),
    /// Running a recipe. The map, the attempt and the step each count from 0.
    Ground {
        map: usize,
        attempt: u8,
        step: usize,
    },
    Other,
}

/// Why there is no world.
pub enum Failure {
    /// The scenario with this number is at fault.
    Scenario(usize, ScenarioError),
    /// The file with this number cannot be opened by its path.
    Path(usize, PathFault),
    /// No scenario on the list matches the code.
    NoSuchScenario,
}

impl WorldMaker {
    pub const fn new() -> Self {
        Self {
            scenario: Scenario::new(),
            generator: Generator::new(),
            world: FullWorld::new(),
            reader: Reader::new(),
            half_read_heading: None,
            request: Request::Seed { scenario: 0, seed: 0 },
            source: 0,
            seed: None,
        }
    }

    pub fn start(&mut self, request: Request) {
        let lesson =
            if let Request::Code(code) = request { school::number_for(code) } else { None };
        self.request = lesson.map_or(request, Request::Lesson);
        self.source = match self.request {
            Request::Seed { scenario, .. } => scenario,
            // The built-in scenarios are known without reading them, so a search starts after them.
            Request::Code(code) => (IDENTITIES.iter().position(|&identity| code.matches(identity)))
                .unwrap_or(IDENTITIES.len()),
            Request::Lesson(_) => 0,
        };
        (self.seed, self.half_read_heading) = (None, None);
        self.reader.start(Use::Flying);
    }

    /// Reads scenario number `index` to some `depth` into [`Self::scenario`], as far as `budget`
    /// allows. Any world that was being made must be started again.
    pub fn read_heading(
        &mut self,
        scenarios: &ScenarioList,
        (index, depth): (usize, Depth),
        storage: &mut dyn Storage,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        match depth {
            _ if self.half_read_heading == Some(index) => {}
            Depth::FirstTag => self.reader.start_heading(),
            Depth::Whole => self.reader.start(Use::Flying),
        }
        let read = scenarios
            .open(index, storage, |file| self.reader.advance(file, &mut self.scenario, budget));
        self.half_read_heading = matches!(read, Ok(Status::Working)).then_some(index);
        read
    }

    /// Does as much of the work as `budget` allows.
    pub fn advance(
        &mut self,
        scenarios: &ScenarioList,
        storage: &mut dyn Storage,
        budget: &mut Budget,
    ) -> Result<Status, Failure> {
        while !self.is_generating() && budget.remains() {
            self.read(scenarios, storage, budget)?;
        }
        if !self.is_generating() {
            return Ok(Status::Working);
        }
        let made = self.generator.advance_full(&self.scenario, &mut self.world, budget);
        if let Ok(Status::Done) = made {
            self.note_episode(scenarios);
        }
        made.map_err(|error| Failure::Scenario(self.source, error))
    }

    /// The share of the work done, in thousandths. It never falls.
    pub fn progress(&self, scenarios: &ScenarioList) -> u32 {
        let read = match self.request {
            Request::Seed { .. } | Request::Lesson(_) => {
                READING_SHARE * self.reader.progress() / 1000
            }
            Request::Code(_) => {
                SEARCH_SHARE * (self.source + 1).min(scenarios.len()) as u32
                    / scenarios.len() as u32
            }
        };
        read + if self.is_generating() {
            (1000 - read) * self.generator.progress() / 1000
        } else {
            0
        }
    }

    pub fn work(&self) -> Work {
        match (self.is_generating(), self.generator.landscaper(), self.request) {
            (false, _, Request::Code(_)) => Work::Searching(self.source),
            (true, Some(landscaper), _) => Work::Ground {
                map: self.generator.maps_done(),
                attempt: landscaper.attempt(),
                step: landscaper.steps_done(),
            },
            _ => Work::Other,
        }
    }

    /// What was asked for.
    pub const fn request(&self) -> Request {
        self.request
    }

    /// The number of the scenario in use.
    pub const fn source(&self) -> usize {
        self.source
    }

    /// How many maps are finished, and which way of a fork each map will be, once that is known.
    pub fn maps_done(&self) -> Option<(usize, impl Iterator<Item = Option<Way>>)> {
        self.seed.map(|seed| (self.generator.maps_done(), self.scenario.ways(seed)))
    }

    /// The title that the scenario gives to map number `map` of the ring, if it gives one.
    pub fn title(&self, map: usize) -> Option<&str> {
        self.scenario.recipe(self.world.seed, map)?.title()
    }

    fn read(
        &mut self,
        scenarios: &ScenarioList,
        storage: &mut dyn Storage,
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        if matches!(self.request, Request::Code(_)) && self.source >= scenarios.len() {
            return Err(Failure::NoSuchScenario);
        }
        let mut advance =
            |source: &mut dyn Source| self.reader.advance(source, &mut self.scenario, budget);
        let read = match self.request {
            Request::Lesson(lesson) => advance(&mut LESSONS[lesson].xml.as_bytes()),
            _ => scenarios.open(self.source, storage, advance),
        };
        match (read, self.request) {
            (Ok(Status::Working), _) => {}
            (Ok(Status::Done), Request::Seed { seed, .. }) => self.generate(seed),
            (Ok(Status::Done), Request::Lesson(_)) => self.generate(0),
            (Err(error), Request::Seed { .. } | Request::Lesson(_)) => {
                let fault = scenarios.path_fault(self.source).filter(|_| {
                    scenarios.open(self.source, storage, |source| source.size().is_err())
                });
                return Err(match fault {
                    Some(fault) => Failure::Path(self.source, fault),
                    None => Failure::Scenario(self.source, error),
                });
            }
            (Ok(Status::Done), Request::Code(code)) if code.matches(self.scenario.identity()) => {
                self.generate(code.seed());
            }
            (_, Request::Code(_)) => {
                if self.source + 1 >= scenarios.len() {
                    return Err(Failure::NoSuchScenario);
                }
                self.source += 1;
                self.reader.start(Use::Flying);
            }
        }
        Ok(())
    }

    /// Has the world remember its place in any pack, so that a saved voyage still knows what is next.
    // Inlined, its bookmark would stay on the stack while a world is generated.
    #[inline(never)]
    fn note_episode(&mut self, scenarios: &ScenarioList) {
        if let Some(pack) = scenarios.pack_of(self.source)
            && let Some(bookmark) = scenarios.bookmark(self.source)
        {
            let role = if self.source + 1 < pack.end { Role::Episode } else { Role::LastEpisode };
            // A story keeps room for it.
            let _ = self.world.story.add(Passage::new(role, &bookmark));
        }
    }

    fn generate(&mut self, seed: u32) {
        let seed = self.scenario.seed_for(seed);
        self.generator.start(seed);
        self.seed = Some(seed);
    }

    const fn is_generating(&self) -> bool {
        self.seed.is_some()
    }
}
