//! What is said of each kind of parcel, and of one that a story has named.

use euclid::vec2;
use gfx::{Canvas, Point, art};
use rules::{Carried, FullWorld, ParcelKind, Role, TownId};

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
    /// The warning and the loss that follow a story's own name for it.
    pub plain_warning: &'static str,
    pub plain_loss: &'static str,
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
                plain_warning: "High would spoil it!",
                plain_loss: "spoiled at High",
            },
            ParcelKind::Ice => Self {
                name: "Ice",
                noun: "ice",
                rule: "Land there within",
                warning: "The ice is about to melt!",
                loss: "Too slow: the ice has melted",
                plain_warning: "time is nearly up!",
                plain_loss: "out of time",
            },
            ParcelKind::Anvil => Self {
                name: "Anvil",
                noun: "anvil",
                rule: "Climbs burn double. A tow loses it.",
                warning: "No tug can lift the anvil!",
                loss: "No tug could lift the anvil",
                plain_warning: "no tug can lift it!",
                plain_loss: "too heavy to tow",
            },
            ParcelKind::Souffle => Self {
                name: "Soufflé",
                noun: "soufflé",
                rule: "Land nowhere else on the way.",
                warning: "Landing here would sink the soufflé!",
                loss: "The bump sank the soufflé",
                plain_warning: "landing here would spoil it!",
                plain_loss: "spoiled by the landing",
            },
            ParcelKind::Sugar => Self {
                name: "Sugar",
                noun: "sugar",
                rule: "Never fly Low over water.",
                warning: "Low over water would soak the sugar!",
                loss: "Spray has soaked the sugar",
                plain_warning: "Low over water would spoil it!",
                plain_loss: "spoiled by spray",
            },
        }
    }
}

/// A story's name for the parcel of `sender`, if it has one.
pub fn cargo(sender: TownId, world: &FullWorld) -> Option<&str> {
    world.story.words(Role::Cargo.at(sender))
}

/// What the parcel of `sender` is called, which is of this `kind`.
pub fn name(kind: ParcelKind, sender: TownId, world: &FullWorld) -> &str {
    cargo(sender, world).unwrap_or(Wording::of(kind).name)
}

/// A parcel's rule in plain words.
pub fn rule(Carried { parcel, from, .. }: Carried, world: &FullWorld) -> Text {
    let (rule, steps) = (Wording::of(parcel.kind).rule, parcel.steps);
    match (parcel.kind.care().melts, cargo(from, world)) {
        (true, None) => text!("It melts. {rule} {steps} steps."),
        (true, Some(_)) => text!("{rule} {steps} steps."),
        (false, _) => text!("{rule}"),
    }
}

/// Draws the parcel of `sender` from a `corner`. One that is named is a crate with its kind's sign.
pub fn draw_large(
    canvas: &mut Canvas,
    kind: ParcelKind,
    sender: TownId,
    corner: Point,
    world: &FullWorld,
) {
    if cargo(sender, world).is_none() {
        return canvas.image(&art::PARCEL_LARGE[kind as usize], corner);
    }
    canvas.image(&art::CRATE, corner);
    canvas.image(&art::PARCEL[kind as usize], corner + vec2(12, 13));
}
