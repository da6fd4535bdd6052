//! The route that the player has laid out on the chart. It is only ever shown, never flown.

use worldgen::Layer;

use super::VoyageData;
use crate::voyage::{Course, Position, Step};

/// The most steps in a plan: about as many as a whole map takes.
pub const MOST_STEPS: usize = 60;

/// Steps from where the balloon is to where its ghost is.
pub type Plan = Course<MOST_STEPS>;

/// Why the ghost can go no further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Uncharted,
    Dry,
    Home,
    TooLong,
}

impl Plan {
    pub(super) fn ghost(&self, data: &VoyageData) -> Position {
        self.steps().last().map_or(Position::of(data.voyage), |step| step.to)
    }

    /// The ghost's next step with the height control at `setting`, if it can take one.
    pub(super) fn next_step(&self, data: &VoyageData, setting: Layer) -> Result<Step, Stop> {
        let ghost = self.ghost(data);
        let step = ghost.step(data, setting);
        match () {
            () if ghost.is_dry() => Err(Stop::Dry),
            () if ghost.is_home(data.world) => Err(Stop::Home),
            () if self.is_full() => Err(Stop::TooLong),
            () if !step.is_known(self.steps().len(), data) => Err(Stop::Uncharted),
            () => Ok(step),
        }
    }

    /// Winds the ghost a step forwards, and tells whether it could go.
    pub(super) fn forwards(&mut self, data: &VoyageData) -> bool {
        self.next_step(data, self.setting()).map(|step| self.push(step)).is_ok()
    }

    /// Lays the same settings out again with another load, as far as they still go.
    pub(super) fn fly_again(&mut self, data: &VoyageData) {
        let (steps, next) = (self.steps().len(), self.setting());
        // Winding back keeps the settings.
        while self.back() {}
        if (0..steps).all(|_| self.forwards(data)) {
            self.set(next);
        }
    }

    /// Crosses off a step that the balloon has taken, or all of them if it has left the plan.
    pub(super) fn follow(&mut self, reached: Position) {
        match self.steps().first() {
            Some(step) if step.to == reached => self.drop_first(),
            Some(_) => self.clear(),
            None => {}
        }
    }
}
