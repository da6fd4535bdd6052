//! The world that has just been made: its globe turns until the player sets off. A round shows the
//! balloon instead, since its licence and its envelope are chosen here.

use euclid::vec2;
use gfx::{Canvas, Ink, Point, art, point, rect};
use rules::{Hooks, Licence};

use super::{set_off, ticket};
use crate::Sound;
use crate::profile::PATTERNS;
use crate::screens::Next;
use crate::state::State;
use crate::ui::{Context, Pen, Rig, Ring, text};

const GLOBE_CENTRE: Point = point(122, 120);
/// How far the globe turns in two frames, in 65,536ths of a map.
const TURN: u32 = 1_640;

/// The screen.
pub struct WorldReady {
    is_daily: bool,
    frames: u32,
}

impl WorldReady {
    pub fn open(is_daily: bool, context: &mut Context) -> Self {
        context.play(Sound::WorldReady);
        Self { is_daily, frames: 0 }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return Next::title();
        }
        if context.confirmed() {
            return set_off(state, context, self.is_daily);
        }
        if state.maker.world.rules.is_round {
            return Next::redraw_if(choose(state, context));
        }
        self.frames = self.frames.wrapping_add(1);
        Next::redraw_if(self.frames.is_multiple_of(2))
    }

    pub fn draw(&self, state: &mut State, canvas: &mut Canvas) {
        let world = &state.maker.world;
        canvas.backdrop(&art::NIGHT);
        let ring =
            Ring::new(GLOBE_CENTRE, vec2(99, 99), world.maps.iter().map(|map| map.terms.way));
        ring.draw(canvas, &world.maps, |_| true);
        let name = if self.is_daily { "Daily voyage" } else { &world.scenario_name };
        ticket::draw(canvas, name, world, &state.profile);
        if world.rules.is_round {
            return draw_envelope(canvas, state);
        }
        // Longer rings have more to show, so they turn for longer at the same speed.
        let turned = (self.frames / 2).wrapping_mul(TURN / world.maps.len() as u32);
        state.globe.draw(canvas, GLOBE_CENTRE, &world.maps, turned as u16);
    }
}

/// Follows the controls that choose the licence and the envelope, and tells whether either changed.
fn choose(state: &mut State, context: &mut Context) -> bool {
    let (controls, patterns) = (context.controls, state.profile.album.patterns() as i32);
    let (career, before) = (&mut state.profile.career, state.maker.world.licence);
    let wanted = i32::from(before.number()) + controls.horizontal() + controls.notches;
    let licence = Licence::new(wanted as u8).filter(|&it| it <= career.held && it != before);
    let pattern = (i32::from(career.pattern) + controls.vertical()).rem_euclid(patterns) as u8;
    if licence.is_none() && pattern == career.pattern {
        return false;
    }
    (career.chosen, career.pattern) = (licence.unwrap_or(career.chosen), pattern);
    state.maker.world.licence = licence.unwrap_or(before);
    state.request_profile_save();
    context.play(Sound::MenuMove);
    true
}

fn draw_envelope(canvas: &mut Canvas, State { profile, .. }: &State) {
    let rig = Rig::of(profile, Hooks::EMPTY);
    rig.draw_large(canvas, GLOBE_CENTRE - vec2(46, 76));
    if profile.album.patterns() > 1 {
        canvas.fill(rect(GLOBE_CENTRE.x - 46, 178, 92, 17), Ink::Black);
        let words = text!("↑↓ {}", PATTERNS[rig.pattern].0);
        Pen::SMALL.inked(Ink::White).centred(canvas, &words, GLOBE_CENTRE.x, 191);
    }
}
