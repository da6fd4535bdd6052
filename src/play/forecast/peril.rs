//! What spoils a parcel: foreseeing it, and telling of it before and after.

use rules::{Balloon, Carried, FORFEIT, FullWorld, Layer, Order, ParcelKind, Spoilage, Step};

use crate::play::parcel_words::Wording;
use crate::ui::{Text, text};

/// How many steps before a parcel would be spoiled the warning comes. All of them are in sight.
const NOTICE_STEPS: usize = 3;

/// A parcel, and how it is or would be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peril {
    pub kind: ParcelKind,
    pub cause: Spoilage,
    /// Whether its rule would be broken by a lift that the player did not ask for.
    is_lifted: bool,
}

impl Peril {
    pub const fn new(carried: Carried, cause: Spoilage) -> Self {
        Self { kind: carried.parcel.kind, cause, is_lifted: false }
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

    pub fn warning(self) -> Text {
        let Wording { noun, warning, .. } = Wording::of(self.kind);
        match self.cause {
            Spoilage::Rule if self.is_lifted => text!("A thermal would freeze the {noun}!"),
            Spoilage::Rule => text!("{warning}"),
            Spoilage::Tow => text!("Running dry would lose the {noun}!"),
            Spoilage::LeftBehind | Spoilage::Caught => text!("Leaving would lose the {noun}!"),
        }
    }

    pub fn loss(self) -> Text {
        let Wording { name, noun, loss, .. } = Wording::of(self.kind);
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
        for kind in ParcelKind::ALL {
            use Spoilage::{LeftBehind, Rule, Tow};
            for (cause, is_lifted) in
                [(Rule, false), (Rule, true), (Tow, false), (LeftBehind, false)]
            {
                let peril = Peril { kind, cause, is_lifted };
                assert!(Font::Body.width(&peril.warning()) <= 314, "{peril:?}");
                assert!(Font::Body.width(&peril.loss()) <= 314, "{peril:?}");
                assert!(Font::Small.width(&peril.loss()) <= 284, "{peril:?}");
            }
        }
    }
}
