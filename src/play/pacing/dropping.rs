//! Letting a packet go, and keeping the falls on show in step with the rules.

use rules::{Accuracy, Event, Layer, Touchdown};

use super::animation::Animation;
use super::fall::Fall;
use super::state::FlightState;
use crate::Sound;
use crate::play::STEP_FRAMES;
use crate::play::banner::hints::Hint;
use crate::play::banner::message::Message;
use crate::play::data::VoyageData;
use crate::ui::Context;

impl FlightState {
    /// Lets a packet go from the tile that the balloon is reaching, if it can.
    pub fn drop_packet(&mut self, data: &mut VoyageData, context: &mut Context) {
        let (leaving, frames) = match self.animation {
            Animation::Gliding(ride) => (ride.from, STEP_FRAMES - self.tick),
            Animation::Hovering => (data.voyage.balloon.place, 0),
            _ => return,
        };
        if data.voyage.drop_packet(data.world) {
            let fall = Fall::of(data.world, data.voyage);
            // There is room for all of a map's packets.
            self.falls.extend(fall.map(|fall| fall.let_go(leaving.aloft.spot, frames)));
            self.read_out(data);
            Hint::Outposts.learn(data.profile);
            context.play(Sound::Drop);
        } else if self.readout.packets > 0 && self.readout.place.aloft.layer == Layer::Low {
            self.notices.interject(Message::TooLowToDrop);
        }
    }

    /// Has the falls follow a step with these `events`.
    pub fn follow_falls(&mut self, events: &[Event], data: &VoyageData, context: &mut Context) {
        let has_crossed =
            events.iter().any(|event| matches!(event, Event::Crossed | Event::Caught(_)));
        let is_left_behind = has_crossed || data.voyage.balloon.is_landed;
        let settled = data.voyage.airdrops.falling.is_none();
        self.falls.iter_mut().for_each(|fall| fall.follow(settled, is_left_behind));
        if has_crossed {
            // Their map is left behind, so only the banner can tell of them.
            self.advance_falls(2 * STEP_FRAMES, data, context);
            self.falls.clear();
        }
    }

    /// Passes a frame that is worth so many `frames` of flight.
    pub fn advance_falls(&mut self, frames: i32, data: &VoyageData, context: &mut Context) {
        let mut has_news = false;
        for number in 0..self.falls.len() {
            if self.falls[number].advance(frames) {
                let Fall { touchdown, map, is_early, .. } = self.falls[number];
                let Touchdown { accuracy, points, .. } = touchdown;
                context.play(self.falls[number].sound());
                has_news = true;
                // A hit that is watched to its end needs no words.
                if !self.hear_from_outpost(touchdown, map, data)
                    && (is_early || accuracy != Accuracy::Hit)
                {
                    self.notices.post(Message::Down(accuracy, points));
                }
            }
        }
        if has_news {
            self.count_in_packets(data);
        }
        self.falls.retain(|fall| !fall.is_over());
    }

    /// Adds what has just been seen to come down to the figures, and nothing that has not been shown.
    fn count_in_packets(&mut self, data: &VoyageData) {
        let (before, now) = (self.readout, self.figures(data));
        if self.animation.is_level_with_the_rules() && before.place.leg == now.place.leg {
            (self.readout.score, self.readout.stakes) = (now.score, now.stakes);
            self.note_contract(before);
        }
    }
}
