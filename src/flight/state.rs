//! How one animation leads to the next, and when the rules take a step.

use core::cmp::Ordering;

use worldgen::{Layer, World};

use super::animation::{Animation, Postcard, STEP_FRAMES};
use super::chart::OpenChart;
use super::coach::Coach;
use super::lever::Lever;
use super::readout::Readout;
use super::{Requests, VoyageData};
use crate::Sound;
use crate::ui::Context;
use crate::voyage::{Event, Phase};

/// The column from which leaving mail behind is warned of: six steps from the edge.
const WARNING_COLUMN: usize = 14;

/// All that the view needs to know of the flight, besides the world and the voyage.
pub struct FlightState {
    pub animation: Animation,
    /// Frames of the animation that have passed.
    pub tick: i32,
    pub lever: Lever,
    pub paused: bool,
    pub chart: Option<OpenChart>,
    pub readout: Readout,
    pub coach: Coach,
    pub reduce_flashing: bool,
    pub docked: bool,
}

impl FlightState {
    pub const fn new() -> Self {
        Self {
            animation: Animation::Waiting(Postcard::Departure),
            tick: 0,
            lever: Lever::at(Layer::Low),
            paused: false,
            chart: None,
            readout: Readout::BLANK,
            coach: Coach::new(),
            reduce_flashing: false,
            docked: false,
        }
    }

    /// Lets `frames` of the animation pass, and starts the next if that ends it.
    pub fn advance(
        &mut self,
        frames: i32,
        data: &mut VoyageData,
        context: &mut Context,
    ) -> Requests {
        let mut requests = Requests::default();
        self.tick += frames;
        if self.tick >= self.animation.frames() {
            self.end_animation(data, context, &mut requests);
        }
        let leaving = self.is_leaving_mail(data.world);
        self.coach.update(leaving, &mut data.profile.hints_seen, context);
        requests
    }

    pub fn begin(&mut self, animation: Animation) {
        (self.animation, self.tick) = (animation, 0);
    }

    /// Stands on the ground with the lever at Mid, ready for the take-off.
    pub fn wait(&mut self, postcard: Postcard) {
        self.lever = Lever::at(Layer::Mid);
        self.begin(Animation::Waiting(postcard));
    }

    pub fn is_sliding(&self) -> bool {
        matches!(self.animation, Animation::Sliding(_)) && self.tick < self.animation.frames()
    }

    fn end_animation(
        &mut self,
        data: &mut VoyageData,
        context: &mut Context,
        requests: &mut Requests,
    ) {
        match self.animation {
            Animation::Gliding(glide) | Animation::Sliding(glide) if glide.runs_dry => {
                context.play(Sound::Tow);
                self.begin(Animation::Towing(glide.to));
            }
            Animation::Sliding(_) => {
                requests.save_voyage = true;
                self.begin(Animation::Hovering);
            }
            Animation::Waiting(_)
            | Animation::Lifting
            | Animation::Gliding(_)
            | Animation::Hovering => self.take_step(data, context, requests),
            Animation::Descending(_, visit) if visit.delivered > 0 => {
                context.play(Sound::Landing);
                context.play(Sound::Delivery);
                self.begin(Animation::Delivering(visit));
            }
            Animation::Descending(_, visit) | Animation::Delivering(visit) => {
                if visit.delivered == 0 {
                    context.play(Sound::Landing);
                }
                if visit.new_letter.is_some() {
                    context.play(Sound::NewLetter);
                }
                self.arrive(Postcard::Landed(visit), data, requests);
            }
            Animation::Towing(_) => self.arrive(Postcard::Towed, data, requests),
        }
    }

    /// The rules step at the start of its animation, so a save never falls inside a step.
    fn take_step(&mut self, data: &mut VoyageData, context: &mut Context, requests: &mut Requests) {
        let from = data.voyage.place;
        let events = data.voyage.step(data.world, self.lever.setting);
        let animation = Animation::showing(from, data.voyage.place, &events);
        // What is left of a hurried frame carries over, so that the pace stays even.
        let spare = match (self.animation, animation) {
            (Animation::Gliding(_), Animation::Gliding(_)) => self.tick - STEP_FRAMES,
            _ => 0,
        };
        (self.animation, self.tick) = (animation, spare);
        requests.finish_voyage = events.contains(&Event::CameHome);
        let before = self.readout;
        // The panel must not give away a landing or a tow before it has been shown.
        if let Animation::Gliding(glide) | Animation::Sliding(glide) = animation {
            self.readout = if glide.runs_dry {
                before.run_dry(data.world, data.voyage, glide.to)
            } else {
                Readout::of(data.world, data.voyage)
            };
            match glide.to.aloft.layer.cmp(&from.aloft.layer) {
                _ if events.contains(&Event::Crossed) => context.play(Sound::Crossing),
                Ordering::Greater => context.play(Sound::Burner),
                Ordering::Less => context.play(Sound::Vent),
                Ordering::Equal => {}
            }
        }
        self.coach.observe(&events, &before, data, context);
    }

    fn arrive(&mut self, postcard: Postcard, data: &VoyageData, requests: &mut Requests) {
        self.readout = Readout::of(data.world, data.voyage);
        requests.save_voyage = true;
        requests.celebrate = data.voyage.phase == Phase::Home;
        self.wait(postcard);
    }

    /// Whether High is about to carry the balloon off a map that a letter is still bound for.
    fn is_leaving_mail(&self, world: &World) -> bool {
        let place = self.readout.place;
        self.readout.letters_here > 0
            && self.lever.setting == Layer::High
            && place.aloft.spot.x() >= WARNING_COLUMN
            && !place.is_homecoming(world)
    }
}
