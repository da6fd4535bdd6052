//! Steps that can be wound forwards and back. The plan on the chart is a course, and so is a try at
//! a puzzle.

use crate::{Balloon, Layer, Order, Step};

/// Up to `STEPS` steps, one after another.
#[derive(Clone, Debug)]
pub struct Course<const STEPS: usize> {
    steps: heapless::Vec<Step, STEPS, u16>,
    /// The orders of the steps that have been wound back over, with the nearest last. They stay
    /// until another step is taken in the place of that one.
    ahead: heapless::Vec<Order, STEPS, u16>,
    /// The order for the next step.
    order: Order,
    /// The one that had been chosen for the step after all those ahead.
    beyond: Option<Order>,
    /// Changes whenever the rest does.
    revision: u32,
}

impl<const STEPS: usize> Course<STEPS> {
    /// A course with no steps.
    pub const fn new() -> Self {
        Self {
            steps: heapless::Vec::new(),
            ahead: heapless::Vec::new(),
            order: Order { setting: Layer::Mid, trick: None },
            beyond: None,
            revision: 0,
        }
    }

    /// The steps, from the first.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether it has no room for another step.
    pub fn is_full(&self) -> bool {
        self.steps.is_full()
    }

    /// A number that changes whenever the course does.
    pub const fn revision(&self) -> u32 {
        self.revision
    }

    /// The orders of the steps that can be wound through again, with the nearest last.
    pub fn ahead(&self) -> &[Order] {
        &self.ahead
    }

    /// Adds a nearer setting to those ahead, and tells whether there was room.
    pub(crate) fn add_ahead(&mut self, setting: Layer) -> bool {
        self.steps.len() + self.ahead.len() < STEPS && self.ahead.push(setting.into()).is_ok()
    }

    /// The setting with which it will go on.
    pub const fn setting(&self) -> Layer {
        self.order.setting
    }

    /// The order with which it will go on.
    pub const fn order(&self) -> Order {
        self.order
    }

    /// Gives the order for the next step.
    pub fn set(&mut self, order: impl Into<Order>) {
        self.order = order.into();
        self.revise();
    }

    /// Adds a `step`, for which there must be room.
    pub fn push(&mut self, step: Step) {
        self.steps.extend([step]);
        if self.ahead.pop() != Some(step.order()) {
            self.ahead.clear();
            self.beyond = None;
        }
        // A landing puts the lever back to Mid.
        let held = if step.to.is_landed { Layer::Mid } else { step.setting };
        self.set(self.ahead.last().copied().or(self.beyond).unwrap_or(held.into()));
    }

    /// Winds back a step, and tells whether there was one.
    pub fn back(&mut self) -> bool {
        let Some(step) = self.steps.pop() else {
            return false;
        };
        if self.ahead.is_empty() {
            self.beyond = Some(self.order);
        }
        self.ahead.extend([step.order()]);
        self.set(step.order());
        true
    }

    /// Crosses off the first step if a balloon has `reached` its end, or else all of them.
    pub fn follow(&mut self, reached: Balloon) {
        match self.steps.first() {
            Some(step) if step.to == reached => {
                self.steps.remove(0);
                self.revise();
            }
            Some(_) => self.clear(),
            None => {}
        }
    }

    /// Forgets every step, those ahead too.
    pub fn clear(&mut self) {
        self.steps.clear();
        self.ahead.clear();
        self.set(Layer::Mid);
    }

    const fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}

impl<const STEPS: usize> Default for Course<STEPS> {
    fn default() -> Self {
        Self::new()
    }
}
