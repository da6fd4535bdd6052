//! The choice between a town's letter and its parcel.

use rules::{FullWorld, Offer, Voyage};

use super::animation::Animation;
use super::state::FlightState;
use crate::play::controls::steering;
use crate::play::data::VoyageData;
use crate::play::forecast::plan;
use crate::ui::Context;
use crate::{Buttons, Sound};

impl FlightState {
    /// The offer, while it is on the panel.
    pub fn offer(&self, world: &FullWorld, voyage: &Voyage) -> Option<Offer> {
        match self.animation {
            Animation::Waiting(_) => voyage.offer(world),
            _ => None,
        }
    }

    /// Follows the controls, of which the crank counts only once it has `settled`.
    pub fn choose(
        &mut self,
        offer: Offer,
        settled: bool,
        data: &mut VoyageData,
        context: &mut Context,
    ) {
        let controls = &context.controls;
        let notches = if settled { controls.notches } else { 0 };
        // In a round, left and right are for the workshop and the fittings.
        let pressed = if data.world.rules.is_round {
            0
        } else {
            steering::presses(controls, Buttons::LEFT, Buttons::RIGHT)
        };
        let wants_parcel = match notches + pressed {
            0 => offer.is_taken != controls.pressed.intersects(Buttons::UP | Buttons::DOWN),
            onwards => onwards > 0,
        };
        if data.voyage.choose(data.world, wants_parcel) {
            context.play(Sound::Choose);
            plan::fly_again(&mut self.plan, data);
            self.read_out(data);
        } else if wants_parcel && !offer.has_room {
            context.play(Sound::MenuBack);
        }
    }
}
