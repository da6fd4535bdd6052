//! The world that has just been made: its globe turns until the player sets off. A round shows the
//! balloon instead, since its licence and its envelope are chosen here, beside the ghost.

use euclid::vec2;
use gfx::{Canvas, Ink, Point, art, point, rect};
use rules::{Hooks, Licence, Rival};

use super::{Purpose, back_out, rivals, set_off, ticket};
use crate::Sound;
use crate::flight::files;
use crate::profile::PATTERNS;
use crate::screens::{Dialog, Next, Retracing};
use crate::state::State;
use crate::ui::{Context, Pen, Rig, Ring, text};

const GLOBE_CENTRE: Point = point(122, 120);
/// How far the globe turns in two frames, in 65,536ths of a map.
const TURN: u32 = 1_640;

/// The screen.
pub struct WorldReady {
    is_daily: bool,
    /// Whether the world came with a friend's flight.
    has_friend: bool,
    /// What left, right and the crank change. Up and down go to another.
    focus: Choice,
    frames: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Licence,
    Ghost,
    Envelope,
}

impl WorldReady {
    pub fn open(is_daily: bool, state: &mut State, context: &mut Context) -> Self {
        context.play(Sound::WorldReady);
        let has_friend = state.rival == Some(Rival::Friend);
        rivals::turn(0, has_friend, state, context);
        let is_daily = is_daily || state.is_daily_world(context.platform.clock());
        Self { is_daily, has_friend, focus: choices(state)[0], frames: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return back_out(Purpose::Voyage, state);
        }
        if context.confirmed() {
            return self.set_off(state, context);
        }
        let has_changed = self.choose(state, context);
        if has_changed {
            context.play(Sound::MenuMove);
        }
        self.frames = self.frames.wrapping_add(1);
        let has_turned = !state.maker.world.rules.is_round && self.frames.is_multiple_of(2);
        Next::redraw_if(has_changed || has_turned)
    }

    pub fn draw(&self, state: &mut State, canvas: &mut Canvas) {
        let world = &state.maker.world;
        canvas.backdrop(&art::NIGHT);
        let ring =
            Ring::new(GLOBE_CENTRE, vec2(99, 99), world.maps.iter().map(|map| map.terms.way));
        ring.draw(canvas, &world.maps, |_| true);
        let name = if self.is_daily { "Daily voyage" } else { &world.scenario_name };
        ticket::draw(canvas, name, world, &state.profile, self.focus == Choice::Licence);
        rivals::draw(canvas, state.rival, self.focus == Choice::Ghost);
        if world.rules.is_round {
            return draw_envelope(canvas, state, self.focus == Choice::Envelope);
        }
        // Longer rings have more to show, so they turn for longer at the same speed.
        let turned = (self.frames / 2).wrapping_mul(TURN / world.maps.len() as u32);
        state.globe.draw(canvas, GLOBE_CENTRE, &world.maps, turned as u16);
    }

    fn set_off(&self, state: &mut State, context: &mut Context) -> Next {
        if state.rival != Some(Rival::Best) {
            return set_off(state, context, self.is_daily);
        }
        let path = rivals::path_of_best(state);
        // It is read aside, so that a damaged file leaves any friend's flight to be raced.
        match files::read(context.platform.storage(), &path, &mut state.own_flight) {
            Ok(()) => {
                core::mem::swap(&mut state.own_flight, &mut state.other_flight);
                Retracing::for_race(self.is_daily, state)
            }
            Err(error) => Dialog::BadFlight(error).refuse(context),
        }
    }

    /// Follows the controls, and tells whether anything changed.
    fn choose(&mut self, state: &mut State, context: &mut Context) -> bool {
        let (controls, choices, before) = (context.controls, choices(state), self.focus);
        let place = choices.iter().position(|&choice| choice == before).unwrap_or(0) as i32;
        self.focus =
            choices[(place + controls.vertical()).rem_euclid(choices.len() as i32) as usize];
        let turns = controls.horizontal() + controls.notches;
        let (career, world) = (&mut state.profile.career, &mut state.maker.world);
        match self.focus {
            _ if turns == 0 => return self.focus != before,
            Choice::Ghost => {
                rivals::turn(turns, self.has_friend, state, context);
                return true;
            }
            Choice::Envelope => {
                let patterns = state.profile.album.patterns() as i32;
                career.pattern = (i32::from(career.pattern) + turns).rem_euclid(patterns) as u8;
            }
            Choice::Licence => {
                let wanted = Licence::new((i32::from(world.licence.number()) + turns) as u8);
                // A friend's licence may be higher than any that is held.
                let is_open = |&it: &Licence| it <= career.held || it < world.licence;
                let Some(licence) = wanted.filter(is_open) else { return self.focus != before };
                world.licence = licence.min(career.held);
                career.chosen = world.licence;
                rivals::turn(0, self.has_friend, state, context);
            }
        }
        state.request_profile_save();
        true
    }
}

/// What there is to choose, in the order in which down goes through them.
fn choices(state: &State) -> &'static [Choice] {
    match (state.maker.world.rules.is_round, state.profile.album.patterns()) {
        (false, _) => &[Choice::Ghost],
        (true, ..=1) => &[Choice::Licence, Choice::Ghost],
        (true, _) => &[Choice::Licence, Choice::Ghost, Choice::Envelope],
    }
}

fn draw_envelope(canvas: &mut Canvas, State { profile, .. }: &State, has_focus: bool) {
    let rig = Rig::of(profile, Hooks::EMPTY);
    rig.draw_large(canvas, GLOBE_CENTRE - vec2(46, 76));
    if profile.album.patterns() > 1 {
        let (arrow, ink) = if has_focus { ("→", Ink::Black) } else { ("↑", Ink::White) };
        canvas.round_rect(rect(GLOBE_CENTRE.x - 46, 178, 92, 17), 5, ink.opposite());
        let words = text!("{} {arrow}", PATTERNS[rig.pattern].0);
        Pen::SMALL.inked(ink).centred(canvas, &words, GLOBE_CENTRE.x, 191);
    }
}
