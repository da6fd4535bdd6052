//! The end of a voyage: the medal, the scorecard, and both routes.

use gfx::{Canvas, Ink, SCREEN, art, point, rect};
use rules::{Medal, Rival};

use super::{new_stamps, round_card, route_strip, scorecard, tally_card};
use crate::profile::{IDENTITIES, ROUND, Stamp};
use crate::screens::{Dialog, Generating, Listing, Next, Purpose, Retracing, Share};
use crate::state::{Origin, State};
use crate::ui::{self, Context, Pen, Text, counted, text};
use crate::world_code::{WorldCode, WorldKey};
use crate::{Buttons, Sound};

/// Frames before the routes start to scroll by themselves.
const PAN_DELAY: i32 = 45;
/// Frames in which B does nothing, since a player may press both buttons to skip the homecoming.
const GUARD_FRAMES: i32 = 20;
/// Frames for which A must be left alone before it flies again, since it also skips the homecoming.
const QUIET_FRAMES: i32 = 45;
/// The width of the picture, and of the remark beneath it.
const PICTURE_WIDTH: i32 = 124;
const STRIP_TOP: i32 = 124;
const FOOT_TOP: i32 = 218;
/// Frames from one new stamp to the next.
const STAMP_FRAMES: usize = 24;

/// The result screen.
pub struct ResultScreen {
    new_best: bool,
    /// The score of the ghost that was raced, once it is known.
    ghosts_score: Option<u32>,
    /// Pixels by which the routes are scrolled. Any new stamps lie a screen to their left.
    scroll: i32,
    /// Whether they still scroll by themselves, which they do until the player takes over.
    panning: bool,
    /// Frames for which the screen has been up, as far as that matters.
    age: i32,
    /// Frames since A was last down, which stop at [`QUIET_FRAMES`].
    quiet: i32,
    /// Frames that have gone on sticking down stamps.
    stamping: usize,
}

impl ResultScreen {
    pub fn new(state: &mut State) -> Self {
        if state.world.rules.is_round {
            state.par_track.clear();
        } else {
            state.par_track.follow_par(&state.world);
        }
        let scroll = least_scroll(state);
        Self {
            new_best: state.new_best,
            ghosts_score: None,
            scroll,
            panning: scroll == 0,
            age: 0,
            quiet: 0,
            stamping: 0,
        }
    }

    /// The screen as it is come back to, with nothing left to play out.
    pub fn again(state: &mut State) -> Self {
        let stamping = stamps(state).len() * STAMP_FRAMES;
        Self { age: PAN_DELAY, quiet: QUIET_FRAMES, stamping, ..Self::new(state) }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        self.age = (self.age + 1).min(PAN_DELAY);
        if self.age > GUARD_FRAMES && context.backed_out() {
            return Listing::for_pack(Origin::Voyage, false, state)
                .map_or_else(Next::title, Next::Go);
        }
        let pressed =
            if self.age > GUARD_FRAMES { context.controls.pressed } else { Buttons::empty() };
        if pressed.contains(Buttons::UP) && state.voyage.choices.is_whole() {
            context.play(Sound::MenuConfirm);
            return Retracing::for_review(Origin::Voyage, Rival::Par, state);
        }
        if pressed.contains(Buttons::DOWN) {
            context.play(Sound::MenuConfirm);
            return Share::open(Origin::Voyage, state, context);
        }
        let offered = self.offers_another_flight();
        if offered && context.confirmed() {
            return if has_sequel(state) {
                Listing::for_pack(Origin::Voyage, true, state).map_or_else(Next::title, Next::Go)
            } else if state.world.rules.is_round {
                another_round(state, context)
            } else {
                Next::Ask(Dialog::Restart)
            };
        }
        if !offered {
            let skipping = (context.controls.held | context.controls.pressed).contains(Buttons::A);
            self.quiet = if skipping { 0 } else { self.quiet + 1 };
        }
        let held = |button| i32::from(context.controls.held.contains(button));
        let by_hand =
            context.controls.crank * 2 + (held(Buttons::RIGHT) - held(Buttons::LEFT)) * 12;
        self.panning &= by_hand == 0;
        let by_itself = if self.panning && self.age == PAN_DELAY { 2 } else { 0 };
        let scroll = (self.scroll + by_hand + by_itself)
            .clamp(least_scroll(state), route_strip::most_scroll(state));
        let scrolled = core::mem::replace(&mut self.scroll, scroll) != scroll;
        let stamped = self.stick_stamp(state, context);
        let (flight, data) = state.flight_and_data();
        let ghosts_score = flight.finish_race(&data);
        let has_news = core::mem::replace(&mut self.ghosts_score, ghosts_score) != ghosts_score;
        Next::redraw_if(has_news || scrolled || stamped || offered != self.offers_another_flight())
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let (world, voyage) = (&state.world, &state.voyage);
        let (picture, heading, ink) = match voyage.medal(world) {
            _ if voyage.is_lost(world) => (&art::AWARD_ROUND[1], text!("Round lost"), Ink::White),
            _ if world.rules.is_round => (
                &art::AWARD_ROUND[0],
                match state.new_licence {
                    Some(next) => text!("Licence {} is yours!", next.number()),
                    None => text!("Round won!"),
                },
                Ink::Black,
            ),
            Some(cup @ Medal::Cup) => {
                (&art::AWARD[cup as usize], text!("You beat par!"), Ink::Black)
            }
            Some(medal) => {
                (&art::AWARD[medal as usize], text!("{} medal!", medal.name()), Ink::Black)
            }
            None => {
                let days = counted(voyage.days_late(world).unwrap_or(0), "day");
                (&art::AWARD_LATE, text!("Home {days} late"), Ink::White)
            }
        };
        canvas.fill(SCREEN, Ink::White);
        let dark_width = if ink == Ink::White { SCREEN.width() } else { PICTURE_WIDTH };
        canvas.fill(rect(0, 0, dark_width, STRIP_TOP), Ink::Black);
        canvas.image(picture, point(0, 0));
        let remark = Pen::SMALL.inked(Ink::White).within(PICTURE_WIDTH);
        remark.centred(canvas, &self.remark(state), PICTURE_WIDTH / 2, 116);
        Pen::LARGE.inked(ink).within(265).centred(canvas, &heading, 263, 25);
        let draw_card = match world.rules {
            rules if rules.is_round => round_card::draw,
            rules if rules.has_cargo() => tally_card::draw,
            _ => scorecard::draw,
        };
        draw_card(canvas, world, voyage, ink);

        route_strip::draw(canvas, STRIP_TOP, self.scroll, state);
        if self.scroll < 0 {
            let left = -SCREEN.width() - self.scroll;
            let band = rect(left, STRIP_TOP, SCREEN.width(), FOOT_TOP - STRIP_TOP);
            new_stamps::draw(canvas, band, stamps(state), self.stamping / STAMP_FRAMES);
        }
        canvas.fill(rect(0, FOOT_TOP, 400, 22), Ink::Black);
        ui::footnote(
            canvas,
            if voyage.choices.is_whole() { "↑ Look back   ↓ Share" } else { "↓ Share" },
        );
        let prompt = Pen::BODY.inked(Ink::White);
        prompt.right(canvas, "Ⓑ Done", 254, 235);
        if self.offers_another_flight() {
            let words = match world.rules.is_round {
                _ if has_sequel(state) => "Ⓐ Next",
                true => "Ⓐ New round",
                false => "Ⓐ Fly it again",
            };
            prompt.right(canvas, words, 388, 235);
        }
    }

    /// Tells whether a stamp goes down in this frame.
    fn stick_stamp(&mut self, state: &State, context: &mut Context) -> bool {
        if self.stamping >= stamps(state).len() * STAMP_FRAMES {
            return false;
        }
        self.stamping += 1;
        let is_seen = self.stamping.is_multiple_of(STAMP_FRAMES) && self.scroll < 0;
        if is_seen {
            context.play(Sound::Stamp);
        }
        is_seen
    }

    fn offers_another_flight(&self) -> bool {
        self.quiet == QUIET_FRAMES
    }

    fn remark(&self, State { world, voyage, .. }: &State) -> Text {
        let points = voyage.score(world).points() as i32;
        match self.ghosts_score.map(|ghosts| points - ghosts as i32) {
            Some(0) => text!("A dead heat"),
            Some(lead @ 1..) => text!("Race won by {lead}"),
            Some(lead) => text!("Race lost by {}", -lead),
            None if self.new_best => text!("Your best here"),
            _ if world.rules.is_round => text!("At licence {}", world.licence.number()),
            _ if voyage.is_overdue(world) => text!("Due on day {}", world.deadline_days),
            // An expedition's card gives only the points for its days.
            _ if world.rules.has_cargo() => text!("Home on day {}", voyage.day()),
            _ if voyage.is_short_of_mail(world) => text!("Too few letters"),
            _ if voyage.relaxed => text!("Relaxed pace"),
            _ => text!("Home in time"),
        }
    }
}

/// Whether the voyage has come home, and its pack has another episode.
fn has_sequel(State { world, voyage, .. }: &State) -> bool {
    world.story.has_sequel() && !voyage.is_lost(world)
}

/// A new world of the same scenario. After a loss it sets off at once, at the same licence.
fn another_round(state: &mut State, context: &mut Context) -> Next {
    let purpose =
        if state.voyage.is_lost(&state.world) { Purpose::AnotherRound } else { Purpose::Voyage };
    if state.world.scenario_identity == IDENTITIES[ROUND] {
        return Next::Go(Generating::start_round(purpose, state, context));
    }
    let key =
        WorldKey { seed: state.next_seed(context.platform.clock()), ..WorldKey::of(&state.world) };
    Next::Go(Listing::for_code(WorldCode::of(key), purpose))
}

/// The new stamps, which a classic voyage's result does not show.
fn stamps(state: &State) -> impl ExactSizeIterator<Item = Stamp> {
    let most = if state.world.rules.has_cargo() { usize::MAX } else { 0 };
    state.profile.album.new_in_voyage().take(most)
}

fn least_scroll(state: &State) -> i32 {
    if stamps(state).len() > 0 { -SCREEN.width() } else { 0 }
}
