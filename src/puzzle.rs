//! The rules of a puzzle: land at every town of one map, in few steps, and never run dry.

use worldgen::{FullWorld, Layer, MAX_PUZZLE_STEPS, MAX_TOWNS, Move, TownId};

use crate::voyage::{Course, Load, Place, Position, Step};

/// The stars for matching par.
pub const MOST_STARS: u8 = 3;

/// One try at a puzzle, every step of which can be taken back.
///
/// It is too large for the device's stack; [`begin`](Self::begin) resets one in place. Each call
/// must be given the world that it began with.
#[derive(Clone, Debug)]
pub struct Attempt {
    start: Position,
    course: Course<MAX_PUZZLE_STEPS>,
    /// For each town that has been landed at, how many steps had been taken when it first was.
    landings: [Option<u16>; MAX_TOWNS],
}

/// How a try stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        let start = Position { place: Place::NOWHERE, landed: true, fuel: 0, load: Load::EMPTY };
        Self { start, course: Course::new(), landings: [None; _] }
    }

    /// Starts afresh, landed at the first town with a full tank.
    pub fn begin(&mut self, world: &FullWorld) {
        // The east edge is closed, as it is on a homecoming.
        let place = Place { leg: world.maps.len() as u8, ..Place::start(world) };
        self.start = Position { place, landed: true, fuel: world.tank, load: Load::EMPTY };
        self.course.clear();
        self.landings = [None; _];
        self.landings[usize::from(TownId::HOME.town)] = Some(0);
    }

    /// Takes a step with the height control at `setting`, if the try can go on. A take-off ignores
    /// the setting.
    pub fn step(&mut self, world: &FullWorld, setting: Layer) -> Option<Move> {
        if self.standing(world) != Standing::Flying {
            return None;
        }
        let outcome = self.next_move(world, setting);
        self.course.push(self.now().moved(world, setting, outcome));
        if let Move::Land(town) = outcome {
            self.landings[town].get_or_insert(self.course.steps().len() as u16);
        }
        Some(outcome)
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
            () if self.now().is_dry() => Standing::Dry,
            () if self.course.is_full() => Standing::OutOfSteps,
            () => Standing::Flying,
        }
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> usize {
        self.course.steps().len()
    }

    /// Where the balloon is.
    pub fn place(&self) -> Place {
        self.now().place
    }

    /// Whether the next step is a take-off.
    pub fn is_landed(&self) -> bool {
        self.now().landed
    }

    /// The fuel left.
    pub fn fuel(&self) -> u16 {
        self.now().fuel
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

    pub(crate) fn now(&self) -> Position {
        self.course.steps().last().map_or(self.start, |step| step.to)
    }

    pub(crate) const fn course(&self) -> &Course<MAX_PUZZLE_STEPS> {
        &self.course
    }

    pub(crate) const fn course_mut(&mut self) -> &mut Course<MAX_PUZZLE_STEPS> {
        &mut self.course
    }

    /// Whether it has any step, if only one that was taken back.
    pub(crate) fn has_begun(&self) -> bool {
        self.steps() + self.course.ahead().len() > 0
    }

    /// The setting of the next step: the last one chosen, or that of a step that was taken back.
    pub(crate) fn setting(&self) -> Layer {
        self.course.setting()
    }

    /// Chooses the setting for the next step.
    pub(crate) fn set(&mut self, setting: Layer) {
        self.course.set(setting);
    }

    /// What the next step would be with the height control at `setting`.
    pub(crate) fn foresee(&self, world: &FullWorld, setting: Layer) -> Step {
        self.now().moved(world, setting, self.next_move(world, setting))
    }

    /// A bit for each town that has yet to be landed at.
    pub(crate) fn towns_left(&self, world: &FullWorld) -> u8 {
        let towns = self.landings.iter().take(world.town_count());
        towns.rfold(0, |left, first| left << 1 | u8::from(first.is_none()))
    }

    fn next_move(&self, world: &FullWorld, setting: Layer) -> Move {
        let Position { place, landed, .. } = self.now();
        place.move_with(world, world.additions(0), landed, setting)
    }
}

impl Default for Attempt {
    fn default() -> Self {
        Self::new()
    }
}
