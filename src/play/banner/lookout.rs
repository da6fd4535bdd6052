//! What an expedition must not fly past unawares: a parcel in peril, and the moment for a drop.

use rules::{Balloon, Layer};

use super::message::Message;
use crate::play::data::VoyageData;
use crate::play::forecast::aim::Aim;
use crate::play::forecast::peril::Peril;

/// What lies just ahead at the present setting.
pub struct Lookout {
    /// The position, the setting and whether a packet could be dropped, when it last looked.
    question: Option<(Balloon, Layer, bool)>,
    peril: Option<Peril>,
    /// Whether the very next step would spoil that parcel, and another setting would not.
    is_last_chance: bool,
    pub aim: Option<Aim>,
}

impl Lookout {
    pub const IDLE: Self = Self { question: None, peril: None, is_last_chance: false, aim: None };

    /// Looks again, if anything has changed.
    pub fn update(&mut self, data: &VoyageData, setting: Layer) {
        let (here, can_drop) = (data.voyage.balloon, data.voyage.can_drop(data.world));
        let question = Some((here, setting, can_drop));
        if core::mem::replace(&mut self.question, question) == question {
            return;
        }
        let ahead = Peril::ahead(here, setting, data.world);
        let is_safe = |other| Peril::of(&here.step(data.world, other)).is_none();
        self.peril = ahead.map(|(peril, _)| peril);
        self.is_last_chance = matches!(ahead, Some((_, 0))) && Layer::ALL.into_iter().any(is_safe);
        self.aim = can_drop.then(|| Aim::at_hand(data)).flatten();
    }

    /// Whether the player has something to decide in this very step.
    pub fn wants_time(&self) -> bool {
        self.is_last_chance || self.aim.as_ref().is_some_and(Aim::hits)
    }

    /// What the banner must say. A warning gives way to a hit for as long as it can wait.
    pub fn message(&self) -> Option<Message> {
        if self.aim.as_ref().is_some_and(Aim::hits) && !self.is_last_chance {
            return Some(Message::DropNow);
        }
        self.peril.map(Message::Warning)
    }
}
