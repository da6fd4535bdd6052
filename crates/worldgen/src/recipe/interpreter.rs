//! Runs a recipe's steps in order, a slice at a time.

use super::bands::{Banding, Survey};
use super::grain::Graining;
use super::grid::{Cell, Grid, Slice};
use super::paint::{Brush, Painting};
use super::settile::Setting;
use super::smooth::Smoothing;
use super::stamp::Stamping;
use super::town::Founding;
use super::waterway::{Digging, Prospecting};
use super::{Recipe, Step};
use crate::{Budget, Status, Stream};

/// Instructions spent on each slice, besides the job's own.
const SLICE_PRICE: u32 = 110;

/// The state of a recipe that is part-way through.
pub(super) struct Interpreter {
    /// The random numbers of this run. There are none until it starts.
    stream: Option<Stream>,
    /// The number of the written step that is running or comes next.
    step: u8,
    /// Which part of it, for a `continent`.
    part: u8,
    /// How many steps have finished, counting each part.
    finished: usize,
    job: Job,
    has_grain: bool,
    survey: Survey,
    /// The first `town` step that found nowhere to build.
    homeless_town: Option<u8>,
}

/// The work in hand.
enum Job {
    /// The grid has yet to be wiped.
    Unstarted,
    BetweenSteps,
    /// Preparation, which is no step of its own.
    Wiping(Painting),
    /// Preparation for the first step that works on heights.
    Graining(Graining),
    Painting(Painting),
    Prospecting(Prospecting),
    Digging(Digging),
    Founding(Founding),
    Setting(Setting),
    Stamping(Stamping),
    Banding(Banding),
    Smoothing(Smoothing),
}

impl Interpreter {
    pub const fn new() -> Self {
        Self {
            stream: None,
            step: 0,
            part: 0,
            finished: 0,
            job: Job::Unstarted,
            has_grain: false,
            survey: Survey::new(),
            homeless_town: None,
        }
    }

    /// Goes back to a blank grid and the first step.
    pub fn start(&mut self, stream: Stream) {
        self.stream = Some(stream);
        (self.step, self.part, self.finished) = (0, 0, 0);
        (self.job, self.has_grain, self.homeless_town) = (Job::Unstarted, false, None);
        self.survey.reset();
    }

    /// How many steps have finished.
    pub const fn finished(&self) -> usize {
        self.finished
    }

    /// The first written step that was a `town` and found nowhere to build.
    pub const fn homeless_town(&self) -> Option<u8> {
        self.homeless_town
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
        let Some(mut stream) = self.stream.take() else {
            return Status::Done;
        };
        let (width, height) = (recipe.width(), recipe.height());
        let mut grid = Grid {
            cells: &mut cells[..width * height],
            width,
            height,
            stream: &mut stream,
            step: self.step,
        };
        let status = loop {
            let has_run_all =
                self.finished >= steps || usize::from(self.step) >= recipe.steps.len();
            if has_run_all && matches!(self.job, Job::BetweenSteps) {
                break Status::Done;
            }
            if !budget.remains() {
                break Status::Working;
            }
            grid.step = self.step;
            let slice = self.slice(recipe, &mut grid);
            budget.spend((SLICE_PRICE + slice.price) / 10);
            if slice.is_last {
                self.end_job(recipe);
            }
        };
        self.stream = Some(stream);
        status
    }

    fn slice(&mut self, recipe: &Recipe, grid: &mut Grid<'_>) -> Slice {
        match &mut self.job {
            Job::Unstarted => self.job = Job::Wiping(Painting::new(Brush::Wipe, grid)),
            Job::BetweenSteps => {
                let (written, _) = &recipe.steps[usize::from(self.step)];
                self.job = self.job_for(&written.part(self.part.into(), recipe), grid);
            }
            Job::Wiping(job) | Job::Painting(job) => return job.slice(grid),
            Job::Graining(job) => return job.slice(grid),
            Job::Prospecting(job) => {
                let (slice, found) = job.slice(grid);
                if let Some(digging) = found {
                    self.job = Job::Digging(digging);
                }
                return slice;
            }
            Job::Digging(job) => return job.slice(grid),
            Job::Founding(job) => return job.slice(grid),
            Job::Setting(job) => return job.slice(grid),
            Job::Stamping(job) => return job.slice(grid),
            Job::Banding(job) => return job.slice(grid, &mut self.survey),
            Job::Smoothing(job) => return job.slice(grid),
        }
        Slice { price: 150, is_last: false }
    }

    fn job_for(&mut self, step: &Step, grid: &mut Grid<'_>) -> Job {
        match *step {
            Step::Stamp(_) | Step::Band { .. } if !self.has_grain => {
                self.has_grain = true;
                Job::Graining(Graining::new(grid))
            }
            Step::Clear => Job::Painting(Painting::new(Brush::Clear, grid)),
            Step::Country => Job::Painting(Painting::new(Brush::Country, grid)),
            Step::Islands => Job::Painting(Painting::new(Brush::Islands, grid)),
            Step::Fill(tile) => Job::Painting(Painting::new(Brush::Fill(tile), grid)),
            Step::Waterway { x, y, heading } => {
                Job::Digging(Digging::somewhere(x, y, Some(heading), grid))
            }
            Step::River { x, y, heading } => Job::Digging(Digging::somewhere(x, y, heading, grid)),
            Step::Channel { from } => Job::Prospecting(Prospecting::new(from, grid)),
            Step::Town { quadrant, .. } => Job::Founding(Founding::new(quadrant, grid)),
            Step::SetTile(rule) => Job::Setting(Setting::new(&rule, grid)),
            Step::Stamp(stamp) => {
                self.survey.forget_heights();
                Job::Stamping(Stamping::new(stamp, grid))
            }
            Step::Band { band, above } => Job::Banding(Banding::new(band, above, grid)),
            Step::Smooth { passes } => Job::Smoothing(Smoothing::new(passes, grid)),
            // `Step::part` has already turned a continent into one of the above.
            Step::Continent => Job::BetweenSteps,
        }
    }

    fn end_job(&mut self, recipe: &Recipe) {
        match core::mem::replace(&mut self.job, Job::BetweenSteps) {
            Job::Wiping(_) | Job::Graining(_) => return,
            Job::Founding(job) if job.found_no_site() => {
                self.homeless_town.get_or_insert(self.step);
            }
            _ => {}
        }
        self.finished += 1;
        self.part += 1;
        if usize::from(self.part) == recipe.steps[usize::from(self.step)].0.part_count() {
            (self.step, self.part) = (self.step + 1, 0);
        }
    }
}
