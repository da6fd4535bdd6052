//! The rules of a puzzle: land at every town of one map, in few steps, and never run dry.

use crate::{Balloon, Course, FullWorld, Layer, MAX_TOWNS, Step, TownId};

/// The most steps in a puzzle's par, and in a player's try at one.
pub const MAX_PUZZLE_STEPS: usize = 999;
/// The stars for matching par.
pub const MOST_STARS: u8 = 3;

/// One try at a puzzle, every step of which can be taken back.
///
/// It is too large for the device's stack; [`begin`](Self::begin) resets one in place. Each call
/// must be given the world that it began with.
#[derive(Clone, Debug)]
pub struct Attempt {
    start: Balloon,
    course: Course<MAX_PUZZLE_STEPS>,
    /// For each town that has been landed at, how many steps had been taken when it first was.
    landings: [Option<u16>; MAX_TOWNS],
}

/// How a try stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It can go on.
    Flying,
    /// The tank is empty, in the air.
    Dry,
    /// It has landed at every town.
    Solved,
    /// It has taken [`MAX_PUZZLE_STEPS`].
    OutOfSteps,
}

impl Attempt {
    /// A try that has not begun.
    pub const fn new() -> Self {
        Self { start: Balloon::NOWHERE, course: Course::new(), landings: [None; _] }
    }

    /// Starts afresh, landed at the first town with a full tank.
    pub fn begin(&mut self, world: &FullWorld) {
        self.start = Balloon::at(TownId::HOME, world);
        self.course.clear();
        self.landings = [None; _];
        self.landings[usize::from(TownId::HOME.town)] = Some(0);
    }

    /// Takes [the balloon's step](Balloon::step), if the try can go on.
    pub fn step(&mut self, world: &FullWorld, setting: Layer) -> Option<Step> {
        if self.standing(world) != Standing::Flying {
            return None;
        }
        let step = self.balloon().step(world, setting);
        self.course.push(step);
        if let Some(TownId { town, .. }) = step.landing(world) {
            self.landings[usize::from(town)].get_or_insert(self.course.steps().len() as u16);
        }
        Some(step)
    }

    /// Takes back a step, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let steps = Some(self.steps() as u16).filter(|&steps| steps > 0);
        self.landings.iter_mut().filter(|first| **first == steps).for_each(|first| *first = None);
        self.course.back()
    }

    /// How it stands.
    pub fn standing(&self, world: &FullWorld) -> Standing {
        match () {
            () if self.towns_left(world) == 0 => Standing::Solved,
            () if self.balloon().is_dry() => Standing::Dry,
            () if self.course.is_full() => Standing::OutOfSteps,
            () => Standing::Flying,
        }
    }

    /// None until it is solved. Then three for par, two for a quarter more at most, or else one.
    pub fn stars(&self, world: &FullWorld) -> u8 {
        let par = world.par.settings.len();
        match self.steps() {
            _ if self.standing(world) != Standing::Solved => 0,
            steps if steps <= par => MOST_STARS,
            steps if steps <= par + par / 4 => 2,
            _ => 1,
        }
    }

    /// The balloon after the last step.
    pub fn balloon(&self) -> Balloon {
        self.course.steps().last().map_or(self.start, |step| step.to)
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> usize {
        self.course.steps().len()
    }

    /// A bit for each town that has yet to be landed at.
    pub fn towns_left(&self, world: &FullWorld) -> u8 {
        let towns = self.landings.iter().take(world.town_count());
        towns.rfold(0, |left, first| left << 1 | u8::from(first.is_none()))
    }

    /// Its steps, and the settings of those that were taken back.
    pub const fn course(&self) -> &Course<MAX_PUZZLE_STEPS> {
        &self.course
    }

    /// Whether it has any step, if only one that was taken back.
    pub fn has_begun(&self) -> bool {
        self.steps() + self.course.ahead().len() > 0
    }

    /// The setting of the next step: the last one chosen, or that of a step that was taken back.
    pub const fn setting(&self) -> Layer {
        self.course.setting()
    }

    /// Chooses the setting for the next step.
    pub fn set(&mut self, setting: Layer) {
        self.course.set(setting);
    }

    /// Restores the setting of a step that was taken back, as the nearest of those, and tells
    /// whether there was room.
    pub fn add_ahead(&mut self, setting: Layer) -> bool {
        self.course.add_ahead(setting)
    }
}

impl Default for Attempt {
    fn default() -> Self {
        Self::new()
    }
}
