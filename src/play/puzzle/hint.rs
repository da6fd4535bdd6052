//! A hint: the next step of a shortest way on, from the last point of the try that has one.

use rules::{Attempt, FullWorld};
use worldgen::{Advice, Adviser, Budget, Status};

use crate::ui::{self, Text, counted, text};

/// The work that a hint may have in a frame, while the chart stands still.
const FRAME_BUDGET: u32 = 18_000;

/// What to do after so many steps of the try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tip {
    pub after: usize,
    /// There is none until it has been found.
    pub advice: Option<Advice>,
}

impl Tip {
    /// Does a frame's share of the search, which goes back a step whenever there is no way on.
    pub fn seek(&mut self, adviser: &mut Adviser, world: &FullWorld, attempt: &Attempt) -> Status {
        let budget = &mut Budget::new(FRAME_BUDGET);
        while budget.remains() {
            if adviser.advance(world, attempt.after(world, self.after), budget) == Status::Done {
                let fits =
                    |it: &Advice| self.after + usize::from(it.steps) <= rules::MAX_PUZZLE_STEPS;
                self.advice = adviser.advice().filter(fits);
                if self.advice.is_some() || self.after == 0 {
                    return Status::Done;
                }
                self.after -= 1;
            }
        }
        Status::Working
    }

    /// What it says to a player who has taken so many `steps`.
    pub fn words(self, steps: usize) -> Text {
        match (self.advice, steps.saturating_sub(self.after)) {
            (None, _) => text!("Looking for a way…"),
            (_, back @ 1..) => text!("No way on. Wind back {}.", counted(back as u32, "step")),
            (Some(Advice { steps: left, setting }), 0) => {
                let all = steps + usize::from(left);
                text!("Next, {}. You can finish on step {all}.", ui::layer_name(setting))
            }
        }
    }
}
