//! The route that the player has laid out on the chart. It is only ever shown, never flown.

use worldgen::Layer;

use super::VoyageData;
use super::forecast::{Position, Step};

/// The most steps in a plan: about as many as a whole map takes.
pub const MOST_STEPS: usize = 60;

/// Steps from where the balloon is to where its ghost is.
pub struct Plan {
    steps: heapless::Vec<Step, MOST_STEPS, u8>,
    /// The setting of each step, of the ghost's next, and of any that it has been wound back over.
    settings: heapless::Vec<Layer, { MOST_STEPS + 1 }, u8>,
    /// Changes whenever the rest does.
    revision: u32,
}

/// Why the ghost can go no further.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Uncharted,
    Dry,
    Home,
    TooLong,
}

impl Plan {
    pub const fn new() -> Self {
        Self { steps: heapless::Vec::new(), settings: heapless::Vec::new(), revision: 0 }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub const fn revision(&self) -> u32 {
        self.revision
    }

    pub fn ghost(&self, data: &VoyageData) -> Position {
        self.steps.last().map_or(Position::of(data.voyage), |step| step.to)
    }

    /// The setting with which the ghost will go on.
    pub fn setting(&self) -> Layer {
        self.settings.get(self.steps.len()).copied().unwrap_or(Layer::Mid)
    }

    /// Sets the height from the ghost's next step on.
    pub fn set(&mut self, setting: Layer) {
        self.settings.truncate(self.steps.len());
        self.settings.extend([setting]);
        self.revise();
    }

    /// The ghost's next step with the height control at `setting`, if it can take one.
    pub fn next_step(&self, data: &VoyageData, setting: Layer) -> Result<Step, Stop> {
        let ghost = self.ghost(data);
        let step = ghost.step(data, setting);
        match () {
            () if ghost.is_dry() => Err(Stop::Dry),
            () if ghost.is_home(data.world) => Err(Stop::Home),
            () if self.steps.is_full() => Err(Stop::TooLong),
            () if !step.is_known(self.steps.len(), data) => Err(Stop::Uncharted),
            () => Ok(step),
        }
    }

    /// Winds the ghost a step forwards, and tells whether it could go.
    pub fn forwards(&mut self, data: &VoyageData) -> bool {
        let Ok(step) = self.next_step(data, self.setting()) else {
            return false;
        };
        self.steps.extend([step]);
        if self.settings.len() == self.steps.len() {
            // A landing puts the lever back to Mid.
            self.settings.extend([if step.to.landed { Layer::Mid } else { step.setting }]);
        }
        self.revise();
        true
    }

    /// Winds the ghost a step back, and tells whether it could go.
    pub fn back(&mut self) -> bool {
        self.revise();
        self.steps.pop().is_some()
    }

    /// Crosses off a step that the balloon has taken, or all of them if it has left the plan.
    pub fn follow(&mut self, reached: Position) {
        if self.steps.first().is_some_and(|step| step.to == reached) {
            self.steps.remove(0);
            self.settings.remove(0);
            self.revise();
        } else if !self.steps.is_empty() {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.set(Layer::Mid);
    }

    /// The steps for which the lever, now at `lever`, will have to be moved.
    pub fn turns(&self, mut lever: Layer) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| {
            // A take-off ignores the setting, and leaves the lever at Mid.
            let wanted = if step.from.landed { Layer::Mid } else { step.setting };
            core::mem::replace(&mut lever, wanted) != wanted && !step.from.landed
        })
    }

    const fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}
