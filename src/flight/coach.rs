//! Decides which hint or warning is up. None of them ever stops play.

use worldgen::Layer;

use super::VoyageData;
use super::forecast::forecast;
use super::message::{Hint, Line, Message};
use super::readout::{LOW_FUEL, Pace, Readout};
use crate::Sound;
use crate::ui::Context;
use crate::voyage::Event;

/// Frames for which each line stays up.
const LINE_FRAMES: u16 = 100;

/// What the banner says.
pub struct Coach {
    current: Option<Line>,
    frames_left: u16,
    /// Whether the balloon is about to leave a letter behind.
    leaving_mail: bool,
    /// The last leg on which the player was told that they were behind.
    told_behind: Option<u8>,
}

impl Coach {
    pub const fn new() -> Self {
        Self { current: None, frames_left: 0, leaving_mail: false, told_behind: None }
    }

    /// The line to show. The warning about mail comes before hints, and after other warnings.
    pub fn line(&self) -> Option<Line> {
        match self.current.map(|line| line.message) {
            None | Some(Message::Hint(_) | Message::NewMap) if self.leaving_mail => {
                Some(Line::first(Message::LeavingMail))
            }
            _ => self.current,
        }
    }

    pub fn is_warning_of_mail(&self) -> bool {
        self.leaving_mail
    }

    /// Passes a frame.
    pub fn update(&mut self, leaving_mail: bool, hints_seen: &mut u16, context: &mut Context) {
        if !core::mem::replace(&mut self.leaving_mail, leaving_mail) && leaving_mail {
            context.play(Sound::Warning);
        }
        let Some(line) = self.current.filter(|&line| self.line() == Some(line)) else {
            return;
        };
        self.frames_left -= 1;
        if self.frames_left == 0 {
            (self.current, self.frames_left) = (line.following(), LINE_FRAMES);
            if let (Message::Hint(hint), None) = (line.message, self.current) {
                *hints_seen |= hint.bit();
            }
        }
    }

    /// Reacts to a step. News interrupts a hint, which then comes again later.
    pub fn observe(
        &mut self,
        events: &[Event],
        before: &Readout,
        data: &mut VoyageData,
        context: &mut Context,
    ) {
        let landed = events.iter().any(|event| matches!(event, Event::Landed(_)));
        let towed = events.iter().any(|event| matches!(event, Event::Towed(_)));
        let showing = self.current.map(|line| line.message);
        if landed && showing == Some(Message::Hint(Hint::Landing)) {
            data.profile.hints_seen |= Hint::Landing.bit();
        }
        let leg = data.voyage.place.leg;
        let newly_behind = matches!(Pace::of(data.world, data.voyage), Pace::Days(..0))
            && self.told_behind != Some(leg);
        let (message, sound) = if events.contains(&Event::Overdue) {
            (Message::Overdue, Some(Sound::Warning))
        } else if landed || towed {
            self.current = None;
            return;
        } else if before.fuel > LOW_FUEL && data.voyage.fuel <= LOW_FUEL {
            (Message::LowFuel, Some(Sound::LowFuel))
        } else if events.contains(&Event::Crossed) {
            (Message::NewMap, None)
        } else if showing.is_some() {
            return;
        } else if newly_behind {
            self.told_behind = Some(leg);
            (Message::Behind, Some(Sound::Warning))
        } else if let Some(hint) = Hint::due(data) {
            (Message::Hint(hint), Some(Sound::Hint))
        } else {
            return;
        };
        (self.current, self.frames_left) = (Some(Line::first(message)), LINE_FRAMES);
        sound.into_iter().for_each(|sound| context.play(sound));
    }
}

impl Hint {
    /// The most urgent hint that matters now and has not been seen.
    fn due(data: &VoyageData) -> Option<Self> {
        let urgent_first = [
            Self::Steering,
            Self::Landing,
            Self::Layers,
            Self::Fuel,
            Self::Letters,
            Self::Deadline,
            Self::ChartAndHurry,
        ];
        urgent_first
            .into_iter()
            .find(|hint| data.profile.hints_seen & hint.bit() == 0 && hint.matters(data))
    }

    fn matters(self, data: &VoyageData) -> bool {
        let VoyageData { world, voyage, profile } = data;
        let place = voyage.place;
        match self {
            Self::Steering | Self::Layers => true,
            Self::Landing => {
                let mut ahead = forecast(data, place, false, place.aloft.layer).take(6);
                profile.hints_seen & Self::Layers.bit() != 0
                    || ahead.any(|(place, _)| place.town(world).is_some())
            }
            Self::Fuel => voyage.fuel <= world.tank - world.tank / 4,
            Self::Letters => place.aloft.layer == Layer::High || voyage.steps >= 16,
            Self::Deadline => match Pace::of(world, voyage) {
                Pace::Days(in_hand) => place.leg > 0 || in_hand <= 2,
                Pace::Relaxed | Pace::Overdue => false,
            },
            Self::ChartAndHurry => voyage.steps >= 24,
        }
    }

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}
