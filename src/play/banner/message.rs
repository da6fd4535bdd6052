//! The words of the banner.

use rules::{Accuracy, FullWorld, Place, TOW_DAYS};

use super::hints::Hint;
use crate::play::forecast::peril::Peril;
use crate::ui::{Text, counted, text};

/// Something to tell the player, a line at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Hint(Hint),
    NewMap,
    /// What the scenario says of this map.
    About,
    /// The days to spare, shared among the maps that are left.
    Allowance(u8),
    LowFuel,
    Behind,
    LeavingMail,
    LastChance,
    Stranded,
    Paused,
    /// The present setting is about to spoil a parcel.
    Warning(Peril),
    Loss(Peril),
    DropNow,
    DropMayHit,
    TooLowToDrop,
    /// A packet has come down.
    Down(Accuracy),
    /// The name of a stamp that has just been earned.
    Stamp(&'static str),
}

/// One line of a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MessageLine {
    pub message: Message,
    number: usize,
}

impl MessageLine {
    pub const fn first(message: Message) -> Self {
        Self { message, number: 0 }
    }

    pub fn following(self) -> Option<Self> {
        let number = self.number + 1;
        (number < self.message.lines().len()).then_some(Self { number, ..self })
    }

    /// The words, for a balloon at `place`.
    pub fn words(self, world: &FullWorld, place: Place, docked: bool) -> Text {
        let (words, homecoming) = (self.message.lines()[self.number], place.is_homecoming(world));
        match (self.message, self.number) {
            (Message::Hint(Hint::Steering), 0) if docked => {
                text!("Press ↑↓ for a new height and wind.")
            }
            (Message::Hint(Hint::Deadline), 0) => {
                text!("{words} {}.", counted(world.deadline_days.into(), "day"))
            }
            (Message::NewMap, _) if !homecoming => {
                text!("{} of {}: {}", place.leg + 1, world.maps.len(), place.map(world).name)
            }
            (Message::About, _) => text!("{}", place.map(world).about),
            (Message::Hint(Hint::NearestTow), 1) => text!("{TOW_DAYS} {words}"),
            (Message::Warning(peril), _) => peril.warning(),
            (Message::Loss(peril), _) => peril.loss(),
            (Message::Down(Accuracy::Hit), _) => {
                text!("The packet was caught: +{}", Accuracy::Hit.points())
            }
            (Message::Down(Accuracy::Near), _) => {
                text!("Close! They fetch the packet: +{}", Accuracy::Near.points())
            }
            (Message::Stamp(name), _) => text!("{words} {name}"),
            (Message::Allowance(days), _) => {
                text!("{words} {} a map.", counted(days.into(), "day"))
            }
            (Message::Behind, 1) if homecoming => text!("Leave the mail, and make for home."),
            _ => text!("{words}"),
        }
    }
}

impl Message {
    /// Whether it tells of what is over, or of what nothing can mend.
    pub const fn asks_nothing(self) -> bool {
        matches!(
            self,
            Self::Stranded | Self::TooLowToDrop | Self::Loss(_) | Self::Down(_) | Self::Stamp(_)
        )
    }

    const fn lines(self) -> &'static [&'static str] {
        match self {
            Self::Hint(hint) => hint.lines(),
            Self::About | Self::Warning(_) | Self::Loss(_) => &[""],
            Self::DropNow => &["On target! Press ← to drop."],
            Self::DropMayHit => &["← Drop, if Low blows to the outpost."],
            Self::TooLowToDrop => &["Too low for a parachute. Climb first."],
            Self::Down(_) => &["The packet fell wide."],
            Self::Stamp(_) => &["New stamp:"],
            Self::NewMap => &["Round the world! Now land at home."],
            Self::Allowance(_) => &["You can spare about"],
            Self::LowFuel => &["Fuel is low. Flying Low is free."],
            Self::Behind => &["You have no days left to spare.", "Leave the mail, and go High."],
            Self::LeavingMail => &["✉ You still have mail for this map!"],
            Self::LastChance => &["Last chance for fuel: turn to a town!"],
            Self::Stranded => &["No town in range. Run dry for a tow."],
            Self::Paused => &["Paused. Ⓐ Fly on   Ⓑ Chart"],
        }
    }
}

#[cfg(test)]
mod tests {
    use gfx::Font;

    use super::{Hint::*, Message::*};

    #[test]
    fn every_line_fits_the_banner() {
        let hints = [Steering, Layers, Fuel, Letters, Deadline, Landing, Hurry, Chart, Planning];
        let later = [FirstLanding, Storm, Thermal, Parcels, Outposts, Guessing, NearestTow];
        let hints =
            hints.into_iter().chain(later).map(Hint).chain([DropNow, DropMayHit, TooLowToDrop]);
        let others = [NewMap, LowFuel, Behind, LeavingMail, LastChance, Stranded, Paused];
        for line in hints.chain(others).flat_map(|message| message.lines()) {
            assert!(Font::Body.width(line) <= 314, "{line}");
        }
    }
}
