//! How one animation leads to the next, and when the rules take a step.

use core::cmp::Ordering;

use rules::{Event, Events, Layer, MAX_OUTPOSTS, TOW_DAYS, Tow, TownId};

use super::animation::{
    ARRIVAL_SETTLES, Animation, CLIMB_FRAMES, Postcard, STEP_FRAMES, Setback, TowPath, Visit,
};
use super::fall::Fall;
use crate::Sound;
use crate::play::banner::coach::Coach;
use crate::play::banner::hints::{Hint, Situation};
use crate::play::banner::lookout::Lookout;
use crate::play::banner::message::Message;
use crate::play::banner::notices::Notices;
use crate::play::chart::controls::OpenChart;
use crate::play::controls::burner::{Burner, Burning};
use crate::play::controls::lever::Lever;
use crate::play::data::VoyageData;
use crate::play::forecast::plan::Plan;
use crate::play::forecast::range::{Outlook, Range};
use crate::play::readout::{LOW_FUEL, Readout};
use crate::play::sounds::{self, Moment};
use crate::ui::Context;

/// The column from which leaving mail behind is warned of: six steps from the edge.
const WARNING_COLUMN: usize = 14;

/// What a frame of flight asks of the game.
#[derive(Default)]
pub struct Requests {
    pub save_voyage: bool,
    /// What came of the step that the rules have taken in this frame.
    pub events: Option<Events>,
    /// The balloon has just landed at home for good.
    pub finish_voyage: bool,
    /// And now that landing has been shown.
    pub celebrate: bool,
}

/// All that the view needs to know of the flight, besides the world and the voyage.
pub struct FlightState {
    /// Those of the step that is being shown, or was last.
    events: Events,
    pub animation: Animation,
    /// Frames of the animation that have passed.
    pub tick: i32,
    pub lever: Lever,
    pub burner: Burner,
    /// Whether the plan is moving the lever.
    pub is_led: bool,
    pub paused: bool,
    pub chart: Option<OpenChart>,
    pub plan: Plan,
    pub readout: Readout,
    pub coach: Coach,
    pub range: Range,
    pub lookout: Lookout,
    pub notices: Notices,
    /// The packets on show. One may be let go while the last is still being cheered.
    pub falls: heapless::Vec<Fall, MAX_OUTPOSTS, u8>,
    /// Whether this is the step in which to choose Low for a town that is worth a landing.
    pub approaching: bool,
    /// Whether the deadline has passed, and the player has yet to be shown.
    pub deadline_news: bool,
    pub reduce_flashing: bool,
    pub docked: bool,
}

impl FlightState {
    pub const fn new() -> Self {
        Self {
            events: Events::new(),
            animation: Animation::Waiting(Postcard::Departure),
            tick: 0,
            lever: Lever::at(Layer::Low),
            burner: Burner::COLD,
            is_led: false,
            paused: false,
            chart: None,
            readout: Readout::BLANK,
            coach: Coach::new(),
            plan: Plan::new(),
            range: Range::new(),
            lookout: Lookout::IDLE,
            notices: Notices::new(),
            falls: heapless::Vec::new(),
            approaching: false,
            deadline_news: false,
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
        let hands_over = (self.tick..self.tick + frames).contains(&ARRIVAL_SETTLES);
        if hands_over && matches!(self.animation, Animation::Arriving(_)) {
            sounds::play(&self.events, Moment::Handover, context);
            self.read_out(data);
        }
        self.tick += frames;
        if self.tick >= self.animation.frames() {
            self.end_animation(data, context, &mut requests);
        }
        self.range.update(data, self.lever.setting);
        self.advance_falls(frames, data, context);
        self.look_out(data);
        let urgent = self.urgent_message(data, context);
        if !self.animation.is_a_scene() {
            self.coach.update(urgent, data.profile, context);
        }
        requests
    }

    /// Brings the lookout up to date. It sees nothing that the player has yet to be shown.
    pub fn look_out(&mut self, data: &VoyageData) {
        match self.animation {
            Animation::Waiting(_) => self.lookout = Lookout::IDLE,
            animation if !animation.is_level_with_the_rules() => self.lookout = Lookout::IDLE,
            _ => self.lookout.update(data, self.lever.setting),
        }
    }

    /// Brings the figures up to date, but for any packet that is still seen to be falling.
    pub fn read_out(&mut self, data: &VoyageData) {
        self.readout = Readout::of(data.world, data.voyage);
        let in_hand = self.falls.iter().map(Fall::points_in_hand).sum();
        self.readout.score = self.readout.score.saturating_sub(in_hand);
    }

    /// Goes straight to the postcard of a `visit`, from its descent.
    pub fn skip_arrival(
        &mut self,
        visit: Visit,
        data: &VoyageData,
        context: &mut Context,
    ) -> Requests {
        sounds::play(&self.events, Moment::End, context);
        sounds::play(&self.events, Moment::Handover, context);
        let mut requests = Requests::default();
        self.end_visit(visit, data, context, &mut requests);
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

    /// Whether the player must move the lever for the plan's very next step.
    pub fn is_turn_due(&self) -> bool {
        let next = self.plan.steps().first().filter(|step| !step.from.is_landed);
        !self.is_led && next.is_some_and(|step| step.setting != self.lever.setting)
    }

    /// What is seen of the burner: what the lever asks, or else the change of layer that is being
    /// made, or else the one that comes `next`.
    pub fn burner_shown(&self, next: Option<[Layer; 2]>) -> Burning {
        let layers = match self.animation {
            Animation::Lifting => return Burning::Flame,
            Animation::Gliding(_) | Animation::Hovering
                if self.burner.burning != Burning::Idle && !self.paused =>
            {
                return self.burner.burning;
            }
            Animation::Gliding(ride)
                if self.tick < CLIMB_FRAMES && ride.from.aloft.layer != ride.to.aloft.layer =>
            {
                Some([ride.from.aloft.layer, ride.to.aloft.layer])
            }
            _ => next,
        };
        match layers.map(|[from, to]| to.cmp(&from)) {
            Some(Ordering::Greater) => Burning::Flame,
            Some(Ordering::Less) => Burning::Vent,
            _ => Burning::Idle,
        }
    }

    /// Which of three cells a flame shows at this frame of a `clock`.
    pub const fn flicker(&self, clock: u32) -> usize {
        if self.reduce_flashing { 1 } else { clock as usize / 3 % 3 }
    }

    fn end_animation(
        &mut self,
        data: &mut VoyageData,
        context: &mut Context,
        requests: &mut Requests,
    ) {
        if let Animation::Gliding(_) | Animation::Crossing(_) | Animation::Descending(..) =
            self.animation
        {
            sounds::play(&self.events, Moment::End, context);
        }
        match self.animation {
            Animation::Gliding(ride) | Animation::Crossing(ride) if ride.runs_dry() => {
                let is_direct = data.world.rules.tow == Tow::ToNearestTown;
                let is_eastward =
                    is_direct && data.voyage.balloon.place.aloft.spot.x() > ride.to.aloft.spot.x();
                self.begin(Animation::Towing(TowPath { from: ride.to, is_direct, is_eastward }));
            }
            Animation::Crossing(_) => {
                requests.save_voyage = true;
                self.begin(Animation::Hovering);
            }
            Animation::Gliding(_) | Animation::Hovering if self.deadline_news => {
                self.break_the_news(None, context)
            }
            Animation::Overdue { stamped: false, postcard } => {
                context.play(Sound::Landing);
                self.begin(Animation::Overdue { stamped: true, postcard });
                self.paused = true;
            }
            Animation::Overdue { postcard: Some(postcard), .. } => self.wait(postcard),
            Animation::Overdue { .. } => self.begin(Animation::Hovering),
            Animation::Waiting(_)
            | Animation::Lifting
            | Animation::Gliding(_)
            | Animation::Hovering => self.take_step(data, context, requests),
            // The homecoming has a scene of its own.
            Animation::Descending(_, visit) if data.voyage.is_over => {
                sounds::play(&self.events, Moment::Handover, context);
                self.end_visit(visit, data, context, requests);
            }
            Animation::Descending(_, visit) => {
                requests.save_voyage = true;
                self.begin(Animation::Arriving(visit));
            }
            Animation::Arriving(visit) => self.end_visit(visit, data, context, requests),
            Animation::Towing(TowPath { from, .. }) => {
                let lost = self.readout.spare - data.voyage.days_to_spare(data.world);
                let days = TOW_DAYS.max(lost.try_into().unwrap_or(0));
                let maps = from.leg - data.voyage.balloon.place.leg;
                self.arrive(Postcard::Towed(Setback { maps, days }), data, context, requests);
            }
        }
    }

    /// The rules step at the start of its animation, so a save never falls inside a step.
    fn take_step(&mut self, data: &mut VoyageData, context: &mut Context, requests: &mut Requests) {
        let events = data.voyage.step(data.world, self.lever.setting);
        let animation = Animation::showing(&events);
        // What is left of a hurried frame carries over, so that the pace stays even.
        let spare = match (self.animation, animation) {
            (Animation::Gliding(_), Animation::Gliding(_)) => self.tick - STEP_FRAMES,
            _ => 0,
        };
        (self.animation, self.tick) = (animation, spare);
        requests.finish_voyage = events.contains(&Event::CameHome);
        self.deadline_news |= events.contains(&Event::Overdue);
        self.plan.follow(data.voyage.balloon);
        self.follow_falls(&events, data, context);
        // The panel must not give away a landing or a tow before it has been shown.
        match animation {
            Animation::Gliding(ride) | Animation::Crossing(ride) if ride.runs_dry() => {
                self.readout = self.readout.run_dry(data.world, data.voyage, ride.to);
            }
            Animation::Gliding(_) | Animation::Crossing(_) => self.read_out(data),
            _ => {}
        }
        self.approaching = is_approaching(data, &self.readout);
        sounds::play(&events, Moment::Start, context);
        self.notices.follow(&events);
        let situation =
            Situation { readout: &self.readout, setting: self.lever.setting, is_led: self.is_led };
        self.coach.observe(&events, situation, data, context);
        self.events.clone_from(&events);
        requests.events = Some(events);
    }

    fn end_visit(
        &mut self,
        visit: Visit,
        data: &VoyageData,
        context: &mut Context,
        requests: &mut Requests,
    ) {
        sounds::play(&self.events, Moment::Postcard, context);
        self.arrive(Postcard::Landed(visit), data, context, requests);
    }

    fn arrive(
        &mut self,
        postcard: Postcard,
        data: &VoyageData,
        context: &mut Context,
        requests: &mut Requests,
    ) {
        self.read_out(data);
        requests.save_voyage = true;
        requests.celebrate = data.voyage.is_over;
        self.wait(postcard);
        if self.deadline_news && !requests.celebrate {
            self.break_the_news(Some(postcard), context);
        }
    }

    fn break_the_news(&mut self, postcard: Option<Postcard>, context: &mut Context) {
        context.play(Sound::Warning);
        self.deadline_news = false;
        self.begin(Animation::Overdue { stamped: false, postcard });
    }

    /// What the player must be told now, for as long as it holds.
    fn urgent_message(&mut self, data: &VoyageData, context: &mut Context) -> Option<Message> {
        let Readout { place, marks, .. } = self.readout;
        // A letter for home is meant for the end of the voyage.
        let for_later = u8::from(place.leg == 0) << TownId::HOME.town;
        let leaving_mail = marks.bound & !for_later != 0
            && self.lever.setting == Layer::High
            && place.aloft.spot.x() >= WARNING_COLUMN
            && !place.is_homecoming(data.world);
        if let Some(message) = self.lookout.message() {
            let is_first = message == Message::DropNow && !Hint::Outposts.is_learned(data.profile);
            Some(if is_first { Message::Hint(Hint::Outposts) } else { message })
        } else if self.approaching && !Hint::FirstLanding.is_learned(data.profile) {
            Some(Message::Hint(Hint::FirstLanding))
        } else if self.range.outlook() == Outlook::LastChance {
            Some(Message::LastChance)
        } else if let Some(notice) = self.notice_for_banner(context) {
            Some(notice)
        } else if self.range.outlook() == Outlook::Stranded {
            Some(Message::Stranded)
        } else {
            leaving_mail.then_some(Message::LeavingMail)
        }
    }

    /// Gives any news a frame in the banner, if that is up and the news would give nothing away.
    fn notice_for_banner(&mut self, context: &mut Context) -> Option<Message> {
        let has_banner = matches!(
            self.animation,
            Animation::Lifting | Animation::Gliding(_) | Animation::Hovering
        );
        // A stamp for a hit would tell of it too soon.
        let must_wait = self.notices.current().is_none()
            && self.falls.iter().any(|fall| fall.points_in_hand() > 0);
        if !has_banner || !self.animation.is_level_with_the_rules() || must_wait {
            return None;
        }
        self.notices.update(context);
        self.notices.current()
    }
}

/// Whether choosing Low in this step lands at a town that is marked, or that a low tank needs.
/// From High, that choice comes a step sooner.
fn is_approaching(data: &VoyageData, readout: &Readout) -> bool {
    let here = data.voyage.balloon;
    let steps = if here.place.aloft.layer == Layer::High { 2 } else { 1 };
    let landing = here.holding(data.world, Layer::Low).take(steps).find(|step| step.to.is_landed);
    let town = landing.and_then(|step| step.to.place.town(data.world)).filter(|_| !here.is_landed);
    town.is_some_and(|town| readout.marks.at(town.town.into()).is_some() || here.fuel <= LOW_FUEL)
}
