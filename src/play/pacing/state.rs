//! How one animation leads to the next, and when the rules take a step.

use core::cmp::Ordering;

use rules::{Event, Events, Fitting, Layer, MAX_OUTPOSTS, Place, TOW_DAYS, Tow, TownId, Trick};

use super::animation::{
    ARRIVAL_SETTLES, Animation, CLIMB_FRAMES, Postcard, STAMP_FRAME, Setback, TowPath, Visit,
};
use super::fall::Fall;
use crate::Sound;
use crate::play::STEP_FRAMES;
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
use crate::play::race::Race;
use crate::play::readout::{LOW_FUEL, Readout};
use crate::play::sounds::{self, Moment};
use crate::play::talk::Talk;
use crate::ui::Context;
use crate::ui::speech::SpeechCard;

/// The column from which leaving mail behind is warned of: six steps from the edge.
const WARNING_COLUMN: usize = 14;

/// What a frame of flight asks of the game.
#[derive(Default)]
pub struct Requests {
    pub save_voyage: bool,
    /// What came of the step that the rules have taken in this frame.
    pub events: Option<Events>,
    /// The balloon has just landed at home for good, or the round is lost.
    pub finish_voyage: bool,
    /// And now that step has been shown.
    pub show_ending: bool,
    pub open_workshop: bool,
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
    /// The number of the fitting's move that is on show, while time stands still for one to be picked.
    pub picking: Option<usize>,
    /// That move, or the one that has been picked for the next step.
    pub picked: Option<Trick>,
    /// The leg whose workshop has opened by itself, and the highest price that could be paid then.
    pub shopped: (u8, u16),
    pub chart: Option<OpenChart>,
    pub plan: Plan,
    pub readout: Readout,
    pub coach: Coach,
    pub range: Range,
    pub race: Race,
    pub lookout: Lookout,
    pub notices: Notices,
    pub talk: Talk,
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
            picking: None,
            picked: None,
            shopped: (0, 0),
            chart: None,
            readout: Readout::BLANK,
            coach: Coach::new(),
            plan: Plan::new(),
            range: Range::new(),
            race: Race::new(),
            lookout: Lookout::IDLE,
            notices: Notices::new(),
            talk: Talk::new(SpeechCard::IN_FLIGHT),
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
            let before = self.readout;
            self.read_out(data);
            self.note_contract(before);
        }
        if (self.tick..self.tick + frames).contains(&STAMP_FRAME)
            && matches!(self.animation, Animation::Crossing { .. })
        {
            sounds::play(&self.events, Moment::Verdict, context);
        }
        self.tick += frames;
        self.race.advance(frames);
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
            Animation::Waiting(_) => {
                self.lookout = Lookout::IDLE;
                self.lookout.has_move = self.tricks(data).next().is_some();
            }
            animation if !animation.is_level_with_the_rules() => self.lookout = Lookout::IDLE,
            _ => self.lookout.update(data, self.order()),
        }
    }

    /// Brings the figures up to date.
    pub fn read_out(&mut self, data: &VoyageData) {
        self.readout = self.figures(data);
    }

    /// The figures as they stand, but for any packet that is still seen to be falling.
    pub(super) fn figures(&self, data: &VoyageData) -> Readout {
        let mut readout = Readout::of(data.world, data.voyage);
        readout.hold_back(
            self.falls.iter().map(Fall::points_in_hand).sum(),
            data.world,
            data.voyage,
        );
        readout
    }

    /// Tells of a contract that has been seen to be met since the figures were as `before`.
    pub(super) fn note_contract(&mut self, before: Readout) {
        let needed = |readout: Readout| readout.stakes?.needed;
        if needed(before) > Some(0)
            && needed(self.readout) == Some(0)
            && before.place.leg == self.readout.place.leg
        {
            self.notices.post(Message::ContractMet);
        }
    }

    /// The town to which a pigeon is flying in this step.
    pub fn errand(&self) -> Option<TownId> {
        let served =
            |event: &Event| if let Event::Served(town) = event { Some(*town) } else { None };
        self.events
            .iter()
            .find_map(served)
            .filter(|_| matches!(self.animation, Animation::Gliding(_)))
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
        let next = self.plan.steps().first().filter(|step| step.needs_setting());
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
        if let Animation::Gliding(_) | Animation::Crossing { .. } | Animation::Descending(..) =
            self.animation
        {
            sounds::play(&self.events, Moment::End, context);
        }
        match self.animation {
            Animation::Gliding(ride) if ride.is_caught => self.be_caught(ride.to, context),
            Animation::Gliding(ride) if ride.runs_dry() => self.be_towed(ride.to, data),
            Animation::Crossing { dry_at: Some(place), .. } => self.be_towed(place, data),
            Animation::Caught(_) if data.voyage.is_over => requests.show_ending = true,
            Animation::Caught(_) => {
                self.read_out(data);
                self.lever = Lever::at(Layer::High);
                self.begin(Animation::Crossing { dry_at: None, has_signs: true });
            }
            Animation::Crossing { .. } => {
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
            // The homecoming has a scene of its own, unless a story has words for it first.
            Animation::Descending(_, visit)
                if data.voyage.is_over && self.talk.leaf().is_none() =>
            {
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

    fn be_towed(&mut self, from: Place, data: &VoyageData) {
        let is_direct = data.world.rules.tow == Tow::ToNearestTown;
        let is_eastward =
            is_direct && data.voyage.balloon.place.aloft.spot.x() > from.aloft.spot.x();
        self.begin(Animation::Towing(TowPath { from, is_direct, is_eastward }));
    }

    fn be_caught(&mut self, place: Place, context: &mut Context) {
        context.play(Sound::Caught);
        self.begin(Animation::Caught(place));
    }

    /// The rules step at the start of its animation, so a save never falls inside a step.
    fn take_step(&mut self, data: &mut VoyageData, context: &mut Context, requests: &mut Requests) {
        let step = data.voyage.balloon.step(data.world, self.order());
        let mail = data.voyage.mail.clone();
        let events = data.voyage.step(data.world, step.order());
        if let Some(town) = step.call(data.world).filter(|_| !data.world.story.is_empty()) {
            self.talk.add_call(town, Some(&mail), data.world, data.voyage);
            self.accept_cargo(data);
        }
        // A height that is chosen during a take-off is for the step after it.
        if step.setting != self.lever.setting && !step.from.is_landed {
            self.lever = Lever::at(step.setting);
        }
        self.picked = None;
        let animation = Animation::showing(&events);
        // What is left of a hurried frame carries over, so that the pace stays even.
        let spare = match (self.animation, animation) {
            (Animation::Gliding(_), Animation::Gliding(_)) => self.tick - STEP_FRAMES,
            _ => 0,
        };
        (self.animation, self.tick) = (animation, spare);
        requests.finish_voyage = data.voyage.is_over && !events.is_empty();
        requests.show_ending = events.contains(&Event::Lost) && !step.is_caught;
        self.deadline_news |= events.contains(&Event::Overdue);
        self.plan.follow(data.voyage.balloon);
        self.follow_falls(&events, data, context);
        // The panel must not give away a landing, a tow or a catch before it has been shown.
        let before = self.readout;
        if step.goes_wrong() {
            self.readout = before.cut_short(&step, data.world, data.voyage);
        } else if !step.to.is_landed {
            self.read_out(data);
        }
        if let Animation::Caught(place) = animation {
            self.be_caught(place, context);
        }
        sounds::play_front(&step, data.world, context);
        self.approaching = is_approaching(data, &self.readout);
        sounds::play(&events, Moment::Start, context);
        self.notices.follow(&events);
        self.note_contract(before);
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
        let before = self.readout;
        self.read_out(data);
        self.note_contract(before);
        let can_buy = |&fitting: &Fitting| data.voyage.can_buy(data.world, fitting);
        let dearest = Fitting::ALL.into_iter().filter(can_buy).map(Fitting::price).max();
        let shopped = (self.readout.place.leg, dearest.unwrap_or(0));
        requests.open_workshop = shopped.1 > 0 && shopped > self.shopped;
        self.shopped = self.shopped.max(shopped);
        requests.save_voyage = true;
        requests.show_ending = data.voyage.is_over;
        self.wait(postcard);
        self.look_out(data);
        if self.deadline_news && !requests.show_ending {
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
        let is_leaving =
            self.lever.setting == Layer::High && place.aloft.spot.x() >= WARNING_COLUMN;
        // A letter for home is meant for the end of the voyage.
        let for_later = u8::from(place.leg == 0) << TownId::HOME.town;
        let leaving_mail = marks.bound & !for_later != 0
            && is_leaving
            && !data.world.rules.is_round
            && !place.is_homecoming(data.world);
        let short = self
            .readout
            .stakes
            .filter(|_| is_leaving)
            .and_then(|it| Some((it.needed.filter(|&it| it > 0)?, it.is_last_chance)));
        if let Animation::Caught(_) = self.animation {
            Some(Message::Caught)
        } else if let Some(message) =
            self.lookout.message().filter(|it| short.is_none() || !it.is_of_leaving())
        {
            let is_first = message == Message::DropNow && !Hint::Outposts.is_learned(data.profile);
            Some(if is_first { Message::Hint(Hint::Outposts) } else { message })
        } else if self.approaching && !Hint::FirstLanding.is_learned(data.profile) {
            Some(Message::Hint(Hint::FirstLanding))
        } else if self.range.outlook() == Outlook::LastChance {
            Some(Message::LastChance)
        } else if let Some((needed, is_fatal)) = short {
            Some(Message::LeavingShort { needed, is_fatal })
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
