//! The words of the banner.

use worldgen::World;

use crate::ui::{Text, counted, text};
use crate::voyage::Place;

/// Something to tell the player, a line at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Hint(Hint),
    NewMap,
    LowFuel,
    Behind,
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

/// One line of a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Line {
    pub message: Message,
    number: usize,
}

impl Line {
    pub const fn first(message: Message) -> Self {
        Self { message, number: 0 }
    }

    pub fn following(self) -> Option<Self> {
        let number = self.number + 1;
        (number < self.message.lines().len()).then_some(Self { number, ..self })
    }

    /// The words, for a balloon at `place`.
    pub fn words(self, world: &World, place: Place, docked: bool) -> Text {
        let (words, homecoming) = (self.message.lines()[self.number], place.is_homecoming(world));
        match (self.message, self.number) {
            (Message::Hint(Hint::Steering), 0) if docked => text!("Press ↑ or ↓ to change height."),
            (Message::Hint(Hint::Deadline), 0) => {
                text!("{words} {}.", counted(world.deadline_days.into(), "day"))
            }
            (Message::NewMap, _) if !homecoming => {
                text!("{} of {}: {}", place.leg + 1, world.maps.len(), place.map(world).name)
            }
            (Message::Behind, 1) if homecoming => text!("Leave the mail, and make for home."),
            _ => text!("{words}"),
        }
    }
}

impl Message {
    const fn lines(self) -> &'static [&'static str] {
        match self {
            Self::Hint(Hint::Steering) => &["Crank to change height.", "The wind steers."],
            Self::Hint(Hint::Layers) => &["Low follows water, Mid circles,", "and High goes east."],
            Self::Hint(Hint::Fuel) => &["Height burns fuel.", "Drop onto towns to refill."],
            Self::Hint(Hint::Letters) => &[
                "A big ✉ is where your letter goes.",
                "A small one is a letter to collect.",
                "Leave each map High, eastward.",
            ],
            Self::Hint(Hint::Deadline) => {
                &["Land back home within", "Keep some days spare on each map."]
            }
            Self::Hint(Hint::Landing) => {
                &["To land, choose Low over a town.", "From High, come down a tile early."]
            }
            Self::Hint(Hint::ChartAndHurry) => &["Hold Ⓑ for the chart, Ⓐ to hurry."],
            Self::NewMap => &["Round the world! Now land at home."],
            Self::LowFuel => &["Fuel is low. Flying Low is free."],
            Self::Behind => &["You are behind the calendar.", "Leave the mail, and go High."],
            Self::Overdue => &["The deadline has passed.", "Fly on: your letters still count."],
            Self::LeavingMail => &["✉ You still have mail for this map!"],
            Self::Paused => &["Paused. Ⓐ Fly on   Ⓑ Chart"],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Hint::*, Message::*};
    use crate::draw::Font;

    #[test]
    fn every_line_fits_the_banner() {
        let hints = [Steering, Layers, Fuel, Letters, Deadline, Landing, ChartAndHurry].map(Hint);
        let others = [NewMap, LowFuel, Behind, Overdue, LeavingMail, Paused];
        for line in hints.into_iter().chain(others).flat_map(|message| message.lines()) {
            assert!(Font::Body.width(line) <= 314, "{line}");
        }
    }
}
