//! Hints and warnings: one line at a time along the map's edge, never stopping play.

use worldgen::{Layer, World};

use super::Trip;
use super::forecast::forecast;
use super::readout::{LOW_FUEL, Pace, Readout};
use crate::Sound;
use crate::game::Context;
use crate::ui::{Text, counted, text};
use crate::voyage::{Event, Place};

/// Frames for which each line stays up.
const LINE_FRAMES: u16 = 100;

/// Decides what the banner says.
pub struct Coach {
    current: Option<Line>,
    frames_left: u16,
    /// Whether the warning about an undelivered letter is up, in front of any other line.
    warning: bool,
}

/// One line of a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Line {
    pub message: Message,
    number: u8,
}

/// Something to tell the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Hint(Hint),
    NewMap,
    LowFuel,
    Overdue,
    LeavingMail,
    Paused,
}

/// A lesson that is given once. Its number is its bit in the saved profile, so it never changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Steering = 0,
    Layers = 1,
    Fuel = 2,
    Letters = 3,
    Deadline = 4,
    Landing = 5,
    ChartAndHurry = 6,
}

impl Coach {
    pub const fn new() -> Self {
        Self {
            current: None,
            frames_left: 0,
            warning: false,
        }
    }

    /// The line to show.
    pub fn line(&self) -> Option<Line> {
        if self.warning {
            Some(Line::first(Message::LeavingMail))
        } else {
            self.current
        }
    }

    pub fn is_warning(&self) -> bool {
        self.warning
    }

    /// Passes a frame, and tells whether a hint has just been seen to its end.
    pub fn update(
        &mut self,
        leaving_mail: bool,
        hints_seen: &mut u16,
        context: &mut Context,
    ) -> bool {
        if !core::mem::replace(&mut self.warning, leaving_mail) && leaving_mail {
            context.play(Sound::Warning);
        }
        let Some(line) = self.current.filter(|_| !self.warning) else {
            return false;
        };
        self.frames_left -= 1;
        if self.frames_left > 0 {
            return false;
        }
        self.frames_left = LINE_FRAMES;
        self.current = line.following();
        let (Message::Hint(hint), None) = (line.message, self.current) else {
            return false;
        };
        *hints_seen |= hint.bit();
        true
    }

    /// Reacts to a step. News interrupts a hint, which then comes again later.
    pub fn observe(
        &mut self,
        events: &[Event],
        before: &Readout,
        trip: &Trip,
        context: &mut Context,
    ) {
        let (message, sound) = if events.contains(&Event::Overdue) {
            (Message::Overdue, Some(Sound::Warning))
        } else if events
            .iter()
            .any(|event| matches!(event, Event::Landed(_) | Event::Towed(_)))
        {
            self.current = None;
            return;
        } else if before.fuel > LOW_FUEL && trip.voyage.fuel <= LOW_FUEL {
            (Message::LowFuel, Some(Sound::LowFuel))
        } else if events.contains(&Event::Crossed) {
            (Message::NewMap, None)
        } else if let (None, Some(hint)) = (self.current, Hint::due(trip)) {
            (Message::Hint(hint), Some(Sound::Hint))
        } else {
            return;
        };
        (self.current, self.frames_left) = (Some(Line::first(message)), LINE_FRAMES);
        sound.into_iter().for_each(|sound| context.play(sound));
    }
}

impl Line {
    pub const fn first(message: Message) -> Self {
        Self { message, number: 0 }
    }

    /// The words, for a balloon at `place`.
    pub fn words(self, world: &World, place: Place, docked: bool) -> Text {
        let words = match (self.message, self.number) {
            (Message::Hint(Hint::Steering), 0) if docked => "Press ↑ or ↓ to change height.",
            (Message::Hint(Hint::Steering), 0) => "Crank to change height.",
            (Message::Hint(Hint::Steering), _) => "The wind steers.",
            (Message::Hint(Hint::Layers), 0) => "Low follows water, Mid circles,",
            (Message::Hint(Hint::Layers), _) => "and High goes east.",
            (Message::Hint(Hint::Fuel), 0) => "Height burns fuel.",
            (Message::Hint(Hint::Fuel), _) => "Drop onto towns to refill.",
            (Message::Hint(Hint::Letters), 0) => "Deliver letters to towns marked ✉.",
            (Message::Hint(Hint::Letters), _) => "Leave each map High, eastward.",
            (Message::Hint(Hint::Deadline), 0) => {
                return text!(
                    "Land back home within {}.",
                    counted(world.deadline_days.into(), "day")
                );
            }
            (Message::Hint(Hint::Deadline), _) => "The panel says if you are ahead.",
            (Message::Hint(Hint::Landing), _) => "To land, choose Low over a town.",
            (Message::Hint(Hint::ChartAndHurry), _) => "Hold Ⓑ for the chart, Ⓐ to hurry.",
            (Message::NewMap, _) if place.is_homecoming(world) => {
                "Round the world! Now land at home."
            }
            (Message::NewMap, _) => {
                return text!(
                    "{} of {}: {}",
                    place.leg + 1,
                    world.maps.len(),
                    place.map(world).name
                );
            }
            (Message::LowFuel, _) => "Fuel is low. Flying Low is free.",
            (Message::Overdue, 0) => "The deadline has passed.",
            (Message::Overdue, _) => "Fly on: your letters still count.",
            (Message::LeavingMail, _) => "✉ You still have mail for this map!",
            (Message::Paused, _) => "Paused. Ⓐ Fly on   Ⓑ Chart",
        };
        text!("{words}")
    }

    fn following(self) -> Option<Self> {
        let has_two = match self.message {
            Message::Hint(hint) => !matches!(hint, Hint::Landing | Hint::ChartAndHurry),
            message => message == Message::Overdue,
        };
        (has_two && self.number == 0).then_some(Self { number: 1, ..self })
    }
}

impl Hint {
    /// The most urgent hint that matters now and has not been seen.
    fn due(trip: &Trip) -> Option<Self> {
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
            .find(|hint| trip.profile.hints_seen & hint.bit() == 0 && hint.matters(trip))
    }

    fn matters(self, Trip { world, voyage, .. }: &Trip) -> bool {
        let place = voyage.place;
        match self {
            Self::Steering | Self::Layers => true,
            Self::Landing => {
                let mut ahead = forecast(world, place, false, place.aloft.layer).take(4);
                ahead.any(|(place, _)| place.town(world).is_some())
            }
            Self::Fuel => voyage.fuel <= world.tank - world.tank / 4,
            Self::Letters => place.aloft.layer == Layer::High || voyage.steps >= 16,
            Self::Deadline => match Pace::of(world, voyage) {
                Pace::Days(in_hand) => place.leg > 0 || in_hand <= 0,
                Pace::Relaxed | Pace::Overdue => false,
            },
            Self::ChartAndHurry => voyage.steps >= 24,
        }
    }

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}
