//! Reads a scenario and generates its world, a frame's share at a time.

use worldgen::{
    Budget, Generator, Landscaper, Map, Reader, Scenario, ScenarioError, Status, Use, World,
};

use crate::Storage;
use crate::draw::globe::Globe;
use crate::scenarios::Library;
use crate::world_code::WorldCode;

/// The work done in one frame. With the slice that may overrun it and the drawing of the
/// progress, it stays under 600,000 instructions.
pub const FRAME_BUDGET: u32 = 44_000;
/// The price of turning to the next scenario in a search, which opens a file.
const OPENING_PRICE: u32 = 1_000;
/// The thousandths of the progress bar that stand for reading the scenario.
const READING_SHARE: u32 = 100;

/// The machinery of generation.
pub struct Workshop {
    pub scenario: Scenario,
    pub generator: Generator,
    pub globe: Globe,
    /// The Atlas's half-made map, and what makes it.
    pub sketch: Map,
    pub landscaper: Landscaper,
    reader: Reader,
    order: Order,
    /// The number of the scenario being read or used.
    source: usize,
    generating: bool,
}

/// A world to make.
#[derive(Clone, Copy)]
pub enum Order {
    /// From the library's scenario with this number.
    Seed { scenario: usize, seed: u32 },
    /// From whichever scenario the code was made with.
    Code(WorldCode),
}

/// Why there is no world.
pub enum Failure {
    /// The library's scenario with this number is at fault.
    Scenario(usize, ScenarioError),
    /// No scenario in the library matches the code.
    NoSuchScenario,
}

impl Workshop {
    pub const fn new() -> Self {
        Self {
            scenario: Scenario::new(),
            generator: Generator::new(),
            globe: Globe::new(),
            sketch: Map::new(),
            landscaper: Landscaper::new(),
            reader: Reader::new(),
            order: Order::Seed { scenario: 0, seed: 0 },
            source: 0,
            generating: false,
        }
    }

    pub fn start(&mut self, order: Order) {
        self.order = order;
        self.source = match order {
            Order::Seed { scenario, .. } => scenario,
            Order::Code(_) => 0,
        };
        self.generating = false;
        self.reader.start(Use::Flying);
    }

    /// Does as much of the work as `budget` allows.
    pub fn advance(
        &mut self,
        world: &mut World,
        library: &Library,
        storage: &mut dyn Storage,
        budget: &mut Budget,
    ) -> Result<Status, Failure> {
        while !self.generating && budget.remains() {
            self.read(library, storage, budget)?;
        }
        if !self.generating {
            return Ok(Status::Working);
        }
        self.generator
            .advance(&self.scenario, world, budget)
            .map_err(|error| Failure::Scenario(self.source, error))
    }

    /// The share of the work done, in thousandths.
    pub fn progress(&self) -> u32 {
        match self.order {
            _ if self.generating => {
                READING_SHARE + self.generator.progress() * (1000 - READING_SHARE) / 1000
            }
            Order::Seed { .. } => self.reader.progress() * READING_SHARE / 1000,
            // There is no telling how many scenarios a search will read.
            Order::Code(_) => 0,
        }
    }

    /// The number of the scenario in use.
    pub const fn source(&self) -> usize {
        self.source
    }

    /// How many maps are finished, and how many there will be, once that is known.
    pub fn maps_done(&self) -> Option<(usize, usize)> {
        self.generating.then(|| (self.generator.maps_done(), self.scenario.maps().len()))
    }

    fn read(
        &mut self,
        library: &Library,
        storage: &mut dyn Storage,
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        let read = library.open(self.source, storage, |source| {
            self.reader.advance(source, &mut self.scenario, budget)
        });
        match (read, self.order) {
            (Ok(Status::Working), _) => {}
            (Ok(Status::Done), Order::Seed { seed, .. }) => self.generate(seed),
            (Err(error), Order::Seed { .. }) => return Err(Failure::Scenario(self.source, error)),
            (Ok(Status::Done), Order::Code(code)) if code.matches(self.scenario.identity()) => {
                self.generate(code.seed());
            }
            (_, Order::Code(_)) => {
                budget.spend(OPENING_PRICE);
                self.source += 1;
                if self.source >= library.len() {
                    return Err(Failure::NoSuchScenario);
                }
                self.reader.start(Use::Flying);
            }
        }
        Ok(())
    }

    fn generate(&mut self, seed: u32) {
        self.generator.start(seed);
        self.generating = true;
    }
}
