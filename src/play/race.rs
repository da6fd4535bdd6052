//! Flies the ghost of a race, in step with the player's calendar.

use rules::{Place, Replay, Step};

use super::STEP_FRAMES;
use super::data::VoyageData;

/// The most of its steps that are flown in a frame. It needs more than one only to catch up with a
/// tow, or with a voyage that has been resumed.
const STEPS_AT_REST: usize = 24;
const STEPS_IN_FLIGHT: usize = 3;

/// The ghost's side of a voyage.
pub struct Race {
    replay: Replay,
    phase: Phase,
    /// Its latest step, and the frames of that which have been shown.
    step: Option<Step>,
    tick: i32,
    points: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Absent,
    /// It has yet to catch up with where the voyage was taken up.
    Arriving,
    Racing,
    Finished,
}

/// The ghost as it is seen: `tick` frames into a step `from` one place `to` another on the same map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sighting {
    pub from: Place,
    pub to: Place,
    pub tick: i32,
}

impl Race {
    pub const fn new() -> Self {
        Self { replay: Replay::new(), phase: Phase::Absent, step: None, tick: 0, points: 0 }
    }

    /// Starts the voyage's ghost from home, if it has one.
    pub fn begin(&mut self, data: &VoyageData) {
        (self.phase, self.step, self.points) = (Phase::Absent, None, 0);
        if data.voyage.ghost.rival.is_some() {
            self.replay.begin(data.world, data.voyage.relaxed);
            self.phase = Phase::Arriving;
        }
    }

    /// Flies some of the steps by which it is behind the calendar.
    pub fn catch_up(&mut self, data: &VoyageData, is_at_rest: bool) {
        self.fly_to(data.voyage.steps, data, is_at_rest);
    }

    /// Flies some of the steps that it has left once the voyage is over, and then gives its score.
    pub fn finish(&mut self, data: &VoyageData) -> Option<u32> {
        self.fly_to(u32::MAX, data, true);
        self.points().filter(|_| self.phase == Phase::Finished)
    }

    fn fly_to(&mut self, calendar: u32, data: &VoyageData, is_at_rest: bool) {
        if matches!(self.phase, Phase::Absent | Phase::Finished) {
            return;
        }
        let before = self.replay.steps();
        for _ in 0..if is_at_rest { STEPS_AT_REST } else { STEPS_IN_FLIGHT } {
            if self.replay.voyage.steps >= calendar {
                self.phase = Phase::Racing;
                break;
            }
            match self.replay.step(data.world, data.voyage.ghost.script()) {
                Ok(Some(step)) => self.step = Some(step),
                ended => {
                    // It was flown before the race, so only a forged save has one that cannot be.
                    self.phase = if ended.is_ok() { Phase::Finished } else { Phase::Absent };
                    break;
                }
            }
        }
        if self.replay.steps() != before {
            self.points = self.replay.voyage.score(data.world).points();
            self.tick = if is_at_rest { STEP_FRAMES } else { 0 };
        }
    }

    /// Lets `frames` of its step pass.
    pub fn advance(&mut self, frames: i32) {
        self.tick = (self.tick + frames).min(STEP_FRAMES);
    }

    /// The points that it had at this step of the calendar.
    pub fn points(&self) -> Option<u32> {
        matches!(self.phase, Phase::Racing | Phase::Finished).then_some(self.points)
    }

    /// Where it is, if that is on map number `map` and gives away no wind that is not on the chart.
    pub fn sighting(&self, map: usize, data: &VoyageData) -> Option<Sighting> {
        self.points()?;
        let to = self.replay.voyage.balloon.place;
        let step = self.step.filter(|step| step.to.place == to && !step.leaves_map());
        let from = step.map_or(to, |step| step.from.place);
        let is_charted = data.voyage.chart.knows(map, to.aloft.layer, from.aloft.spot);
        (to.map_index(data.world) == map && is_charted).then_some(Sighting {
            from,
            to,
            tick: self.tick,
        })
    }
}
