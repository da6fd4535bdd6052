//! Flies a flight again across frames, for its outcome. For a review it flies the ghost too, and
//! finds what was lost where.

use core::ops::Range;

use rules::{
    Choices, FullWorld, Impossible, Layer, MAX_PUZZLE_STEPS, Replay, Rival, SPARE_DAY_POINTS,
};
use worldgen::{Advice, Adviser, Budget, Status};

use super::trace::{Stay, Trace};
use crate::flight::{Flight, Outcome};

/// What one step costs, with its score.
const STEP_PRICE: u32 = 700;

/// The resumable job, and what it has found.
pub struct Retrace {
    /// Whose flight is beside it. With none, only the outcome is wanted.
    pub(super) rival: Option<Rival>,
    replay: Replay,
    /// The flight's, and then the ghost's.
    traces: [Trace; 2],
    /// The number of the one in hand, and whether it has begun.
    tracing: (usize, bool),
    /// In a puzzle, the best way on from before the latest step.
    advice: Option<Advice>,
    pub(super) losses: heapless::Vec<Loss, MAX_PUZZLE_STEPS, u16>,
    /// Why a flight has been refused. No later call gets past that.
    fault: Option<Impossible>,
    /// How the flight ended, once it has.
    pub outcome: Option<Outcome>,
}

/// What is flown.
#[derive(Clone, Copy)]
pub struct Flights<'a> {
    pub world: &'a FullWorld,
    pub flight: &'a Flight,
    /// The choices of any rival but par.
    pub ghost: &'a Choices,
}

/// A step of a puzzle that made the shortest way longer, or a map of a voyage.
#[derive(Clone, Copy)]
pub struct Loss {
    first: u16,
    length: u16,
    /// In steps, or else in points, of which a gain is less than 0.
    pub amount: i16,
    /// In a puzzle, the setting that would have lost nothing.
    pub better: Layer,
}

/// The two flights at one position.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// The number of the map, among those that the flight came to.
    pub stay: usize,
    /// The steps since both came to it.
    pub steps: usize,
    /// The flight's, and then the ghost's.
    pub stays: [Stay<'a>; 2],
}

impl Retrace {
    pub const fn new() -> Self {
        Self {
            rival: None,
            replay: Replay::new(),
            traces: [Trace::new(), Trace::new()],
            tracing: (0, false),
            advice: None,
            losses: heapless::Vec::new(),
            fault: None,
            outcome: None,
        }
    }

    /// Starts afresh, with the flight of any `rival` beside it.
    pub fn start(&mut self, rival: Option<Rival>) {
        (self.rival, self.tracing, self.advice, self.outcome) = (rival, (0, false), None, None);
        self.traces.iter_mut().for_each(Trace::clear);
        self.losses.clear();
        self.fault = None;
    }

    /// Works until `budget` is spent. In a puzzle, the `adviser` must have been started on its world.
    pub fn advance(
        &mut self,
        flights: Flights,
        adviser: &mut Adviser,
        budget: &mut Budget,
    ) -> Result<Status, Impossible> {
        let Flights { world, flight, ghost } = flights;
        self.fault.map_or(Ok(()), Err)?;
        while let (number, has_begun) = self.tracing
            && number <= usize::from(self.rival.is_some())
        {
            if !budget.remains() {
                return Ok(Status::Working);
            }
            if !has_begun {
                self.replay.begin(world, flight.relaxed);
                self.traces[number].add(world, &self.replay);
                self.tracing.1 = true;
            }
            let judges = number == 0 && self.rival.is_some() && world.rules.is_puzzle();
            if judges && self.judge_step(world, adviser, budget) == Status::Working {
                continue;
            }
            budget.spend(STEP_PRICE);
            let script = [Some(&flight.choices), (self.rival != Some(Rival::Par)).then_some(ghost)];
            if self
                .replay
                .step(world, script[number])
                .inspect_err(|&it| self.fault = Some(it))?
                .is_some()
            {
                self.traces[number].add(world, &self.replay);
            } else {
                self.traces[number].close(world, &self.replay);
                self.outcome.get_or_insert(Outcome::of(
                    world,
                    &self.replay.voyage,
                    flight.is_hinted,
                ));
                self.tracing = (number + 1, false);
            }
        }
        if !world.rules.is_puzzle() {
            self.judge_maps(world);
        }
        Ok(Status::Done)
    }

    /// How far it has come through `flight`, from 0 to 1000.
    pub fn progress(&self, flight: &Flight) -> u32 {
        let share = 1000 * usize::from(self.replay.steps()) / flight.choices.cells().len().max(1);
        let (number, has_begun) = self.tracing;
        let in_hand = if has_begun { share.min(1000) } else { 0 };
        ((1000 * number + in_hand) / (1 + usize::from(self.rival.is_some()))) as u32
    }

    /// The first of the greatest losses, if anything was lost.
    pub(super) fn worst(&self) -> Option<Loss> {
        self.losses.iter().copied().filter(|loss| loss.amount > 0).min_by_key(|loss| -loss.amount)
    }

    /// How many positions there are.
    pub(super) fn length(&self) -> usize {
        self.spans().last().map_or(1, |span| span.end)
    }

    pub(super) fn moment(&self, position: usize) -> Moment<'_> {
        let found = self.spans().enumerate().find(|(_, span)| span.contains(&position));
        let (stay, span) = found.unwrap_or_default();
        Moment { stay, steps: position - span.start, stays: self.stays(stay) }
    }

    /// The position at which the map after that of `position` starts, or else the one before.
    pub(super) fn next_map(&self, position: usize, is_onward: bool) -> usize {
        let mut starts = self.spans().map(|span| span.start);
        match is_onward {
            true => starts.find(|&start| start > position).unwrap_or(self.length() - 1),
            false => starts.filter(|&start| start < position).last().unwrap_or(0),
        }
    }

    fn stays(&self, number: usize) -> [Stay<'_>; 2] {
        self.traces.each_ref().map(|trace| trace.stay(number))
    }

    /// The positions of each map that the flight came to.
    fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.traces[0].stays()).scan(0, |start, number| {
            let [own, ghosts] = self.stays(number).map(|stay| stay.stops.len());
            let end = *start + own.max(ghosts);
            Some(core::mem::replace(start, end)..end)
        })
    }

    /// Finds the best way on from where the replay is, and so what its latest step cost.
    fn judge_step(
        &mut self,
        world: &FullWorld,
        adviser: &mut Adviser,
        budget: &mut Budget,
    ) -> Status {
        let question = (self.replay.voyage.balloon, self.replay.towns_left(world));
        if adviser.advance(world, question, budget) == Status::Working {
            return Status::Working;
        }
        let advice = adviser.advice();
        if let Some((before, now)) = core::mem::replace(&mut self.advice, advice).zip(advice)
            && now.steps >= before.steps
        {
            let (first, amount) = (self.replay.steps() - 1, (now.steps + 1 - before.steps) as i16);
            self.losses.extend([Loss { first, length: 1, amount, better: before.setting }]);
        }
        Status::Done
    }

    /// A map costs the postage that the ghost earned there and the flight did not, and the points
    /// for any more days that it took.
    fn judge_maps(&mut self, world: &FullWorld) {
        let day_points = if world.rules.is_round { 0 } else { SPARE_DAY_POINTS as i32 };
        let spans: heapless::Vec<_, { rules::MAX_LEGS }> = self.spans().collect();
        for (number, span) in spans.into_iter().enumerate() {
            let [own, ghosts] = self.stays(number);
            let amount = (ghosts.postage - own.postage + day_points * own.days_over(ghosts)) as i16;
            let (first, length) = (span.start as u16, span.len() as u16);
            self.losses.extend([Loss { first, length, amount, better: Layer::Mid }]);
        }
    }
}

impl Loss {
    /// Its positions.
    pub fn span(self) -> Range<usize> {
        self.first.into()..(self.first + self.length).into()
    }
}
