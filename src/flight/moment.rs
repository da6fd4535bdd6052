//! How one act leads to the next, and when the rules take a step.

use core::cmp::Ordering;

use worldgen::{Layer, World};

use super::act::{Act, Postcard, STEP_FRAMES};
use super::chart::OpenChart;
use super::coach::Coach;
use super::lever::Lever;
use super::readout::Readout;
use super::{Requests, Trip};
use crate::Sound;
use crate::game::Context;
use crate::voyage::{Event, Phase};

/// The column from which leaving mail behind is warned of: six steps from the edge.
const WARNING_COLUMN: usize = 14;

/// All that the view needs to know of the flight, besides the world and the voyage.
pub struct Moment {
    pub act: Act,
    /// Frames of the act that have passed.
    pub tick: i32,
    pub lever: Lever,
    pub paused: bool,
    pub chart: Option<OpenChart>,
    pub readout: Readout,
    pub coach: Coach,
    pub reduce_flashing: bool,
    pub docked: bool,
}

impl Moment {
    pub const fn new() -> Self {
        Self {
            act: Act::Waiting(Postcard::Departure),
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

    /// Lets `frames` of the act pass, and starts the next if that ends it.
    pub fn advance(&mut self, frames: i32, trip: &mut Trip, context: &mut Context) -> Requests {
        let mut requests = Requests::default();
        self.tick += frames;
        if self.tick >= self.act.frames() {
            self.end_act(trip, context, &mut requests);
        }
        let leaving = self.is_leaving_mail(trip.world);
        self.coach.update(leaving, &mut trip.profile.hints_seen, context);
        requests
    }

    pub fn begin(&mut self, act: Act) {
        (self.act, self.tick) = (act, 0);
    }

    /// Stands on the ground with the lever at Mid, ready for the take-off.
    pub fn wait(&mut self, postcard: Postcard) {
        self.lever = Lever::at(Layer::Mid);
        self.begin(Act::Waiting(postcard));
    }

    pub fn is_sliding(&self) -> bool {
        matches!(self.act, Act::Sliding(_)) && self.tick < self.act.frames()
    }

    fn end_act(&mut self, trip: &mut Trip, context: &mut Context, requests: &mut Requests) {
        match self.act {
            Act::Gliding(glide) | Act::Sliding(glide) if glide.runs_dry => {
                context.play(Sound::Tow);
                self.begin(Act::Towing(glide.to));
            }
            Act::Sliding(_) => {
                requests.save_voyage = true;
                self.begin(Act::Hovering);
            }
            Act::Waiting(_) | Act::Lifting | Act::Gliding(_) | Act::Hovering => {
                self.take_step(trip, context, requests)
            }
            Act::Descending(_, visit) if visit.delivered > 0 => {
                context.play(Sound::Landing);
                context.play(Sound::Delivery);
                self.begin(Act::Delivering(visit));
            }
            Act::Descending(_, visit) | Act::Delivering(visit) => {
                if visit.delivered == 0 {
                    context.play(Sound::Landing);
                }
                if visit.new_letter.is_some() {
                    context.play(Sound::NewLetter);
                }
                self.arrive(Postcard::Landed(visit), trip, requests);
            }
            Act::Towing(_) => self.arrive(Postcard::Towed, trip, requests),
        }
    }

    /// The rules step at the start of its animation, so a save never falls inside a step.
    fn take_step(&mut self, trip: &mut Trip, context: &mut Context, requests: &mut Requests) {
        let from = trip.voyage.place;
        let events = trip.voyage.step(trip.world, self.lever.setting);
        let act = Act::showing(from, trip.voyage.place, &events);
        // What is left of a hurried frame carries over, so that the pace stays even.
        let spare = match (self.act, act) {
            (Act::Gliding(_), Act::Gliding(_)) => self.tick - STEP_FRAMES,
            _ => 0,
        };
        (self.act, self.tick) = (act, spare);
        requests.finish_voyage = events.contains(&Event::CameHome);
        let before = self.readout;
        // The panel must not give away a landing or a tow before it has been shown.
        if let Act::Gliding(glide) | Act::Sliding(glide) = act {
            self.readout = if glide.runs_dry {
                before.run_dry(trip.world, trip.voyage, glide.to)
            } else {
                Readout::of(trip.world, trip.voyage)
            };
            match glide.to.aloft.layer.cmp(&from.aloft.layer) {
                _ if events.contains(&Event::Crossed) => context.play(Sound::Crossing),
                Ordering::Greater => context.play(Sound::Burner),
                Ordering::Less => context.play(Sound::Vent),
                Ordering::Equal => {}
            }
        }
        self.coach.observe(&events, &before, trip, context);
    }

    fn arrive(&mut self, postcard: Postcard, trip: &Trip, requests: &mut Requests) {
        self.readout = Readout::of(trip.world, trip.voyage);
        requests.save_voyage = true;
        requests.celebrate = trip.voyage.phase == Phase::Home;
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
