//! Runs a recipe's steps in order, a slice at a time.

use super::grain::Graining;
use super::grid::{Cell, Grid, Notes};
use super::steps::Job;
use super::{Material, Recipe};
use crate::random::Stream;
use crate::{Budget, Status, price};

/// The state of a recipe that is part-way through.
pub(crate) struct Interpreter {
    /// The random numbers of this run. There are none until it starts.
    stream: Option<Stream>,
    /// The number of the written step that is running or comes next.
    step: u8,
    /// Which part of it, for a `continent`.
    part: usize,
    /// How many steps have finished, counting each part.
    pub finished: usize,
    job: Option<Job>,
    graining: Option<Graining>,
    pub notes: Notes,
}

impl Interpreter {
    pub const fn new() -> Self {
        let notes = Notes { sea_level: 0, height_counts: [0; _], homeless_town: None };
        Self { stream: None, step: 0, part: 0, finished: 0, job: None, graining: None, notes }
    }

    /// Wipes `cells`, and goes back to the first step.
    pub fn start(&mut self, stream: Stream, cells: &mut [Cell]) {
        cells.fill(Cell::BLANK);
        (self.stream, self.job, self.graining) = (Some(stream), None, None);
        (self.step, self.part, self.finished) = (0, 0, 0);
        (self.notes.sea_level, self.notes.homeless_town) = (1, None);
    }

    /// Runs `recipe` on `cells`, which must cover its area, until `steps` steps have finished or
    /// there are no more.
    pub fn advance(
        &mut self,
        recipe: &Recipe,
        cells: &mut [Cell],
        steps: usize,
        budget: &mut Budget,
    ) -> Status {
        let (width, height) = (recipe.width(), recipe.height());
        while self.finished < steps
            && let Some(&(written, _)) = recipe.steps.get(usize::from(self.step))
            && let Some(stream) = &mut self.stream
        {
            let (cells, notes) = (&mut cells[..width * height], &mut self.notes);
            let grid = &mut Grid { cells, width, height, stream, notes, step: self.step };
            let step = written.part(self.part, recipe.size);
            if step.material() == Material::Heights {
                // This stops short only when the budget is spent.
                let _ =
                    self.graining.get_or_insert_with(|| Graining::new(grid)).advance(grid, budget);
            }
            if !budget.remains() {
                return Status::Working;
            }
            let job = self.job.get_or_insert_with(|| {
                budget.spend(price::STEP);
                step.start(grid)
            });
            if job.advance(grid, budget) == Status::Working {
                return Status::Working;
            }
            (self.job, self.finished, self.part) = (None, self.finished + 1, self.part + 1);
            if self.part == written.part_count() {
                (self.step, self.part) = (self.step + 1, 0);
            }
        }
        Status::Done
    }
}
