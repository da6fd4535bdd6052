//! What spoils a parcel: foreseeing it, and the words for it before and after.

use worldgen::{FullWorld, Layer, Parcel, ParcelKind};

use super::VoyageData;
use crate::ui::{Text, text};
use crate::voyage::{Carried, Event, FORFEIT, News, Position, Report, Step};

/// How many steps before a parcel would be spoiled the warning comes. All of them are in sight.
const NOTICE_STEPS: usize = 3;

/// A parcel, and how it is or would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peril {
    pub kind: ParcelKind,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Rule,
    /// The rule is broken by a lift that the player did not ask for.
    Thermal,
    Tow,
    LeftBehind,
}

/// What is said of one kind of parcel.
struct Wording {
    name: &'static str,
    /// Its name within a sentence.
    noun: &'static str,
    rule: &'static str,
    warning: &'static str,
    loss: &'static str,
}

const WORDING: [Wording; ParcelKind::ALL.len()] = [
    Wording {
        name: "Orchids",
        noun: "orchids",
        rule: "Never fly at High.",
        warning: "High would freeze the orchids!",
        loss: "The orchids froze at High",
    },
    Wording {
        name: "Ice",
        noun: "ice",
        rule: "It melts. Land there within",
        warning: "The ice is about to melt!",
        loss: "Too slow: the ice has melted",
    },
    Wording {
        name: "Anvil",
        noun: "anvil",
        rule: "Climbs burn double.\nA tow loses it.",
        warning: "No tug can lift the anvil!",
        loss: "No tug could lift the anvil",
    },
    Wording {
        name: "Soufflé",
        noun: "soufflé",
        rule: "Land nowhere else on the way.",
        warning: "Landing here would sink the soufflé!",
        loss: "The bump sank the soufflé",
    },
    Wording {
        name: "Sugar",
        noun: "sugar",
        rule: "Never fly Low over water.",
        warning: "Low over water would soak the sugar!",
        loss: "Spray has soaked the sugar",
    },
];

/// What the postcard calls a parcel.
pub const fn name(kind: ParcelKind) -> &'static str {
    WORDING[kind as usize].name
}

/// A parcel's rule in plain words.
pub fn rule(parcel: Parcel) -> Text {
    let rule = WORDING[parcel.kind as usize].rule;
    match parcel.kind {
        ParcelKind::Ice => text!("{rule} {} steps.", parcel.steps),
        _ => text!("{rule}"),
    }
}

impl Peril {
    /// What a foreseen `step` would spoil.
    pub fn of(step: &Step, data: &VoyageData) -> Option<Self> {
        let carried = data.voyage.spoiled_by(data.world, step).next()?;
        Some(Self::to(carried, step.to.place.leg, step.to.is_dry(), data.world))
    }

    /// What would very soon be spoiled with the height control left at `setting`, and how many
    /// steps come before that one.
    pub fn ahead(from: Position, setting: Layer, data: &VoyageData) -> Option<(Self, usize)> {
        let steps = if from.load.whole == 0 { 0 } else { NOTICE_STEPS };
        let mut steps = from.holding(data, setting).take(steps).enumerate();
        steps.find_map(|(earlier, step)| {
            let peril = Self::of(&step, data)?;
            let is_lifted = (peril.kind, peril.cause) == (ParcelKind::Orchids, Cause::Rule)
                && setting != Layer::High;
            Some((if is_lifted { Self { cause: Cause::Thermal, ..peril } } else { peril }, earlier))
        })
    }

    /// What the step of this `report` has just spoiled.
    pub fn suffered(report: &Report, data: &VoyageData) -> impl Iterator<Item = Self> {
        let is_towed = report.iter().any(|event| matches!(event, Event::Towed(_)));
        report.news().iter().filter_map(move |news| match *news {
            News::Spoiled(carried) | News::LeftBehind(carried) => {
                Some(Self::to(carried, data.voyage.place.leg, is_towed, data.world))
            }
            _ => None,
        })
    }

    pub fn warning(self) -> Text {
        let Wording { noun, warning, .. } = WORDING[self.kind as usize];
        match self.cause {
            Cause::Rule => text!("{warning}"),
            Cause::Thermal => text!("A thermal would freeze the orchids!"),
            Cause::Tow => text!("Running dry would lose the {noun}!"),
            Cause::LeftBehind => text!("Leaving would lose the {noun}!"),
        }
    }

    pub fn loss(self) -> Text {
        let Wording { name, noun, loss, .. } = WORDING[self.kind as usize];
        match self.cause {
            Cause::Tow if self.kind != ParcelKind::Anvil => {
                text!("The tow spoiled the {noun}: –{FORFEIT}")
            }
            Cause::Rule | Cause::Thermal | Cause::Tow => text!("{loss}: –{FORFEIT}"),
            Cause::LeftBehind => text!("{name} carried too far: –{FORFEIT}"),
        }
    }

    /// The loss of a parcel in a step that ends on this `leg`.
    fn to(carried: Carried, leg: u8, is_towed: bool, world: &FullWorld) -> Self {
        let kind = carried.parcel.kind;
        let cause = match kind {
            _ if leg > Parcel::due_leg(world, carried.from) => Cause::LeftBehind,
            ParcelKind::Ice | ParcelKind::Anvil | ParcelKind::Souffle if is_towed => Cause::Tow,
            _ => Cause::Rule,
        };
        Self { kind, cause }
    }
}

#[cfg(test)]
mod tests {
    use gfx::Font;

    use super::*;

    #[test]
    fn every_warning_fits_the_banner_and_every_loss_the_postcard() {
        for &kind in ParcelKind::ALL {
            for cause in [Cause::Rule, Cause::Thermal, Cause::Tow, Cause::LeftBehind] {
                let peril = Peril { kind, cause };
                assert!(Font::Body.width(&peril.warning()) <= 314, "{peril:?}");
                assert!(Font::Body.width(&peril.loss()) <= 314, "{peril:?}");
                assert!(Font::Small.width(&peril.loss()) <= 284, "{peril:?}");
            }
        }
    }
}
