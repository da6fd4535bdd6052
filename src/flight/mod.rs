//! The flight screen. This file follows the controls, `state` paces the steps, and `view` draws.

mod animation;
mod chart;
mod coach;
mod forecast;
mod hurry;
mod lever;
mod message;
mod readout;
mod state;
mod view;

use worldgen::{FullWorld, Layer, World};

use crate::draw::Canvas;
use crate::store::Profile;
use crate::ui::{Context, Controls};
use crate::voyage::{FullVoyage, Phase};
use crate::{Ambience, Buttons, Scene, Sound};
pub use animation::STEP_FRAMES;
use animation::{Animation, Postcard};
use chart::{Grip, OpenChart};
use coach::Coach;
use hurry::Hurry;
use lever::Lever;
use readout::Readout;
use state::FlightState;
use view::FlightView;

/// Frames after a landing in which nothing takes off. The crank may still be turning, or A being
/// pressed to skip the landing, and the postcard would go unread.
const SETTLING_FRAMES: i32 = 14;

/// The flight screen.
pub(crate) struct Flight {
    state: FlightState,
    view: FlightView,
    hurry: Hurry,
    /// Whether B is down, having been pressed on this screen and not to leave another.
    chart_asked: bool,
}

/// What a flight uses of the game's state.
pub(crate) struct VoyageData<'a> {
    pub world: &'a FullWorld,
    pub voyage: &'a mut FullVoyage,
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
            state: FlightState::new(),
            view: FlightView::new(),
            hurry: Hurry::OFF,
            chart_asked: false,
        }
    }

    /// Takes up a voyage wherever it stands. In the air, it waits for the player.
    pub fn resume(&mut self, data: &VoyageData) {
        let state = &mut self.state;
        (state.chart, state.coach) = (None, Coach::new());
        state.readout = Readout::of(data.world, data.voyage);
        state.paused = data.voyage.phase == Phase::Flying;
        match (state.paused, data.voyage.steps) {
            (true, _) => state.begin(Animation::Hovering),
            (false, 0) => state.wait(Postcard::Departure),
            (false, _) => state.wait(Postcard::Resumed),
        }
    }

    /// Holds the balloon in the air until the player presses A.
    pub fn pause(&mut self) {
        let state = &mut self.state;
        state.paused = !matches!(state.animation, Animation::Waiting(_));
        if matches!(state.animation, Animation::Sliding(_)) {
            // A slide has no banner to say that it is paused, so it skips to its end.
            state.tick = state.animation.frames();
        }
    }

    /// Opens the chart until a button closes it.
    pub fn pin_chart(&mut self, world: &World) {
        self.pause();
        self.state.chart = Some(OpenChart::new(&self.state, world, Grip::Pinned));
    }

    pub fn setting(&self) -> Layer {
        self.state.lever.setting
    }

    pub fn set_lever(&mut self, setting: Layer) {
        self.state.lever = Lever::at(setting);
    }

    /// The degrees from the lever to the middle of a notch.
    pub fn degrees_to(&self, setting: Layer) -> i32 {
        Lever::at(setting).angle - self.state.lever.angle
    }

    pub fn scene(&self) -> Scene {
        match self.state.animation {
            _ if self.state.chart.is_some() => Scene::Chart,
            _ if self.state.paused => Scene::Paused,
            Animation::Waiting(_) => Scene::Landed,
            Animation::Sliding(_) => Scene::Slide,
            Animation::Gliding(_) | Animation::Hovering => Scene::Flight,
            _ => Scene::Cutscene,
        }
    }

    /// The sound of the wind that the balloon is in.
    pub fn ambience(&self) -> Option<Ambience> {
        let layer = self.state.readout.place.aloft.layer;
        (!self.state.animation.is_cutscene()).then_some(Ambience::ALL[layer as usize])
    }

    pub fn update(&mut self, data: &mut VoyageData, context: &mut Context) -> Requests {
        if self.update_chart(data, context) {
            return Requests::default();
        }
        let state = &mut self.state;
        state.reduce_flashing = context.platform.reduce_flashing();
        state.docked = context.controls.docked;
        let reversed = data.profile.options.reverse_crank;
        if state.lever.follow(&context.controls, reversed) {
            context.play(Sound::Click);
        }
        if state.paused {
            state.paused = !context.confirmed();
            self.hurry = Hurry::OFF;
        } else if let Animation::Waiting(_) = state.animation {
            self.wait_for_take_off(context);
        } else if context.controls.unattended {
            // Left alone, the balloon could circle and hold off the auto-lock for ever.
            self.pause();
            return Requests { save_voyage: true, ..Requests::default() };
        } else {
            let frames = self.speed(&context.controls);
            return self.state.advance(frames, data, context);
        }
        Requests::default()
    }

    /// Draws what has changed, or everything if `afresh`.
    pub fn draw(&mut self, data: &VoyageData, canvas: &mut Canvas, afresh: bool) {
        self.view.draw(&self.state, data, canvas, afresh);
    }

    /// Opens, works and closes the chart, and tells whether it has this frame's controls.
    fn update_chart(&mut self, data: &VoyageData, context: &mut Context) -> bool {
        let state = &mut self.state;
        let was_open = state.chart.is_some();
        self.chart_asked |= context.controls.pressed.contains(Buttons::B);
        self.chart_asked &= context.controls.held.contains(Buttons::B);
        let at_rest = state.paused || matches!(state.animation, Animation::Waiting(_));
        let grip = if at_rest { Grip::Tapped(0) } else { Grip::Held };
        state.chart = match state.chart {
            Some(chart) => chart.update(data, context),
            None if self.chart_asked && !state.is_sliding() => {
                Some(OpenChart::new(state, data.world, grip))
            }
            None => None,
        };
        if state.chart.is_some() != was_open {
            context.play(Sound::Chart);
        }
        was_open || state.chart.is_some()
    }

    /// Waits on the ground until A, or a turn of the crank, takes off.
    fn wait_for_take_off(&mut self, context: &mut Context) {
        let state = &mut self.state;
        state.tick = (state.tick + 1).min(state.animation.frames());
        let asked =
            state.lever.setting == Layer::High || context.controls.pressed.contains(Buttons::A);
        let has_news =
            matches!(state.animation, Animation::Waiting(Postcard::Landed(_) | Postcard::Towed));
        let leaves = asked && !(has_news && state.tick < SETTLING_FRAMES);
        if leaves || state.lever.setting != Layer::Mid {
            state.lever = Lever::at(Layer::Mid);
        }
        if leaves {
            context.play(Sound::TakeOff);
            state.begin(Animation::Lifting);
        }
    }

    /// How many frames of the animation pass in this one.
    fn speed(&mut self, controls: &Controls) -> i32 {
        let animation = self.state.animation;
        if animation.is_cutscene() {
            self.hurry = Hurry::OFF;
            return if controls.pressed.contains(Buttons::A) { animation.frames() } else { 1 };
        }
        let hurried = self.hurry.speed(controls);
        if self.state.is_sliding() || self.state.coach.is_warning_of_mail() { 1 } else { hurried }
    }
}
