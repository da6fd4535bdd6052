//! The flight screen. This file paces the rules' steps and follows the controls; `view` draws.

mod act;
mod chart;
mod coach;
mod forecast;
mod lever;
mod readout;
mod view;

use worldgen::{Layer, World};

use crate::draw::Canvas;
use crate::game::Context;
use crate::store::Profile;
use crate::voyage::{Event, Phase, Voyage};
use crate::{Ambience, Buttons, Frame, Scene, Sound};
pub use act::STEP_FRAMES;
use act::{Act, Postcard, Visit};
use chart::OpenChart;
use coach::Coach;
use lever::Lever;
use readout::Readout;
use view::FlightView;

/// Frames for which the hurry button doubles the speed, before it doubles it again.
const GENTLE_HURRY_FRAMES: u8 = 32;

/// Frames after a landing in which the crank cannot take off, since it may still be turning.
const SETTLING_FRAMES: i32 = 20;

/// The flight screen.
pub(crate) struct Flight {
    moment: Moment,
    view: FlightView,
    /// Frames for which the hurry button has been held, if it was pressed in the air.
    hurried: Option<u8>,
}

/// All that the view needs to know of the flight, besides the world and the voyage.
struct Moment {
    act: Act,
    /// Frames of the act that have passed.
    tick: i32,
    lever: Lever,
    paused: bool,
    chart: Option<OpenChart>,
    readout: Readout,
    coach: Coach,
    reduce_flashing: bool,
    docked: bool,
}

/// What a flight uses of the game's state.
pub(crate) struct Trip<'a> {
    pub world: &'a World,
    pub voyage: &'a mut Voyage,
    pub profile: &'a mut Profile,
}

/// What a frame of flight asks of the game.
#[derive(Default)]
pub(crate) struct Requests {
    pub save_voyage: bool,
    pub hint_seen: bool,
    /// The balloon has just landed at home for good.
    pub finish_voyage: bool,
    /// And now that landing has been shown.
    pub celebrate: bool,
}

impl Flight {
    pub const fn new() -> Self {
        let moment = Moment {
            act: Act::Waiting(Postcard::Departure),
            tick: 0,
            lever: Lever::at(Layer::Low),
            paused: false,
            chart: None,
            readout: Readout::BLANK,
            coach: Coach::new(),
            reduce_flashing: false,
            docked: false,
        };
        Self {
            moment,
            view: FlightView::new(),
            hurried: None,
        }
    }

    /// Takes up a voyage wherever it stands. In the air, it waits for the player.
    pub fn board(&mut self, trip: &Trip) {
        let moment = &mut self.moment;
        (moment.chart, moment.coach) = (None, Coach::new());
        moment.readout = Readout::of(trip.world, trip.voyage);
        moment.paused = trip.voyage.phase == Phase::Flying;
        match (moment.paused, trip.voyage.steps) {
            (true, _) => self.begin(Act::Hovering),
            (false, 0) => self.wait(Postcard::Departure),
            (false, _) => self.wait(Postcard::Resumed),
        }
    }

    /// Holds the balloon in the air until the player presses A.
    pub fn pause(&mut self) {
        let moment = &mut self.moment;
        moment.paused = !matches!(moment.act, Act::Waiting(_));
        if matches!(moment.act, Act::Sliding(_)) {
            // A slide needs the page for the old map, and a pause may draw over that.
            moment.tick = moment.act.frames();
        }
    }

    /// Opens the chart until a button closes it.
    pub fn pin_chart(&mut self, world: &World) {
        self.pause();
        self.moment.chart = Some(OpenChart::new(&self.moment, world, true));
    }

    pub fn setting(&self) -> Layer {
        self.moment.lever.setting
    }

    pub fn set_lever(&mut self, setting: Layer) {
        self.moment.lever = Lever::at(setting);
    }

    /// The degrees from the lever to the middle of a notch.
    pub fn degrees_to(&self, setting: Layer) -> i32 {
        Lever::at(setting).angle - self.moment.lever.angle
    }

    pub fn scene(&self) -> Scene {
        match self.moment.act {
            _ if self.moment.chart.is_some() => Scene::Chart,
            _ if self.moment.paused => Scene::Paused,
            Act::Waiting(_) => Scene::Landed,
            Act::Sliding(_) => Scene::Slide,
            Act::Gliding(_) | Act::Hovering => Scene::Flight,
            _ => Scene::Cutscene,
        }
    }

    /// The sound of the wind that the balloon is in.
    pub fn ambience(&self) -> Option<Ambience> {
        let layer = self.moment.readout.place.aloft.layer;
        (!self.moment.act.is_cutscene()).then_some(Ambience::ALL[layer as usize])
    }

    pub fn update(&mut self, trip: &mut Trip, context: &mut Context) -> Requests {
        let mut requests = Requests::default();
        if self.update_chart(trip, context) {
            return requests;
        }
        let moment = &mut self.moment;
        moment.reduce_flashing = context.platform.reduce_flashing();
        moment.docked = context.controls.docked;
        let reversed = trip.profile.options.reverse_crank;
        if moment.lever.follow(&context.controls, reversed) {
            context.play(Sound::Click);
        }
        let confirmed = context.controls.pressed.contains(Buttons::A);
        if moment.paused {
            moment.paused = !context.confirmed();
            self.hurried = None;
        } else if let Act::Waiting(_) = moment.act {
            moment.tick = (moment.tick + 1).min(moment.act.frames());
            let cranked_up = moment.lever.setting == Layer::High && moment.tick > SETTLING_FRAMES;
            if confirmed || cranked_up {
                context.play(Sound::TakeOff);
                self.set_lever(Layer::Mid);
                self.begin(Act::Lifting);
            } else if moment.lever.setting != Layer::Mid {
                self.set_lever(Layer::Mid);
            }
        } else {
            let skipped = confirmed && moment.act.is_cutscene();
            let frames = if skipped {
                moment.act.frames()
            } else {
                self.speed(context)
            };
            self.moment.tick += frames;
            if self.moment.tick >= self.moment.act.frames() {
                self.end_act(trip, context, &mut requests);
            }
            let moment = &mut self.moment;
            let leaving = moment.is_leaving_mail(trip.world);
            requests.hint_seen =
                moment
                    .coach
                    .update(leaving, &mut trip.profile.hints_seen, context);
        }
        requests
    }

    /// Draws what has changed, or everything if `afresh`. It uses `page` between frames too.
    pub fn draw(&mut self, trip: &Trip, canvas: &mut Canvas, page: &mut Frame, afresh: bool) {
        self.view.draw(&self.moment, trip, canvas, page, afresh);
    }

    /// Opens, works and closes the chart, and tells whether it has this frame's controls.
    fn update_chart(&mut self, trip: &Trip, context: &mut Context) -> bool {
        let moment = &mut self.moment;
        let was_open = moment.chart.is_some();
        let wanted = context.controls.held.contains(Buttons::B);
        moment.chart = match moment.chart {
            Some(chart) => chart.update(trip, context),
            None if wanted && !moment.is_sliding() => {
                Some(OpenChart::new(moment, trip.world, false))
            }
            None => None,
        };
        if moment.chart.is_some() != was_open {
            context.play(Sound::Chart);
        }
        was_open || moment.chart.is_some()
    }

    /// How many frames of the act pass in this one.
    fn speed(&mut self, context: &Context) -> i32 {
        let buttons = Buttons::A | Buttons::RIGHT;
        // An A that is still down from the take-off is not a wish to hurry.
        let starts = context.controls.pressed.contains(Buttons::A)
            || context.controls.held.contains(Buttons::RIGHT);
        self.hurried = match self.hurried {
            _ if !context.controls.held.intersects(buttons) || self.moment.act.is_cutscene() => {
                None
            }
            Some(frames) => Some(frames.saturating_add(1)),
            None => starts.then_some(0),
        };
        let may_hurry = matches!(self.moment.act, Act::Gliding(_) | Act::Hovering);
        match self
            .hurried
            .filter(|_| may_hurry && !self.moment.coach.is_warning())
        {
            None => 1,
            Some(..GENTLE_HURRY_FRAMES) => 2,
            Some(_) => 4,
        }
    }

    fn end_act(&mut self, trip: &mut Trip, context: &mut Context, requests: &mut Requests) {
        match self.moment.act {
            Act::Gliding(glide) | Act::Sliding(glide) if glide.runs_dry => {
                context.play(Sound::Tow);
                self.begin(Act::Towing(glide.to));
            }
            Act::Sliding(_) => {
                requests.save_voyage = true;
                self.begin(Act::Hovering);
            }
            Act::Waiting(_) | Act::Lifting | Act::Gliding(_) | Act::Hovering => {
                self.take_step(trip, context, requests);
            }
            Act::Descending(_, visit) if visit.delivered > 0 => {
                context.play(Sound::Landing);
                context.play(Sound::Delivery);
                self.begin(Act::Delivering(visit));
            }
            Act::Descending(_, visit) => {
                context.play(Sound::Landing);
                self.arrive(Postcard::Landed(visit), trip, context, requests);
            }
            Act::Delivering(visit) => self.arrive(Postcard::Landed(visit), trip, context, requests),
            Act::Towing(_) => self.arrive(Postcard::Towed, trip, context, requests),
        }
    }

    fn take_step(&mut self, trip: &mut Trip, context: &mut Context, requests: &mut Requests) {
        let from = trip.voyage.place;
        let events = trip.voyage.step(trip.world, self.setting());
        let act = Act::showing(from, trip.voyage.place, &events);
        // What is left of a hurried frame carries over, so that the pace stays even.
        let spare = match (self.moment.act, act) {
            (Act::Gliding(_), Act::Gliding(_)) => self.moment.tick - STEP_FRAMES,
            _ => 0,
        };
        let moment = &mut self.moment;
        (moment.act, moment.tick) = (act, spare);
        requests.finish_voyage = events.contains(&Event::CameHome);
        let before = moment.readout;
        // The panel must not give away a landing or a tow before it has been shown.
        if let Act::Gliding(glide) | Act::Sliding(glide) = act {
            moment.readout = match glide.runs_dry {
                true => before.run_dry(trip.world, trip.voyage, glide.to),
                false => Readout::of(trip.world, trip.voyage),
            };
            match glide.to.aloft.layer.cmp(&from.aloft.layer) {
                _ if events.contains(&Event::Crossed) => context.play(Sound::Crossing),
                core::cmp::Ordering::Greater => context.play(Sound::Burner),
                core::cmp::Ordering::Less => context.play(Sound::Vent),
                core::cmp::Ordering::Equal => {}
            }
        }
        moment.coach.observe(&events, &before, trip, context);
    }

    fn arrive(
        &mut self,
        postcard: Postcard,
        trip: &Trip,
        context: &mut Context,
        requests: &mut Requests,
    ) {
        if let Postcard::Landed(Visit {
            new_letter: Some(_),
            ..
        }) = postcard
        {
            context.play(Sound::NewLetter);
        }
        self.moment.readout = Readout::of(trip.world, trip.voyage);
        requests.save_voyage = true;
        requests.celebrate = trip.voyage.phase == Phase::Home;
        self.wait(postcard);
    }

    fn wait(&mut self, postcard: Postcard) {
        self.set_lever(Layer::Mid);
        self.begin(Act::Waiting(postcard));
    }

    fn begin(&mut self, act: Act) {
        (self.moment.act, self.moment.tick) = (act, 0);
    }
}

impl Moment {
    fn is_sliding(&self) -> bool {
        matches!(self.act, Act::Sliding(_)) && self.tick < self.act.frames()
    }

    /// Whether High is about to carry the balloon off a map that a letter is still bound for.
    fn is_leaving_mail(&self, world: &World) -> bool {
        /// The column from which the warning sounds: six steps from the edge.
        const WARNING_COLUMN: usize = 14;
        let place = self.readout.place;
        self.readout.letters_here > 0
            && self.lever.setting == Layer::High
            && place.aloft.spot.x() >= WARNING_COLUMN
            && !place.is_homecoming(world)
    }
}
