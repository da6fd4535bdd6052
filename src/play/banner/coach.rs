//! Decides which hint or warning is up. None of them ever stops play.

use rules::Event;

use super::hints::{Hint, Situation};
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
    urgent_frames: u16,
    /// The last leg on which the player was told that they were behind.
    told_behind: Option<u8>,
    /// Whether the line that describes the first map has yet to be shown.
    about_due: bool,
}

impl Coach {
    pub const fn new() -> Self {
        Self {
            current: None,
            frames_left: 0,
            urgent: None,
            urgent_frames: 0,
            told_behind: None,
            about_due: false,
        }
    }

    /// The message to show.
    pub fn message(&self) -> Option<Message> {
        self.urgent.or(self.current)
    }

    /// Whether the message that is up is one that the player must not hurry past.
    pub fn is_urgent(&self) -> bool {
        let is_first_lesson = matches!(
            self.current,
            Some(Message::Hint(Hint::Steering | Hint::Chart | Hint::Front | Hint::Contract))
        );
        self.urgent.map_or(is_first_lesson, |message| !message.asks_nothing())
    }

    /// Ends the lesson on steering, because the player has changed height.
    pub fn note_steering(&mut self, profile: &mut Profile) {
        Hint::Steering.learn(profile);
        self.current.take_if(|message| *message == Message::Hint(Hint::Steering));
    }

    /// Passes a frame.
    pub fn update(
        &mut self,
        urgent: Option<Message>,
        profile: &mut Profile,
        context: &mut Context,
    ) {
        let was_read = self.urgent_frames >= ROW_FRAMES;
        let before = core::mem::replace(&mut self.urgent, urgent);
        self.urgent_frames =
            if before == urgent { self.urgent_frames.saturating_add(1) } else { 0 };
        if before == Some(Message::Hint(Hint::Outposts)) && urgent != before && was_read {
            Hint::Outposts.learn(profile);
        }
        match (before != urgent, urgent) {
            (true, Some(Message::Hint(_) | Message::DropNow)) => context.play(Sound::Hint),
            // News has its own sounds.
            (
                _,
                Some(
                    Message::Loss(_)
                    | Message::Down(..)
                    | Message::Stamp(_)
                    | Message::Pigeon(_)
                    | Message::ContractMet
                    | Message::Caught,
                ),
            ) => {}
            (true, Some(_)) => context.play(Sound::Warning),
            _ => {}
        }
        let Some(message) =
            self.current.filter(|&it| urgent.is_none() && it != Message::Hint(Hint::Steering))
        else {
            return;
        };
        self.frames_left -= 1;
        if self.frames_left == 0 {
            self.current = None;
            if let Message::Hint(hint) = message {
                hint.learn(profile);
            }
        }
    }

    /// Reacts to a step. News interrupts a hint, which then comes again later.
    pub fn observe(
        &mut self,
        events: &[Event],
        situation: Situation,
        data: &mut VoyageData,
        context: &mut Context,
    ) {
        let landed = events.iter().any(|event| matches!(event, Event::Landed { .. }));
        let towed = events.contains(&Event::Towed);
        let runs_low = events.iter().any(|event| {
            matches!(event, Event::Rode(ride) if ride.fuel_before > LOW_FUEL && ride.fuel_left <= LOW_FUEL)
        });
        if landed {
            [Hint::FirstLanding, Hint::Landing]
                .into_iter()
                .for_each(|hint| hint.learn(data.profile));
        }
        let leg = data.voyage.balloon.place.leg;
        let newly_behind = matches!(Pace::of(data.world, data.voyage), Pace::Days(..0))
            && self.told_behind != Some(leg);
        self.about_due = leg == 0
            && (self.about_due || data.voyage.steps == 1 && !data.world.maps[0].about.is_empty());
        let (message, sound) = if landed || towed {
            // One that was up for long enough need not come again.
            if let Some(Message::Hint(hint)) = self.current.take()
                && self.frames_left < ROW_FRAMES / 2
            {
                hint.learn(data.profile);
            }
            return;
        } else if runs_low {
            (Message::LowFuel, Some(Sound::LowFuel))
        } else if newly_behind && self.current.is_none_or(|it| it == Message::Hint(Hint::Steering))
        {
            self.told_behind = Some(leg);
            (Message::Behind, Some(Sound::Warning))
        } else if self.current.is_some() || events.contains(&Event::Crossed) {
            return;
        } else if Hint::Steering.is_learned(data.profile) && core::mem::take(&mut self.about_due) {
            (Message::About, None)
        } else if let Some(hint) = Hint::due(situation, data) {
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
