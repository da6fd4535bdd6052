//! Flies a flight again, a step at a time, and refuses one that could not have been flown.

use core::fmt;

use crate::{Choice, Choices, FullWorld, MAX_PUZZLE_STEPS, Order, Step, Voyage};

/// A flight that is being flown again: a ghost's, or one whose score is wanted.
///
/// It is too large for the device's stack; [`begin`](Self::begin) resets one in place.
#[derive(Clone, Debug)]
pub struct Replay {
    /// How it stands. A puzzle is flown as a voyage too, with a letter to collect at each town.
    pub voyage: Voyage,
    /// The next cell of its choices.
    cursor: usize,
    /// The steps flown, which leave out the days that are lost to tows.
    steps: u16,
}

/// Why some choices are no flight through a world. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// They end after so many steps, before the flight does.
    Unfinished(u16),
    /// They go on after it has ended, in so many steps.
    GoesOn(u16),
    /// After so many steps, it does this, which it cannot.
    Choice(u16, &'static str),
}

impl Replay {
    /// A replay that has not begun.
    pub const fn new() -> Self {
        Self { voyage: Voyage::new(), cursor: 0, steps: 0 }
    }

    /// Starts afresh, at home.
    pub fn begin(&mut self, world: &FullWorld, relaxed: bool) {
        self.voyage.begin(world, relaxed);
        (self.cursor, self.steps) = (0, 0);
    }

    /// The steps that it has flown.
    pub const fn steps(&self) -> u16 {
        self.steps
    }

    /// A bit for each town of a puzzle that has yet to be landed at.
    pub fn towns_left(&self, world: &FullWorld) -> u8 {
        self.voyage.mail.waiting_on(world, 0)
    }

    /// Makes the choices of `script`, or else par's, up to and including the next step. There is
    /// none once the flight has ended.
    pub fn step(
        &mut self,
        world: &FullWorld,
        script: Option<&Choices>,
    ) -> Result<Option<Step>, Impossible> {
        let is_puzzle = world.rules.is_puzzle();
        let has_more = script.is_some_and(|choices| self.cursor < choices.cells().len());
        if self.voyage.is_over || is_puzzle && self.towns_left(world) == 0 {
            return if has_more { Err(Impossible::GoesOn(self.steps)) } else { Ok(None) };
        }
        let order = match script {
            Some(choices) => self.choose_up_to_a_step(world, choices)?,
            None => {
                self.voyage.act_as_par(world, self.steps.into());
                let setting = world.par.settings.get(usize::from(self.steps));
                (*setting.ok_or(Impossible::Unfinished(self.steps))?).into()
            }
        };
        let step = self.voyage.balloon.step(world, order);
        self.require(step.trick == order.trick, "uses a fitting that it cannot")?;
        self.require(!is_puzzle || !step.to.is_dry(), "runs dry")?;
        self.require(!is_puzzle || usize::from(self.steps) < MAX_PUZZLE_STEPS, "is out of steps")?;
        self.voyage.take(world, &step);
        self.steps += 1;
        Ok(Some(step))
    }

    /// Flies the whole of `script`, or else par, from home.
    pub fn fly(
        &mut self,
        world: &FullWorld,
        relaxed: bool,
        script: Option<&Choices>,
    ) -> Result<(), Impossible> {
        self.begin(world, relaxed);
        while self.step(world, script)?.is_some() {}
        Ok(())
    }

    fn choose_up_to_a_step(
        &mut self,
        world: &FullWorld,
        choices: &Choices,
    ) -> Result<Order, Impossible> {
        loop {
            if self.cursor == choices.cells().len() {
                return Err(Impossible::Unfinished(self.steps));
            }
            let voyage = &mut self.voyage;
            let (is_possible, deed) = match choices.read(&mut self.cursor) {
                Some(Choice::Step(order)) => return Ok(order),
                Some(Choice::Parcel) => {
                    (voyage.choose(world, true), "takes a parcel that it cannot")
                }
                Some(Choice::Drop) => (voyage.drop_packet(world), "drops a packet that it cannot"),
                Some(Choice::Purchase(fitting, hook)) => {
                    (voyage.buy(world, fitting, hook.into()), "buys a fitting that it cannot")
                }
                None => (false, "makes a choice that the rules do not have"),
            };
            self.require(is_possible, deed)?;
        }
    }

    fn require(&self, is_possible: bool, deed: &'static str) -> Result<(), Impossible> {
        is_possible.then_some(()).ok_or(Impossible::Choice(self.steps, deed))
    }
}

impl Default for Replay {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unfinished(steps) => {
                write!(out, "That flight stops at step {steps}, unfinished.")
            }
            Self::GoesOn(steps) => {
                write!(out, "That flight goes on past its end, at step {steps}.")
            }
            Self::Choice(steps, deed) => {
                write!(out, "That flight is impossible: at step {} it {deed}.", steps + 1)
            }
        }
    }
}

impl core::error::Error for Impossible {}
