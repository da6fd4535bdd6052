//! The words of the banner.

use rules::{Accuracy, Cue, FullWorld, Place, Spoilage, TOW_STEPS};

use super::hints::Hint;
use crate::play::forecast::peril::Peril;
use crate::ui::{Text, counted, text};

/// How every tip starts.
const TIP: &str = "Tip: ";

/// Something to tell the player. It is shown whole, in one row or two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Hint(Hint),
    /// What the scenario says of the first map, which has no panorama.
    About,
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
    TooLowToDrop,
    /// A packet has come down, for so many points.
    Down(Accuracy, u32),
    /// It has reached an outpost that has a name and says nothing.
    Reached(Cue, u32),
    /// The present setting is about to end under the front.
    FrontAhead,
    Caught,
    /// The east edge is near, with so much of the contract still needed.
    LeavingShort {
        needed: u32,
        is_fatal: bool,
    },
    ContractMet,
    /// The pigeon has been to a town, and earned so much.
    Pigeon(u32),
    /// No fitting aboard adds a move, or none has one here.
    NoMoves,
    NoMoveHere,
    /// The name of a stamp that has just been earned.
    Stamp(&'static str),
}

impl Message {
    /// The words, for a balloon at `place`. A line break parts two rows.
    pub fn words(self, world: &FullWorld, place: Place, docked: bool) -> Text {
        let (words, homecoming) = (self.usual_words(), place.is_homecoming(world));
        match self {
            Self::Hint(Hint::Steering) if docked => {
                text!("{TIP}Press ↑↓ for a new height and wind.")
            }
            Self::Hint(Hint::Deadline) => {
                let days = counted(world.deadline_days.into(), "day");
                text!("{TIP}Land back home within {days}.\n{words}")
            }
            _ if self.is_tip() => text!("{TIP}{words}"),
            Self::Hint(Hint::NearestTow) if world.rules.is_round => {
                text!(
                    "If you run dry, a tow to the nearest town\nlets the front gain {TOW_STEPS} steps."
                )
            }
            Self::About => text!("{}", place.map(world).about),
            Self::Warning(peril) => peril.warning(world),
            Self::Loss(peril) => peril.loss(world),
            Self::Down(Accuracy::Hit, points) => text!("The packet was caught: +{points}"),
            Self::Down(Accuracy::Near, points) => text!("Close! They fetch the packet: +{points}"),
            Self::Reached(cue, points) => {
                text!("Delivered to {}: +{points}", world.story.who(cue).unwrap_or(""))
            }
            Self::Pigeon(points @ 1..) => text!("The pigeon has delivered: +{points}"),
            Self::LeavingShort { needed, is_fatal: true } => {
                text!("{needed} short! Leave, and the round is lost.")
            }
            Self::LeavingShort { needed, .. } => text!("{needed} short! Leaving is a black mark."),
            Self::Stamp(name) => text!("{words} {name}"),
            Self::Behind if homecoming => {
                text!("You have no days left to spare.\nLeave the mail, and make for home.")
            }
            _ => text!("{words}"),
        }
    }

    /// Whether it teaches a rule, and says nothing of what is happening.
    pub fn is_tip(self) -> bool {
        matches!(self, Self::Hint(hint) if !matches!(hint, Hint::FirstLanding | Hint::Outposts))
    }

    /// Whether it has two rows to read.
    pub fn is_long(self) -> bool {
        self == Self::Hint(Hint::Deadline) || self.usual_words().contains('\n')
    }

    /// Whether it tells of what is over, or of what nothing can mend.
    pub const fn asks_nothing(self) -> bool {
        matches!(
            self,
            Self::Stranded
                | Self::TooLowToDrop
                | Self::Loss(_)
                | Self::Down(..)
                | Self::Reached(..)
                | Self::Stamp(_)
                | Self::ContractMet
                | Self::Pigeon(_)
                | Self::NoMoves
                | Self::NoMoveHere
        )
    }

    /// Whether it warns of a parcel that would be left behind, which matters less than a contract.
    pub const fn is_of_leaving(self) -> bool {
        matches!(self, Self::Warning(Peril { cause: Spoilage::LeftBehind, .. }))
    }

    const fn usual_words(self) -> &'static str {
        match self {
            Self::Hint(hint) => hint.words(),
            Self::About
            | Self::Warning(_)
            | Self::Loss(_)
            | Self::Reached(..)
            | Self::LeavingShort { .. } => "",
            Self::DropNow => "On target! Press ← to drop.",
            Self::TooLowToDrop => "Too low for a parachute. Climb first.",
            Self::Down(..) => "The packet fell wide.",
            Self::FrontAhead => "This way, the front will catch you!",
            Self::Caught => "Caught! It takes your parcels,\nand half of your purse.",
            Self::ContractMet => "The contract is met.",
            Self::Pigeon(_) => "The pigeon has fetched a letter.",
            Self::NoMoves => "You have no fitting that adds a move.",
            Self::NoMoveHere => "No fitting has a move here.",
            Self::Stamp(_) => "New stamp:",
            Self::LowFuel => "Fuel is low. Flying Low is free.",
            Self::Behind => "You have no days left to spare.\nLeave the mail, and go High.",
            Self::LeavingMail => "✉ You still have mail for this map!",
            Self::LastChance => "Last chance for fuel: turn to a town!",
            Self::Stranded => "No town in range. Run dry for a tow.",
            Self::Paused => "Paused. Ⓐ Fly on   Ⓑ Chart",
        }
    }
}

#[cfg(test)]
mod tests {
    use std::boxed::Box;

    use super::super::strip::Strip;
    use super::{FullWorld, Hint::*, Message::*, Place};

    #[test]
    fn every_message_fits_the_banner_whole() {
        let hints =
            super::Hint::COACHED.into_iter().chain([Planning, FirstLanding, Outposts]).map(Hint);
        let others = [
            DropNow,
            TooLowToDrop,
            LowFuel,
            Behind,
            LeavingMail,
            LastChance,
            Stranded,
            Paused,
            FrontAhead,
            Caught,
            ContractMet,
            Pigeon(0),
            NoMoves,
            NoMoveHere,
            LeavingShort { needed: 100, is_fatal: true },
        ];
        let world = Box::new(FullWorld { deadline_days: 9_999, ..FullWorld::new() });
        for message in hints.chain(others) {
            let words = message.words(&world, Place::NOWHERE, false);
            assert!(
                words.ends_with(message.usual_words().lines().last().unwrap_or(""))
                    || message == Behind
            );
            let strip = Strip::of(&words, message.is_tip());
            assert!(strip.width() <= 314 && words.lines().count() <= 2, "{words}");
            assert_eq!(strip.is_tall(), message.is_long(), "{words}");
        }
    }
}
