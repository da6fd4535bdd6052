//! When a story's words are heard. Time stands still for them.

use rules::{Cue, Touchdown};

use super::animation::{ARRIVAL_RESTS, Animation};
use super::state::{FlightState, Requests};
use crate::play::banner::message::Message;
use crate::play::data::VoyageData;
use crate::play::forecast::plan;
use crate::play::parcel_words;
use crate::ui::Context;

impl FlightState {
    /// Whether a page is up, and waits to be turned.
    pub fn is_talking(&self) -> bool {
        let has_room = match self.animation {
            Animation::Arriving(_) | Animation::Waiting(_) | Animation::Hovering => true,
            Animation::Gliding(ride) => !ride.goes_wrong(),
            _ => false,
        };
        has_room && self.talk.leaf().is_some() && self.chart.is_none() && self.picking.is_none()
    }

    /// Passes a frame in which one is. An arrival ends with its last page.
    pub fn listen(&mut self, data: &mut VoyageData, context: &mut Context) -> Requests {
        self.talk.update(data.world, context);
        let frames = match self.animation {
            Animation::Arriving(_) if !self.is_talking() => self.animation.frames(),
            Animation::Arriving(_) if self.tick < ARRIVAL_RESTS => 1,
            _ => return Requests::default(),
        };
        self.advance(frames, data, context)
    }

    /// Has a town at which the balloon stands say again all that it has said.
    pub fn recall(&mut self, data: &VoyageData) {
        self.talk.clear();
        let balloon = data.voyage.balloon;
        if let Some(town) = balloon.place.town(data.world).filter(|_| balloon.is_landed) {
            self.talk.add_call(town, None, data.world, data.voyage);
        }
    }

    /// Tells of a packet that has reached an outpost of map number `map`, if a story names that or
    /// has it speak, and says whether it does.
    pub fn hear_from_outpost(&mut self, down: Touchdown, map: usize, data: &VoyageData) -> bool {
        let cue = down.outpost.map(|number| Cue::outpost(map, number));
        let Some(passage) = cue.and_then(|cue| data.world.story.find(cue)) else { return false };
        match passage.words {
            "" => self.notices.post(Message::Reached(passage.cue, down.points)),
            _ => self.talk.add(passage.cue, rules::TownId::HOME, data.world),
        }
        true
    }

    /// Has a parcel that a story names stand chosen, as its town has just asked.
    pub fn accept_cargo(&mut self, data: &mut VoyageData) {
        let offer = data.voyage.offer(data.world);
        if offer.is_some_and(|offer| parcel_words::cargo(offer.carried.from, data.world).is_some())
            && data.voyage.choose(data.world, true)
        {
            plan::fly_again(&mut self.plan, data);
        }
    }
}
