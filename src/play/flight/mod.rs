//! The flight screen: what its controls do. [`view`] draws it.

mod hurry;
mod view;

use gfx::Canvas;
use rules::{FullWorld, Layer, Offer, Voyage};

use super::banner::coach::Coach;
use super::banner::hints::Hint;
use super::banner::lookout::Lookout;
use super::banner::message::Message;
use super::banner::notices::Notices;
use super::chart::controls::{ChartOpenMode, OpenChart};
use super::controls::lever::Lever;
use super::data::VoyageData;
use super::forecast::plan;
use super::pacing::animation::{Animation, Postcard};
use super::pacing::fall::Fall;
use super::pacing::state::{FlightState, Requests};
use crate::ui::{Context, Controls};
use crate::{Ambience, Buttons, Scene, Sound};
use hurry::Hurry;
use view::FlightView;

/// Frames after a landing in which the lever does not take off. The crank may still be turning,
/// and the postcard would go unread.
const SETTLING_FRAMES: i32 = 14;

/// How many times as long the step of the first drop takes, so that its lesson can be read.
const LESSON_SLOWNESS: u8 = 7;

/// The flight screen.
pub struct Flying {
    state: FlightState,
    view: FlightView,
    hurry: Hurry,
    /// Counts the frames of a slow step, only some of which move.
    slow_beat: u8,
}

impl Flying {
    pub const fn new() -> Self {
        Self { state: FlightState::new(), view: FlightView::new(), hurry: Hurry::OFF, slow_beat: 0 }
    }

    /// Takes up a voyage wherever it stands. In the air, it waits for the player.
    pub fn resume(&mut self, data: &VoyageData) {
        let state = &mut self.state;
        (state.chart, state.coach, state.is_led) = (None, Coach::new(), false);
        (state.approaching, state.deadline_news) = (false, false);
        (state.picking, state.picked, state.shopped) = (None, None, (0, 0));
        if data.profile.options.old_hand {
            state.plan.clear();
        }
        state.range.reset();
        state.race.begin(data);
        (state.lookout, state.notices) = (Lookout::IDLE, Notices::new());
        state.falls = Fall::of(data.world, data.voyage).into_iter().collect();
        state.recall(data);
        state.read_out(data);
        state.paused = !data.voyage.balloon.is_landed;
        match (state.paused, data.voyage.steps) {
            (true, _) => state.begin(Animation::Hovering),
            (false, 0) => state.wait(Postcard::Departure),
            (false, _) => state.wait(Postcard::Resumed),
        }
        state.look_out(data);
    }

    /// Has the banner or the postcard tell of a new stamp, once the step in hand has been shown.
    pub fn announce_stamp(&mut self, name: &'static str) {
        self.state.notices.post(Message::Stamp(name));
    }

    /// The ghost's final score, if there is one. After a voyage, it may take some calls to fly home.
    pub fn finish_race(&mut self, data: &VoyageData) -> Option<u32> {
        self.state.race.finish(data)
    }

    /// The offer, while it is on the panel.
    pub fn offer(&self, world: &FullWorld, voyage: &Voyage) -> Option<Offer> {
        self.state.offer(world, voyage)
    }

    /// Takes in whatever has been bought.
    pub fn leave_workshop(&mut self, data: &VoyageData) {
        plan::fly_again(&mut self.state.plan, data);
        self.state.read_out(data);
        self.state.look_out(data);
    }

    /// Drops the plan, because another voyage is in hand.
    pub fn forget_plan(&mut self) {
        self.state.plan.clear();
    }

    /// Readies a voyage that has just begun.
    pub fn set_off(&mut self, data: &mut VoyageData) {
        self.forget_plan();
        self.state.accept_cargo(data);
        self.resume(data);
    }

    /// Holds the balloon in the air until the player presses A.
    pub fn pause(&mut self) {
        let state = &mut self.state;
        state.paused = !matches!(state.animation, Animation::Waiting(_));
        if matches!(state.animation, Animation::Arriving(_)) && state.talk.leaf().is_some() {
            // It waits for the player as it is.
            state.paused = false;
        } else if state.animation.is_a_scene() {
            // A scene has no banner to say that it is paused, so it skips to its end.
            state.tick = state.animation.frames();
        } else if let Animation::Overdue { postcard, .. } = state.animation {
            // The news of the deadline has no prompt until it is stamped.
            state.begin(Animation::Overdue { stamped: true, postcard });
        }
    }

    /// Opens the chart until B closes it.
    pub fn pin_chart(&mut self, data: &VoyageData) {
        if self.state.picking.take().is_some() {
            self.state.picked = None;
        }
        self.pause();
        self.open_chart(ChartOpenMode::Pinned, data);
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
            _ if self.state.picking.is_some() => Scene::Fittings,
            _ if self.state.is_talking() => Scene::Story,
            _ if self.state.paused => Scene::Paused,
            Animation::Waiting(_) => Scene::Landed,
            Animation::Crossing { .. } => Scene::Crossing,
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
        self.state.reduce_flashing = context.platform.reduce_flashing();
        self.state.docked = context.controls.docked;
        // The ghost takes its step a frame after the player, whose frame has no time to spare.
        let state = &mut self.state;
        let is_at_rest = state.paused
            || state.chart.is_some()
            || state.is_talking()
            || matches!(state.animation, Animation::Waiting(_));
        state.race.catch_up(data, is_at_rest);
        if state.is_talking() {
            self.hurry = Hurry::OFF;
            return state.listen(data, context);
        }
        if let Some(number) = self.state.picking {
            self.hurry = Hurry::OFF;
            let takes_off = self.state.pick(number, data, context)
                && matches!(self.state.animation, Animation::Waiting(_));
            return if takes_off { self.take_off(data, context) } else { Requests::default() };
        }
        if self.update_chart(data, context) {
            return Requests::default();
        }
        if data.world.rules.is_round && context.controls.pressed.contains(Buttons::RIGHT) {
            self.state.start_picking(data, context);
            if self.state.picking.is_some() {
                return Requests::default();
            }
        }
        self.work_lever(data, context);
        let state = &mut self.state;
        let skips = context.controls.pressed.contains(Buttons::A);
        if state.paused {
            state.paused = !context.confirmed();
            self.hurry = Hurry::OFF;
        } else if let (Animation::Descending(_, visit), true, None) =
            (state.animation, skips, state.talk.leaf())
        {
            return state.skip_arrival(visit, data, context);
        } else if let Animation::Waiting(postcard) = state.animation {
            return self.wait_for_take_off(postcard, data, context);
        } else if context.controls.unattended {
            // Left alone, the balloon could circle and hold off the auto-lock for ever.
            self.pause();
            return Requests { save_voyage: true, ..Requests::default() };
        } else {
            if context.controls.pressed.contains(Buttons::LEFT) {
                state.drop_packet(data, context);
            }
            state.look_out(data);
            let frames = self.speed(&context.controls, data.world.rules.is_round);
            return self.state.advance(frames, data, context);
        }
        Requests::default()
    }

    /// Draws what has changed, or everything if `afresh`.
    pub fn draw(&mut self, data: &VoyageData, canvas: &mut Canvas, afresh: bool) {
        self.view.draw(&self.state, data, canvas, afresh);
    }

    /// Moves the lever as the player does, or else as a plan that is leading asks.
    fn work_lever(&mut self, data: &mut VoyageData, context: &mut Context) {
        let (state, reversed) = (&mut self.state, data.profile.options.reverse_crank);
        let before = state.lever;
        let has_lever = state.offer(data.world, data.voyage).is_none();
        if has_lever && state.lever.follow(&context.controls, reversed) {
            context.play(Sound::Click);
            if !data.voyage.balloon.is_landed {
                state.is_led = false;
                state.coach.note_steering(data.profile);
            }
        }
        let next = state.plan.steps().first().filter(|step| state.is_led && step.needs_setting());
        if let Some(step) = next.filter(|step| step.setting != state.lever.setting) {
            state.lever = Lever::at(step.setting);
        }
        let rise = if data.voyage.balloon.is_landed { 0 } else { state.lever.angle - before.angle };
        state.burner.follow(rise).into_iter().for_each(|sound| context.play(sound));
    }

    /// Opens, works and closes the chart, and tells whether it has this frame's controls.
    fn update_chart(&mut self, data: &mut VoyageData, context: &mut Context) -> bool {
        let FlightState { chart, plan, is_led, .. } = &mut self.state;
        let Some(open) = chart else {
            let opens = context.controls.pressed.contains(Buttons::B);
            if opens {
                self.open_chart(ChartOpenMode::Tapped(0), data);
                context.play(Sound::Chart);
            }
            return opens;
        };
        if open.update(plan, data, context) {
            if !plan.steps().is_empty() {
                Hint::Planning.learn(data.profile);
            }
            return true;
        }
        let is_pinned = open.mode == ChartOpenMode::Pinned;
        *is_led = data.voyage.relaxed && !plan.steps().is_empty();
        *chart = None;
        // The next step may be a frame away, and the player needs time to take up the lever.
        if is_pinned || self.state.is_turn_due() {
            self.pause();
        }
        context.play(Sound::Chart);
        true
    }

    fn open_chart(&mut self, mode: ChartOpenMode, data: &VoyageData) {
        let state = &mut self.state;
        state.chart = Some(OpenChart::open(mode, state.lever.setting, &mut state.plan, data));
    }

    /// Waits on the ground until A takes off, or a turn of the crank that has nothing to choose.
    fn wait_for_take_off(
        &mut self,
        postcard: Postcard,
        data: &mut VoyageData,
        context: &mut Context,
    ) -> Requests {
        let state = &mut self.state;
        state.tick = (state.tick + 1).min(state.animation.frames());
        state.advance_falls(1, data, context);
        let lever = state.lever.setting;
        if lever != Layer::Mid {
            state.lever = Lever::at(Layer::Mid);
        }
        state.notices.update(context);
        let has_news = matches!(postcard, Postcard::Landed(_) | Postcard::Towed(_));
        let settled = !has_news || state.tick >= SETTLING_FRAMES;
        let offer = state.offer(data.world, data.voyage);
        if let Some(offer) = offer {
            state.choose(offer, settled, data, context);
        }
        let pressed = context.controls.pressed;
        if pressed.contains(Buttons::A) || settled && lever == Layer::High {
            return self.take_off(data, context);
        }
        Requests { open_workshop: pressed.contains(Buttons::LEFT), ..Requests::default() }
    }

    fn take_off(&mut self, data: &VoyageData, context: &mut Context) -> Requests {
        context.play(Sound::TakeOff);
        self.state.lever = Lever::at(Layer::Mid);
        self.state.begin(Animation::Lifting);
        // A choice is saved once it is final, and not at each notch of the crank.
        Requests { save_voyage: data.voyage.is_choosing, ..Requests::default() }
    }

    /// How many frames of the animation pass in this one.
    fn speed(&mut self, controls: &Controls, is_round: bool) -> i32 {
        let animation = self.state.animation;
        if animation.is_cutscene() {
            self.hurry = Hurry::OFF;
            return if controls.pressed.contains(Buttons::A) { animation.frames() } else { 1 };
        }
        let hurried = self.hurry.speed(controls, is_round);
        let state = &self.state;
        if let Animation::Crossing { .. } = animation {
            return if controls.pressed.contains(Buttons::A) {
                animation.frames()
            } else {
                // Most maps are left in a hurry, and the next one's name must still be legible.
                hurried.min(2)
            };
        }
        // Hurrying must not carry a player past a town, but need not wait once they have chosen.
        let nears_a_town = state.approaching
            && !state.is_led
            && (hurried == 1 || state.lever.setting != Layer::Low);
        if nears_a_town || state.lookout.wants_time() {
            let is_lesson = state.coach.message() == Some(Message::Hint(Hint::Outposts));
            self.slow_beat = (self.slow_beat + 1) % if is_lesson { LESSON_SLOWNESS } else { 2 };
            return (self.slow_beat == 1).into();
        }
        let has_warning = state.coach.is_urgent() || state.lookout.message().is_some();
        if has_warning || state.is_turn_due() || state.plan.steps().len() == 1 {
            1
        } else {
            hurried
        }
    }
}
