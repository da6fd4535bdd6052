//! What is said of each kind of parcel.

use rules::{Parcel, ParcelKind};

use crate::ui::{Text, text};

/// What is said of one kind of parcel.
pub struct Wording {
    /// What the postcard calls it.
    pub name: &'static str,
    /// Its name within a sentence.
    pub noun: &'static str,
    rule: &'static str,
    /// What the banner says before its rule is broken.
    pub warning: &'static str,
    /// What it says afterwards.
    pub loss: &'static str,
}

impl Wording {
    pub const fn of(kind: ParcelKind) -> Self {
        match kind {
            ParcelKind::Orchids => Self {
                name: "Orchids",
                noun: "orchids",
                rule: "Never fly at High.",
                warning: "High would freeze the orchids!",
                loss: "The orchids froze at High",
            },
            ParcelKind::Ice => Self {
                name: "Ice",
                noun: "ice",
                rule: "It melts. Land there within",
                warning: "The ice is about to melt!",
                loss: "Too slow: the ice has melted",
            },
            ParcelKind::Anvil => Self {
                name: "Anvil",
                noun: "anvil",
                rule: "Climbs burn double. A tow loses it.",
                warning: "No tug can lift the anvil!",
                loss: "No tug could lift the anvil",
            },
            ParcelKind::Souffle => Self {
                name: "Soufflé",
                noun: "soufflé",
                rule: "Land nowhere else on the way.",
                warning: "Landing here would sink the soufflé!",
                loss: "The bump sank the soufflé",
            },
            ParcelKind::Sugar => Self {
                name: "Sugar",
                noun: "sugar",
                rule: "Never fly Low over water.",
                warning: "Low over water would soak the sugar!",
                loss: "Spray has soaked the sugar",
            },
        }
    }
}

/// A parcel's rule in plain words.
pub fn rule(parcel: Parcel) -> Text {
    let rule = Wording::of(parcel.kind).rule;
    if parcel.kind.care().melts { text!("{rule} {} steps.", parcel.steps) } else { text!("{rule}") }
}
