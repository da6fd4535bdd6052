//! The rules of a puzzle: land at every town of one map, in few steps, and never run dry.

use crate::{Balloon, Choice, Choices, Course, FullWorld, Ghost, Layer, MAX_TOWNS, Step, TownId};

/// The most steps in a puzzle's par, and in a player's try at one.
pub const MAX_PUZZLE_STEPS: usize = 999;
/// The stars for matching par.
pub const MOST_STARS: u8 = 3;

/// Three stars for par, two for a quarter more at most, or else one. A hint leaves two at most.
pub fn stars_for(world: &FullWorld, steps: usize, is_hinted: bool) -> u8 {
    let par = world.par.settings.len();
    match steps {
        _ if steps <= par && !is_hinted => MOST_STARS,
        _ if steps <= par + par / 4 => 2,
        _ => 1,
    }
}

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
    /// Whether a hint has been taken. Winding back does not undo that.
    pub is_hinted: bool,
    /// The flight that it races. No rule reads it, and starting afresh leaves it.
    pub ghost: Ghost,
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
        Self {
            start: Balloon::NOWHERE,
            course: Course::new(),
            landings: [None; _],
            is_hinted: false,
            ghost: Ghost::NONE,
        }
    }

    /// Starts afresh, landed at the first town with a full tank.
    pub fn begin(&mut self, world: &FullWorld) {
        self.start = Balloon::at(TownId::HOME, world);
        self.course.clear();
        (self.landings, self.is_hinted) = ([None; _], false);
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

    /// [Its stars](stars_for), which are none until it is solved.
    pub fn stars(&self, world: &FullWorld) -> u8 {
        let is_solved = self.standing(world) == Standing::Solved;
        if is_solved { stars_for(world, self.steps(), self.is_hinted) } else { 0 }
    }

    /// The balloon after so many of its `steps`, and a bit for each town that was then left.
    pub fn after(&self, world: &FullWorld, steps: usize) -> (Balloon, u8) {
        let is_left = |first: &Option<u16>| first.is_none_or(|first| usize::from(first) > steps);
        let towns = self.landings.iter().take(world.town_count());
        let balloon = self.course.steps()[..steps].last().map_or(self.start, |step| step.to);
        (balloon, towns.rfold(0, |left, first| left << 1 | u8::from(is_left(first))))
    }

    /// Fills `choices` with those of its steps.
    pub fn note(&self, choices: &mut Choices) {
        choices.clear();
        self.course.steps().iter().for_each(|step| choices.push(Choice::Step(step.order())));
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
        self.after(world, self.steps()).1
    }

    /// Its steps, and the settings of those that were taken back.
    pub const fn course(&self) -> &Course<MAX_PUZZLE_STEPS> {
        &self.course
    }

    /// Whether it has any step, if only one that was taken back, or a hint.
    pub fn has_begun(&self) -> bool {
        self.steps() + self.course.ahead().len() > 0 || self.is_hinted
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
