//! Runs the steps that make a recipe's ground, a slice at a time.

use rules::MAX_TOWNS;

use super::cell::{Cell, StepRun};
use super::grain::Graining;
use super::grid::{Grid, Notes};
use super::steps::Job;
use super::{Material, Recipe, Step, Visit, Walk};
use crate::random::{Purpose, Stream};
use crate::{Budget, Status, price};

/// A drawing has a turn for each numbered town, and one for the rest.
const TURNS_PER_STEP: u16 = MAX_TOWNS as u16 + 1;

/// The state of a recipe that is part-way through.
pub(crate) struct Interpreter {
    /// The random numbers of this run. There are none until it starts.
    stream: Option<Stream>,
    walk: Walk,
    /// The written step that is running, and which part of it, for a `continent`.
    running: Option<(Step, usize)>,
    /// The step that is running, or else the last that ran.
    pub step_run: StepRun,
    /// How many steps have finished, counting each part.
    pub finished: usize,
    /// The name of the step that finished last.
    pub last_name: Option<&'static str>,
    job: Option<Job>,
    graining: Option<Graining>,
    pub notes: Notes,
}

impl Interpreter {
    pub const fn new() -> Self {
        Self {
            stream: None,
            walk: Walk::new(),
            running: None,
            step_run: StepRun { entry: 0, turn: 0 },
            finished: 0,
            last_name: None,
            job: None,
            graining: None,
            notes: Notes {
                sea_level: 0,
                table: [0; _],
                has_height_counts: false,
                rainfall: None,
                plains: None,
                homeless_town: None,
                parts: heapless::Vec::new(),
            },
        }
    }

    /// Goes to the first step of one try of map number `map` of the world `seed`.
    pub fn start(&mut self, seed: u32, map: usize, attempt: u8) {
        self.stream = Some(Stream::new(seed, map, Purpose::Terrain { attempt }));
        self.walk.start(seed, map, attempt);
        (self.running, self.job, self.graining) = (None, None, None);
        (self.step_run.turn, self.finished, self.last_name) = (0, 0, None);
        (self.notes.sea_level, self.notes.homeless_town) = (1, None);
        (self.notes.has_height_counts, self.notes.rainfall, self.notes.plains) =
            (false, None, None);
        self.notes.parts.clear();
    }

    /// Runs `recipe` on `cells`, which must cover its area and start blank, until `steps` steps have
    /// finished or there are no more.
    pub fn advance(
        &mut self,
        recipe: &Recipe,
        cells: &mut [Cell],
        steps: usize,
        budget: &mut Budget,
    ) -> Status {
        while self.finished < steps {
            if !budget.remains() {
                return Status::Working;
            }
            if let Some((written, part)) = self.running {
                let step = written.part(part, recipe.size);
                if self.run(step, recipe, cells, budget) == Status::Done {
                    (self.job, self.last_name) = (None, Some(step.name()));
                    self.finished += 1;
                    self.running = (part + 1 < written.part_count()).then_some((written, part + 1));
                }
                continue;
            }
            match self.walk.advance(&recipe.entries, budget) {
                Visit::Step(step, entry) if step.part_count() > 0 => {
                    self.running = Some((step, 0));
                    self.step_run = StepRun { entry, turn: self.step_run.turn + TURNS_PER_STEP };
                }
                Visit::Step(..) => budget.spend(price::STEP),
                Visit::Block => {}
                Visit::End => break,
            }
        }
        Status::Done
    }

    fn run(
        &mut self,
        step: Step,
        recipe: &Recipe,
        cells: &mut [Cell],
        budget: &mut Budget,
    ) -> Status {
        let Some(stream) = &mut self.stream else {
            return Status::Done;
        };
        let (width, height, entries) = (recipe.width(), recipe.height(), &recipe.entries);
        let (cells, notes) = (&mut cells[..width * height], &mut self.notes);
        let grid = &mut Grid { cells, width, height, stream, notes, step: self.step_run, entries };
        if step.material() == Material::Heights {
            // This stops short only when the budget is spent.
            let _ = self.graining.get_or_insert_with(|| Graining::new(grid)).advance(grid, budget);
        }
        if !budget.remains() {
            return Status::Working;
        }
        let job = self.job.get_or_insert_with(|| {
            budget.spend(price::STEP);
            grid.notes.has_height_counts &= step.is_band();
            step.start(grid)
        });
        job.advance(grid, budget)
    }
}
