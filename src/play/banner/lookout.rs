//! What the player must not fly past unawares: the front, a parcel in peril, and the moment for a drop.

use rules::{Balloon, Layer, Order};

use super::message::Message;
use crate::play::data::VoyageData;
use crate::play::forecast::aim::Aim;
use crate::play::forecast::peril::Peril;
use crate::play::forecast::sight::trail;

/// How many steps before being caught the warning comes.
const FRONT_NOTICE: usize = 6;

/// What lies just ahead at the present setting.
pub struct Lookout {
    /// The position, the order and whether a packet could be dropped, when it last looked.
    question: Option<(Balloon, Order, bool)>,
    peril: Option<Peril>,
    /// Whether the very next step would spoil that parcel, and another setting would not.
    is_last_chance: bool,
    pub aim: Option<Aim>,
    /// The steps that come before one that the front would catch, if that is soon.
    caught_after: Option<usize>,
    /// Whether a fitting offers a move.
    pub has_move: bool,
}

impl Lookout {
    pub const IDLE: Self = Self {
        question: None,
        peril: None,
        is_last_chance: false,
        aim: None,
        caught_after: None,
        has_move: false,
    };

    /// Looks again, if anything has changed.
    pub fn update(&mut self, data: &VoyageData, order: Order) {
        let (here, can_drop) = (data.voyage.balloon, data.voyage.can_drop(data.world));
        let question = Some((here, order, can_drop));
        if core::mem::replace(&mut self.question, question) == question {
            return;
        }
        let ahead = Peril::ahead(here, order, data.world);
        let is_safe = |other| Peril::of(&here.step(data.world, other)).is_none();
        self.peril = ahead.map(|(peril, _)| peril);
        self.is_last_chance = matches!(ahead, Some((_, 0))) && Layer::ALL.into_iter().any(is_safe);
        self.has_move = data.voyage.tricks(data.world, here, order.setting).next().is_some();
        self.caught_after = here
            .lead(data.world)
            .and_then(|_| trail(data, order, FRONT_NOTICE).position(|step| step.is_caught));
        self.aim = can_drop.then(|| Aim::at_hand(data)).flatten();
    }

    /// Whether the player has something to decide in this very step.
    pub fn wants_time(&self) -> bool {
        self.is_last_chance
            || self.caught_after.is_some_and(|steps| steps < 2)
            || self.aim.as_ref().is_some_and(Aim::hits)
    }

    /// What the banner must say. A warning gives way to a hit for as long as it can wait.
    pub fn message(&self) -> Option<Message> {
        if self.aim.as_ref().is_some_and(Aim::hits) && !self.is_last_chance {
            return Some(Message::DropNow);
        }
        self.caught_after.map(|_| Message::FrontAhead).or(self.peril.map(Message::Warning))
    }
}
