//! What the balloon is shown doing. The rules take a step at once; an animation plays it out.

use rules::{Address, Aloft, Delivery, Event, Place, Ride};

use crate::play::STEP_FRAMES;

/// The frame of a crossing at which a round's verdict is stamped.
pub const STAMP_FRAME: i32 = 12;
/// Frames that a change of layer takes.
pub const CLIMB_FRAMES: i32 = 16;
/// The frame of an arrival at which the basket is down.
pub const ARRIVAL_SETTLES: i32 = 40;
/// The frame at which it stands still for as long as there is more to hear.
pub const ARRIVAL_RESTS: i32 = 110;

/// One stretch of animation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Animation {
    /// On the ground with a postcard up, until the player takes off.
    Waiting(Postcard),
    /// Rising from the ground, before the take-off step.
    Lifting,
    /// Riding a wind to the next tile.
    Gliding(Ride),
    /// Coming into the next map, whose panorama is shown. A tow may follow.
    Crossing { dry_at: Option<Place>, has_signs: bool },
    /// Being swept off this place by the front.
    Caught(Place),
    /// A breath in which to look round, after a crossing or a pause.
    Hovering,
    /// Coming down onto a town from here.
    Descending(Aloft, Visit),
    /// The scene of a landing, from the side.
    Arriving(Visit),
    /// Being towed to the haven.
    Towing(TowPath),
    /// The news that the deadline has passed, which is soon stamped. At a town, its postcard follows.
    Overdue { stamped: bool, postcard: Option<Postcard> },
}

/// The way that a tow goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TowPath {
    pub from: Place,
    /// Whether it goes straight to a town on the same map, and not out by the west and back.
    pub is_direct: bool,
    pub is_eastward: bool,
}

/// What a landing brought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    pub delivery: Option<Delivery>,
    /// Where the town's letter is addressed, if it still had it.
    pub new_letter: Option<Address>,
}

/// What the postcard on the ground says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Postcard {
    /// The voyage has not started.
    Departure,
    /// A saved voyage goes on from this town.
    Resumed,
    Landed(Visit),
    Towed(Setback),
}

/// What a tow cost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Setback {
    /// How many maps it went back.
    pub maps: u8,
    /// The days to spare that went with it: those of the tow, and of flying the way again.
    pub days: u32,
}

impl Animation {
    /// The animation that shows a step with these `events`.
    pub fn showing(events: &[Event]) -> Self {
        let mut visit = Visit { delivery: None, new_letter: None };
        let mut above = Place::NOWHERE.aloft;
        let has_signs = events.iter().any(|event| matches!(event, Event::Judged(..)));
        for &event in events {
            match event {
                Event::Rode(ride) if ride.to.leg == ride.from.leg => return Self::Gliding(ride),
                Event::Rode(ride) => {
                    return Self::Crossing {
                        dry_at: ride.runs_dry().then_some(ride.to),
                        has_signs,
                    };
                }
                Event::Caught(place) => return Self::Caught(place),
                Event::Landed { from, .. } => above = from,
                Event::Delivered(delivery) => visit.delivery = Some(delivery),
                Event::Collected(address) => visit.new_letter = Some(address),
                _ => {}
            }
        }
        Self::Descending(above, visit)
    }

    /// How many frames it lasts.
    pub const fn frames(&self) -> i32 {
        match self {
            // After four seconds the scenery comes to rest, and the screen costs no power.
            Self::Waiting(_) => 120,
            Self::Lifting => 16,
            Self::Gliding(_) => STEP_FRAMES,
            Self::Crossing { has_signs: false, .. } => 110,
            Self::Crossing { has_signs: true, .. } => 270,
            Self::Caught(_) => 64,
            Self::Hovering => 24,
            Self::Descending(..) => 22,
            // A greeting takes longer to read than a request.
            Self::Arriving(Visit { delivery: Some(_), .. }) => 180,
            Self::Arriving(_) => 120,
            Self::Towing(_) => 120,
            Self::Overdue { stamped: false, .. } => 24,
            Self::Overdue { stamped: true, .. } => 1,
        }
    }

    /// Whether the next step is a take-off, and the player has been shown so.
    pub const fn is_at_a_town(&self) -> bool {
        matches!(self, Self::Waiting(_) | Self::Lifting | Self::Overdue { postcard: Some(_), .. })
    }

    /// Whether the player has been shown all that the rules have done, or is being.
    pub const fn is_level_with_the_rules(&self) -> bool {
        match self {
            Self::Gliding(ride) => !ride.goes_wrong(),
            Self::Crossing { dry_at, .. } => dry_at.is_none(),
            Self::Descending(..) | Self::Arriving(_) | Self::Towing(_) | Self::Caught(_) => false,
            _ => true,
        }
    }

    /// Whether it is seen from the side, in place of the map.
    pub const fn is_a_scene(&self) -> bool {
        matches!(self, Self::Crossing { .. } | Self::Arriving(_))
    }

    /// Whether A skips it, and nothing else can be done meanwhile.
    pub const fn is_cutscene(&self) -> bool {
        matches!(
            self,
            Self::Lifting
                | Self::Descending(..)
                | Self::Arriving(_)
                | Self::Towing(_)
                | Self::Caught(_)
        )
    }
}
