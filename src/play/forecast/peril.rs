//! What spoils a parcel: foreseeing it, and telling of it before and after.

use rules::{
    Balloon, Carried, FORFEIT, FullWorld, Layer, Order, ParcelKind, Spoilage, Step, TownId,
};

use crate::play::parcel_words::{self, Wording};
use crate::ui::{Text, around_name, text};

/// How many steps before a parcel would be spoiled the warning comes. All of them are in sight.
const NOTICE_STEPS: usize = 3;
/// The room on the banner.
const WIDTH: i32 = 314;

/// A parcel, and how it is or would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peril {
    pub kind: ParcelKind,
    sender: TownId,
    pub cause: Spoilage,
    /// Whether its rule would be broken by a lift that the player did not ask for.
    is_lifted: bool,
}

impl Peril {
    pub const fn new(carried: Carried, cause: Spoilage) -> Self {
        Self { kind: carried.parcel.kind, sender: carried.from, cause, is_lifted: false }
    }

    /// What a foreseen `step` would spoil. The front has a warning of its own.
    pub fn of(step: &Step) -> Option<Self> {
        step.spoiled()
            .next()
            .filter(|_| !step.is_caught)
            .map(|(carried, cause)| Self::new(carried, cause))
    }

    /// What would very soon be spoiled with the controls left at this `order`, and how many
    /// steps come before that one.
    pub fn ahead(
        from: Balloon,
        order: impl Into<Order>,
        world: &FullWorld,
    ) -> Option<(Self, usize)> {
        let steps = if from.basket.is_empty() { 0 } else { NOTICE_STEPS };
        from.holding(world, order).take(steps).enumerate().find_map(|(earlier, step)| {
            let peril = Self::of(&step)?;
            let is_lifted = peril.kind.care().forbidden_layer == Some(Layer::High)
                && step.setting != Layer::High;
            Some((Self { is_lifted, ..peril }, earlier))
        })
    }

    pub fn warning(self, world: &FullWorld) -> Text {
        let Wording { noun, warning, plain_warning, .. } = Wording::of(self.kind);
        if let Some(cargo) = parcel_words::cargo(self.sender, world) {
            let why = match self.cause {
                Spoilage::Rule if self.is_lifted => "a thermal would spoil it!",
                Spoilage::Rule => plain_warning,
                Spoilage::Tow => "running dry would lose it!",
                Spoilage::LeftBehind | Spoilage::Caught => "leaving would lose it!",
            };
            return around_name("", cargo, &text!(": {why}"), WIDTH);
        }
        match self.cause {
            Spoilage::Rule if self.is_lifted => text!("A thermal would freeze the {noun}!"),
            Spoilage::Rule => text!("{warning}"),
            Spoilage::Tow => text!("Running dry would lose the {noun}!"),
            Spoilage::LeftBehind | Spoilage::Caught => text!("Leaving would lose the {noun}!"),
        }
    }

    pub fn loss(self, world: &FullWorld) -> Text {
        let Wording { name, noun, loss, plain_loss, .. } = Wording::of(self.kind);
        if let Some(cargo) = parcel_words::cargo(self.sender, world) {
            let why = match self.cause {
                Spoilage::Tow if !self.kind.care().is_heavy => "spoiled by the tow",
                Spoilage::Rule | Spoilage::Tow => plain_loss,
                Spoilage::LeftBehind | Spoilage::Caught => "carried too far",
            };
            return around_name("", cargo, &text!(", {why}: –{FORFEIT}"), WIDTH);
        }
        match self.cause {
            Spoilage::Tow if !self.kind.care().is_heavy => {
                text!("The tow spoiled the {noun}: –{FORFEIT}")
            }
            Spoilage::Rule | Spoilage::Tow => text!("{loss}: –{FORFEIT}"),
            Spoilage::LeftBehind | Spoilage::Caught => text!("{name} carried too far: –{FORFEIT}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use gfx::Font;

    use super::*;

    #[test]
    fn every_warning_fits_the_banner_and_every_loss_the_postcard() {
        let mut world = std::boxed::Box::new(FullWorld::new());
        let cargo = "A very large bag of contrary winds, tied";
        world.story.add(rules::Passage::new(rules::Role::Cargo, cargo)).unwrap();
        let senders = [TownId::HOME, TownId { map: 0, town: 1 }];
        for (kind, sender) in ParcelKind::ALL.into_iter().flat_map(|it| senders.map(|by| (it, by)))
        {
            use Spoilage::{LeftBehind, Rule, Tow};
            for (cause, is_lifted) in
                [(Rule, false), (Rule, true), (Tow, false), (LeftBehind, false)]
            {
                let peril = Peril { kind, sender, cause, is_lifted };
                assert!(Font::Body.width(&peril.warning(&world)) <= WIDTH, "{peril:?}");
                assert!(Font::Body.width(&peril.loss(&world)) <= WIDTH, "{peril:?}");
                assert!(Font::Small.width(&peril.loss(&world)) <= 284 || sender == TownId::HOME);
            }
        }
    }
}
