//! The flight screen. This file follows the controls, `moment` paces the steps, and `view` draws.

mod act;
mod chart;
mod coach;
mod forecast;
mod hurry;
mod lever;
mod message;
mod moment;
mod readout;
mod view;

use worldgen::{Layer, World};

use crate::draw::Canvas;
use crate::game::{Context, Controls};
use crate::store::Profile;
use crate::voyage::{Phase, Voyage};
use crate::{Ambience, Buttons, Frame, Scene, Sound};
pub use act::STEP_FRAMES;
use act::{Act, Postcard};
use chart::{Grip, OpenChart};
use coach::Coach;
use hurry::Hurry;
use lever::Lever;
use moment::Moment;
use readout::Readout;
use view::FlightView;

/// Frames after a landing in which nothing takes off. The crank may still be turning, or A being
/// pressed to skip the landing, and the postcard would go unread.
const SETTLING_FRAMES: i32 = 14;

/// The flight screen.
pub(crate) struct Flight {
    moment: Moment,
    view: FlightView,
    hurry: Hurry,
    /// Whether B is down, having been pressed on this screen and not to leave another.
    chart_asked: bool,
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
    /// The balloon has just landed at home for good.
    pub finish_voyage: bool,
    /// And now that landing has been shown.
    pub celebrate: bool,
}

impl Flight {
    pub const fn new() -> Self {
        Self {
            moment: Moment::new(),
            view: FlightView::new(),
            hurry: Hurry::OFF,
            chart_asked: false,
        }
    }

    /// Takes up a voyage wherever it stands. In the air, it waits for the player.
    pub fn board(&mut self, trip: &Trip) {
        let moment = &mut self.moment;
        (moment.chart, moment.coach) = (None, Coach::new());
        moment.readout = Readout::of(trip.world, trip.voyage);
        moment.paused = trip.voyage.phase == Phase::Flying;
        match (moment.paused, trip.voyage.steps) {
            (true, _) => moment.begin(Act::Hovering),
            (false, 0) => moment.wait(Postcard::Departure),
            (false, _) => moment.wait(Postcard::Resumed),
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
        self.moment.chart = Some(OpenChart::new(&self.moment, world, Grip::Pinned));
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
        if self.update_chart(trip, context) {
            return Requests::default();
        }
        let moment = &mut self.moment;
        moment.reduce_flashing = context.platform.reduce_flashing();
        moment.docked = context.controls.docked;
        let reversed = trip.profile.options.reverse_crank;
        if moment.lever.follow(&context.controls, reversed) {
            context.play(Sound::Click);
        }
        if moment.paused {
            moment.paused = !context.confirmed();
            self.hurry = Hurry::OFF;
        } else if let Act::Waiting(_) = moment.act {
            self.wait_for_take_off(context);
        } else {
            let frames = self.speed(&context.controls);
            return self.moment.advance(frames, trip, context);
        }
        Requests::default()
    }

    /// Draws what has changed, or everything if `afresh`. It uses `page` between frames too.
    pub fn draw(&mut self, trip: &Trip, canvas: &mut Canvas, page: &mut Frame, afresh: bool) {
        self.view.draw(&self.moment, trip, canvas, page, afresh);
    }

    /// Opens, works and closes the chart, and tells whether it has this frame's controls.
    fn update_chart(&mut self, trip: &Trip, context: &mut Context) -> bool {
        let moment = &mut self.moment;
        let was_open = moment.chart.is_some();
        self.chart_asked |= context.controls.pressed.contains(Buttons::B);
        self.chart_asked &= context.controls.held.contains(Buttons::B);
        let at_rest = moment.paused || matches!(moment.act, Act::Waiting(_));
        let grip = if at_rest { Grip::Tapped(0) } else { Grip::Held };
        moment.chart = match moment.chart {
            Some(chart) => chart.update(trip, context),
            None if self.chart_asked && !moment.is_sliding() => {
                Some(OpenChart::new(moment, trip.world, grip))
            }
            None => None,
        };
        if moment.chart.is_some() != was_open {
            context.play(Sound::Chart);
        }
        was_open || moment.chart.is_some()
    }

    /// Waits on the ground until A, or a turn of the crank, takes off.
    fn wait_for_take_off(&mut self, context: &mut Context) {
        let moment = &mut self.moment;
        moment.tick = (moment.tick + 1).min(moment.act.frames());
        let asked =
            moment.lever.setting == Layer::High || context.controls.pressed.contains(Buttons::A);
        let has_news = matches!(moment.act, Act::Waiting(Postcard::Landed(_) | Postcard::Towed));
        let leaves = asked && !(has_news && moment.tick < SETTLING_FRAMES);
        if leaves || moment.lever.setting != Layer::Mid {
            moment.lever = Lever::at(Layer::Mid);
        }
        if leaves {
            context.play(Sound::TakeOff);
            moment.begin(Act::Lifting);
        }
    }

    /// How many frames of the act pass in this one.
    fn speed(&mut self, controls: &Controls) -> i32 {
        let act = self.moment.act;
        if act.is_cutscene() {
            self.hurry = Hurry::OFF;
            return if controls.pressed.contains(Buttons::A) { act.frames() } else { 1 };
        }
        let hurried = self.hurry.speed(controls);
        if self.moment.is_sliding() || self.moment.coach.is_warning_of_mail() { 1 } else { hurried }
    }
}
