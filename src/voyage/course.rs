//! Steps that can be wound forwards and back. The plan on the chart is a course, and so is a try at
//! a puzzle.

use worldgen::{Direction, Layer, Move, TownId, World};

use super::{FullVoyage, Load, Phase, Place};

/// The balloon between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub place: Place,
    pub landed: bool,
    pub fuel: u16,
    pub load: Load,
}

/// A step that could be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub from: Position,
    pub to: Position,
    pub setting: Layer,
    /// The wind that it rides. A landing rides none.
    pub wind: Option<Direction>,
}

/// Up to `STEPS` steps, one after another.
#[derive(Clone, Debug)]
pub(crate) struct Course<const STEPS: usize> {
    steps: heapless::Vec<Step, STEPS, u16>,
    /// The settings of the steps that have been wound back over, with the nearest last. They stay
    /// until another step is taken in the place of that one.
    ahead: heapless::Vec<Layer, STEPS, u16>,
    /// The setting of the next step.
    setting: Layer,
    /// The one that had been chosen for the step after all those ahead.
    beyond: Option<Layer>,
    /// Changes whenever the rest does.
    revision: u32,
}

impl Position {
    /// Where the voyage's next step starts.
    pub fn of(voyage: &FullVoyage) -> Self {
        Self {
            place: voyage.place,
            landed: voyage.phase != Phase::Flying,
            fuel: voyage.fuel,
            load: voyage.load(),
        }
    }

    /// The step from here that came to `outcome`, with the height control at `setting`. It leaves the
    /// load alone, which [`FullVoyage::foresee`] does not.
    #[inline]
    pub fn moved(self, world: &World, setting: Layer, outcome: Move) -> Step {
        let (wind, fuel) = match outcome {
            Move::Land(_) => (None, world.tank),
            Move::Ride { wind, fuel, .. } => (Some(wind), self.fuel.saturating_sub(fuel.into())),
        };
        let to = Self { place: self.place.after(outcome), landed: wind.is_none(), fuel, ..self };
        Step { from: self, to, setting, wind }
    }

    pub const fn is_dry(self) -> bool {
        self.fuel == 0
    }

    /// Whether the voyage ends here.
    pub fn is_home(self, world: &World) -> bool {
        self.landed
            && self.place.is_homecoming(world)
            && self.place.town(world) == Some(TownId::HOME)
    }
}

impl Step {
    pub const fn leaves_map(&self) -> bool {
        self.to.place.leg != self.from.place.leg
    }
}

impl<const STEPS: usize> Course<STEPS> {
    pub const fn new() -> Self {
        Self {
            steps: heapless::Vec::new(),
            ahead: heapless::Vec::new(),
            setting: Layer::Mid,
            beyond: None,
            revision: 0,
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn is_full(&self) -> bool {
        self.steps.is_full()
    }

    pub const fn revision(&self) -> u32 {
        self.revision
    }

    /// The settings of the steps that can be wound through again, with the nearest last.
    pub fn ahead(&self) -> &[Layer] {
        &self.ahead
    }

    /// Adds a nearer one to those, and tells whether there was room.
    pub fn add_ahead(&mut self, setting: Layer) -> bool {
        self.steps.len() + self.ahead.len() < STEPS && self.ahead.push(setting).is_ok()
    }

    /// The setting with which it will go on.
    pub const fn setting(&self) -> Layer {
        self.setting
    }

    /// Sets the height for the next step.
    pub const fn set(&mut self, setting: Layer) {
        self.setting = setting;
        self.revise();
    }

    /// Adds a `step`, for which there must be room.
    pub fn push(&mut self, step: Step) {
        self.steps.extend([step]);
        if self.ahead.pop() != Some(step.setting) {
            self.ahead.clear();
            self.beyond = None;
        }
        // A landing puts the lever back to Mid.
        let held = if step.to.landed { Layer::Mid } else { step.setting };
        self.set(self.ahead.last().copied().or(self.beyond).unwrap_or(held));
    }

    /// Winds back a step, and tells whether there was one.
    pub fn back(&mut self) -> bool {
        let Some(step) = self.steps.pop() else {
            return false;
        };
        if self.ahead.is_empty() {
            self.beyond = Some(self.setting);
        }
        self.ahead.extend([step.setting]);
        self.set(step.setting);
        true
    }

    /// Crosses off the first step, if there is one.
    pub fn drop_first(&mut self) {
        if !self.steps.is_empty() {
            self.steps.remove(0);
            self.revise();
        }
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.ahead.clear();
        self.set(Layer::Mid);
    }

    const fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}

/// Those of `steps` for which the lever, now at `lever`, will have to be moved.
pub(crate) fn turns(steps: &[Step], mut lever: Layer) -> impl Iterator<Item = &Step> {
    steps.iter().filter(move |step| {
        // A take-off ignores the setting, and leaves the lever at Mid.
        let wanted = if step.from.landed { Layer::Mid } else { step.setting };
        core::mem::replace(&mut lever, wanted) != wanted && !step.from.landed
    })
}
