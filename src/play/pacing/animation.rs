//! What the balloon is shown doing. The rules take a step at once; an animation plays it out.

use rules::{Delivery, Event, Layer, Place, Ride, Rules, TownId};

/// Frames in a step. At two frames a pixel the balloon crosses a tile perfectly evenly, which it
/// could not in thirty.
pub const STEP_FRAMES: i32 = 32;

/// One stretch of animation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Animation {
    /// On the ground with a postcard up, until the player takes off.
    Waiting(Postcard),
    /// Rising from the ground, before the take-off step.
    Lifting,
    /// Riding a wind to the next tile.
    Gliding(Ride),
    /// Riding High to the next map, which slides in.
    Sliding(Ride),
    /// A breath in which to look round, after a slide or a pause.
    Hovering,
    /// Coming down onto a town from this height.
    Descending(Layer, Visit),
    /// Handing over letters.
    Delivering(Visit),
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
    pub new_letter: Option<TownId>,
    /// Whether a delivery is answered with a face and a line.
    pub has_greetings: bool,
}

/// What the postcard on the ground says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Postcard {
    /// The voyage has not started.
    Departure,
    /// A saved voyage goes on from this town.
    Resumed,
    /// A face and a line from whoever got a delivery. The postcard of the landing follows.
    Greeting(Visit),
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

impl Visit {
    /// The delivery, if someone answers it.
    pub fn greeted(self) -> Option<Delivery> {
        self.delivery.filter(|_| self.has_greetings)
    }
}

impl Animation {
    /// The animation that shows a step with these `events`.
    pub fn showing(events: &[Event], rules: Rules) -> Self {
        let mut visit =
            Visit { delivery: None, new_letter: None, has_greetings: rules.has_parcels };
        let mut height = Layer::Low;
        for &event in events {
            match event {
                Event::Rode(ride) if ride.to.leg == ride.from.leg => return Self::Gliding(ride),
                Event::Rode(ride) => return Self::Sliding(ride),
                Event::Landed { from, .. } => height = from,
                Event::Delivered(delivery) => visit.delivery = Some(delivery),
                Event::Collected(address) => visit.new_letter = Some(address),
                _ => {}
            }
        }
        Self::Descending(height, visit)
    }

    /// How many frames it lasts.
    pub const fn frames(&self) -> i32 {
        match self {
            // After four seconds the scenery comes to rest, and the screen costs no power.
            Self::Waiting(_) => 120,
            Self::Lifting => 16,
            Self::Gliding(_) | Self::Sliding(_) => STEP_FRAMES,
            Self::Hovering => 24,
            Self::Descending(..) => 32,
            Self::Delivering(_) => 36,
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
            Self::Gliding(ride) | Self::Sliding(ride) => !ride.runs_dry(),
            Self::Descending(..) | Self::Delivering(_) | Self::Towing(_) => false,
            _ => true,
        }
    }

    /// The landing whose greeting is up or on its way.
    pub fn greeted_visit(&self) -> Option<Visit> {
        match *self {
            Self::Descending(_, visit)
            | Self::Delivering(visit)
            | Self::Waiting(Postcard::Greeting(visit)) => visit.greeted().map(|_| visit),
            _ => None,
        }
    }

    /// Whether A skips it.
    pub const fn is_cutscene(&self) -> bool {
        matches!(self, Self::Lifting | Self::Descending(..) | Self::Delivering(_) | Self::Towing(_))
    }
}
