//! The world that has just been made: its globe turns until the player sets off.

use euclid::vec2;
use gfx::{Canvas, Point, art, point};

use super::{set_off, ticket};
use crate::Sound;
use crate::screens::Next;
use crate::state::State;
use crate::ui::{Context, Ring};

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
        self.frames = self.frames.wrapping_add(1);
        Next::redraw_if(self.frames.is_multiple_of(2))
    }

    pub fn draw(&self, state: &mut State, canvas: &mut Canvas) {
        let world = &state.maker.world;
        canvas.backdrop(&art::NIGHT);
        let ring = Ring { centre: GLOBE_CENTRE, radii: vec2(99, 99), maps: world.maps.len() };
        ring.draw(canvas, &world.maps, |_| true);
        let name = if self.is_daily { "Daily voyage" } else { &world.scenario_name };
        ticket::draw(canvas, name, world, &state.profile);
        // Longer rings have more to show, so they turn for longer at the same speed.
        let turned = (self.frames / 2).wrapping_mul(TURN / world.maps.len() as u32);
        state.globe.draw(canvas, GLOBE_CENTRE, &world.maps, turned as u16);
    }
}
