//! Decides which hint or warning is up. None of them ever stops play.

use rules::{Event, Layer};

use super::hints::Hint;
use super::message::Message;
use crate::Sound;
use crate::play::data::VoyageData;
use crate::play::readout::{LOW_FUEL, Pace};
use crate::profile::Profile;
use crate::ui::Context;

/// Frames in which to read each row of a message.
const ROW_FRAMES: u16 = 100;

/// What the banner says.
pub struct Coach {
    current: Option<Message>,
    frames_left: u16,
    /// What stays up for as long as it holds, in front of all else.
    urgent: Option<Message>,
    /// The last leg on which the player was told that they were behind.
    told_behind: Option<u8>,
    /// Whether they have yet to be told what they can spare, since entering this map.
    allowance_due: bool,
    /// Whether the line that describes this map has yet to be shown.
    about_due: bool,
}

impl Coach {
    pub const fn new() -> Self {
        Self {
            current: None,
            frames_left: 0,
            urgent: None,
            told_behind: None,
            allowance_due: false,
            about_due: false,
        }
    }

    /// The message to show.
    pub fn message(&self) -> Option<Message> {
        self.urgent.or(self.current)
    }

    /// Whether the message that is up is one that the player must not hurry past.
    pub fn is_urgent(&self) -> bool {
        let is_first_lesson =
            matches!(self.current, Some(Message::Hint(Hint::Steering | Hint::Chart)));
        self.urgent.map_or(is_first_lesson, |message| !message.asks_nothing())
    }

    /// Passes a frame.
    pub fn update(
        &mut self,
        urgent: Option<Message>,
        profile: &mut Profile,
        context: &mut Context,
    ) {
        // A mere chance of a hit has its mark, and should not keep a region from being named.
        let is_introducing = matches!(self.current, Some(Message::NewMap | Message::About));
        let urgent = urgent.filter(|&it| it != Message::DropMayHit || !is_introducing);
        match (core::mem::replace(&mut self.urgent, urgent) != urgent, urgent) {
            (true, Some(Message::Hint(_) | Message::DropNow | Message::DropMayHit)) => {
                context.play(Sound::Hint)
            }
            // News has its own sounds.
            (_, Some(Message::Loss(_) | Message::Down(_) | Message::Stamp(_))) => {}
            (true, Some(_)) => context.play(Sound::Warning),
            _ => {}
        }
        let Some(message) = self.current.filter(|_| urgent.is_none()) else {
            return;
        };
        self.frames_left -= 1;
        if self.frames_left == 0 {
            self.current = None;
            match message {
                Message::Hint(hint) => hint.learn(profile),
                Message::NewMap if core::mem::take(&mut self.about_due) => {
                    self.show(Message::About)
                }
                _ => {}
            }
        }
    }

    /// Reacts to a step. News interrupts a hint, which then comes again later.
    pub fn observe(
        &mut self,
        events: &[Event],
        setting: Layer,
        data: &mut VoyageData,
        context: &mut Context,
    ) {
        let landed = events.iter().any(|event| matches!(event, Event::Landed { .. }));
        let towed = events.contains(&Event::Towed);
        let runs_low = events.iter().any(|event| {
            matches!(event, Event::Rode(ride) if ride.fuel_before > LOW_FUEL && ride.fuel_left <= LOW_FUEL)
        });
        if landed {
            Hint::FirstLanding.learn(data.profile);
        }
        let leg = data.voyage.balloon.place.leg;
        let newly_behind = matches!(Pace::of(data.world, data.voyage), Pace::Days(..=0))
            && self.told_behind != Some(leg);
        if events.contains(&Event::Crossed) || data.voyage.steps == 1 {
            let (world, place) = (data.world, data.voyage.balloon.place);
            let about = &place.map(world).about;
            self.about_due = !about.is_empty() && !place.is_homecoming(world);
        }
        let (message, sound) = if landed || towed {
            self.current = None;
            return;
        } else if runs_low {
            (Message::LowFuel, Some(Sound::LowFuel))
        } else if events.contains(&Event::Crossed) {
            self.allowance_due = true;
            (Message::NewMap, None)
        } else if self.current.is_some() {
            return;
        } else if Hint::Steering.is_learned(data.profile) && core::mem::take(&mut self.about_due) {
            (Message::About, None)
        } else if newly_behind {
            self.told_behind = Some(leg);
            (Message::Behind, Some(Sound::Warning))
        } else if let Some(days) =
            allowance(data).filter(|_| core::mem::take(&mut self.allowance_due))
        {
            (Message::Allowance(days), None)
        } else if let Some(hint) = Hint::due(data, setting) {
            (Message::Hint(hint), Some(Sound::Hint))
        } else {
            return;
        };
        self.show(message);
        sound.into_iter().for_each(|sound| context.play(sound));
    }

    fn show(&mut self, message: Message) {
        let rows = if message.is_long() { 2 } else { 1 };
        (self.current, self.frames_left) = (Some(message), rows * ROW_FRAMES);
    }
}

/// The days to spare for each map that is left, if there are any.
fn allowance(data: &VoyageData) -> Option<u8> {
    let Pace::Days(days) = Pace::of(data.world, data.voyage) else {
        return None;
    };
    let maps = data.world.maps.len() as i32 - i32::from(data.voyage.balloon.place.leg);
    u8::try_from(days.checked_div(maps)?).ok().filter(|&days| days > 0)
}
