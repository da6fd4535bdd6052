//! The choice of a fitting's move, for which time stands still.

use rules::{Fitting, Order, Step};

use super::animation::Animation;
use super::state::FlightState;
use crate::Sound;
use crate::play::banner::hints::Hint;
use crate::play::banner::message::Message;
use crate::play::data::VoyageData;
use crate::ui::Context;

impl FlightState {
    /// What the next step is asked to be. A move that is on show, or has been picked, comes before the plan's.
    pub fn order(&self) -> Order {
        let planned = || self.plan.steps().first()?.trick;
        Order { setting: self.lever.setting, trick: self.picked.or_else(planned) }
    }

    /// The steps that the fittings offer next.
    pub fn tricks<'a>(&self, data: &'a VoyageData) -> impl Iterator<Item = Step> + use<'a> {
        data.voyage.tricks(data.world, data.voyage.balloon, self.lever.setting)
    }

    /// Stops time to show those, if the next step is still the player's to choose.
    pub fn start_picking(&mut self, data: &mut VoyageData, context: &mut Context) {
        if !self.animation.is_level_with_the_rules() || self.animation.is_a_scene() {
            return;
        }
        let first = self.tricks(data).next();
        if let Some(step) = first {
            (self.picking, self.picked) = (Some(0), step.trick);
            Hint::Fittings.learn(data.profile);
            context.play(Sound::Chart);
        } else {
            let has_any = data.voyage.balloon.hooks.fittings().any(Fitting::adds_a_move);
            self.notices.interject(if has_any { Message::NoMoveHere } else { Message::NoMoves });
        }
    }

    /// Follows the controls while the move with this `number` is shown, and tells whether one has
    /// been picked.
    pub fn pick(&mut self, number: usize, data: &VoyageData, context: &mut Context) -> bool {
        let controls = context.controls;
        let turns = controls.notches + controls.arrows();
        if context.confirmed() {
            (self.picking, self.paused) = (None, false);
            if self.animation == Animation::Hovering {
                self.tick = 0;
            }
            return true;
        }
        if context.backed_out() {
            (self.picked, self.picking) = (None, None);
        } else if turns != 0 {
            let count = self.tricks(data).count().max(1) as i32;
            let number = (number as i32 + turns).rem_euclid(count) as usize;
            (self.picking, self.picked) =
                (Some(number), self.tricks(data).nth(number).and_then(|step| step.trick));
            context.play(Sound::MenuMove);
        }
        false
    }
}
