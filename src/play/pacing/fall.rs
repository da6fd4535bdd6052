//! A packet's fall as it is shown. It keeps time with the rules, and runs on alone if they settle
//! it early.

use rules::{Accuracy, Descent, FLOAT_STEPS, FullWorld, Packet, Spot, Touchdown, Voyage};

use crate::Sound;
use crate::play::STEP_FRAMES;

/// Frames for which a packet that is down stays on show.
pub const AFTERMATH_FRAMES: i32 = 56;
/// How much faster it falls once the balloon has landed, to be down before the postcard is up.
const HASTE: i32 = FLOAT_STEPS as i32 + 2;

/// One packet, from the basket to the end of the cheering.
#[derive(Clone)]
pub struct Fall {
    /// Where it is after each step.
    pub path: Descent,
    pub touchdown: Touchdown,
    /// The number of its map.
    pub map: usize,
    /// The tile that the balloon was leaving when it let go, and the frames left of that step.
    pub lead_in: (Spot, i32),
    /// Frames since the balloon reached the first tile of the path.
    pub time: i32,
    /// Frames since it left the basket. These go on while the balloon hovers.
    pub age: i32,
    /// Frames since it came down.
    pub since_down: Option<i32>,
    /// The time up to which the rules have moved it, unless they have settled it.
    limit: Option<i32>,
    /// Whether they did so because the balloon stopped flying over it.
    pub is_early: bool,
}

impl Fall {
    /// The fall of the packet that `voyage` has in the air, from wherever it has got to.
    pub fn of(world: &FullWorld, voyage: &Voyage) -> Option<Self> {
        let Packet { from, steps, .. } = voyage.airdrops.falling?;
        let mut place = voyage.balloon.place;
        place.aloft = from;
        let time = i32::from(steps) * STEP_FRAMES;
        Some(Self {
            path: place.map(world).descent(from),
            touchdown: voyage.touchdown(world, place),
            map: place.map_index(world),
            lead_in: (from.spot, 0),
            time,
            age: STEP_FRAMES + time,
            since_down: None,
            limit: Some(time),
            is_early: false,
        })
    }

    /// This fall as it begins, with the balloon so many `frames` short of its tile.
    pub fn let_go(self, leaving: Spot, frames: i32) -> Self {
        Self { lead_in: (leaving, frames), time: -frames, age: 0, ..self }
    }

    /// The time at which it comes down.
    pub fn duration(&self) -> i32 {
        self.path.len() as i32 * STEP_FRAMES
    }

    /// Follows a step of the rules, after which the packet may be `settled`.
    pub fn follow(&mut self, settled: bool, is_left_behind: bool) {
        self.is_early |= is_left_behind && self.since_down.is_none();
        self.limit = self.limit.filter(|_| !settled).map(|limit| limit + STEP_FRAMES);
    }

    /// Passes a frame that is worth so many `frames` of flight, and tells whether it came down.
    pub fn advance(&mut self, frames: i32) -> bool {
        if let Some(since) = &mut self.since_down {
            *since += 1;
            return false;
        }
        let frames = if self.is_early { frames * HASTE } else { frames };
        self.age += frames;
        self.time = (self.time + frames).min(self.limit.unwrap_or(self.duration()));
        self.since_down = (self.time == self.duration()).then_some(0);
        self.since_down.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.since_down >= Some(AFTERMATH_FRAMES)
    }

    /// The points that the rules have given for it, and that the player has yet to see.
    pub const fn points_in_hand(&self) -> u32 {
        match (self.limit, self.since_down) {
            (None, None) => self.touchdown.points,
            _ => 0,
        }
    }

    pub const fn sound(&self) -> Sound {
        match self.touchdown.accuracy {
            Accuracy::Hit => Sound::Hit,
            Accuracy::Near => Sound::Near,
            Accuracy::Miss => Sound::Miss,
        }
    }
}
