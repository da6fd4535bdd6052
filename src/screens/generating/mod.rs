//! The ring fills in as the world is made; then its globe turns until the player sets off.

mod progress;
mod ticket;

use euclid::vec2;
use gfx::{Canvas, Ink, Point, SCREEN, art, point};
use worldgen::{Budget, Rules, Status};

use super::{Atlas, Dialog, Next, School, Screen};
use crate::Sound;
use crate::library::maker::{FRAME_BUDGET, Request};
use crate::state::State;
use crate::ui::{Context, Ring};
use crate::world_code::WorldKey;
use progress::ProgressView;

const GLOBE_CENTRE: Point = point(122, 120);
/// The share of a frame that it takes to clear the screen and draw the empty ring.
const LAYOUT_PRICE: u32 = 9_000;
/// How far the globe turns each time that it is drawn, in 65,536ths of a map.
const TURN: u32 = 1_640;

/// What a world is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Voyage,
    DailyVoyage,
    Atlas,
}

/// The generating screen.
pub struct Generating {
    purpose: Purpose,
    progress: Progress,
    view: ProgressView,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Working,
    /// The frame in which the work ended, which has nothing left for drawing.
    Finished,
    /// Waiting for A, after this many frames.
    Ready(u32),
}

impl Generating {
    pub fn start(request: Request, purpose: Purpose, state: &mut State) -> Screen {
        state.maker.start(request);
        Screen::Generating(Self { purpose, progress: Progress::Working, view: ProgressView::new() })
    }

    pub fn is_ready(&self, state: &State) -> bool {
        self.progress != Progress::Working && state.maker.world.rules() != Rules::Puzzle
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            let school = state.maker.lesson().map(|cursor| Screen::School(School { cursor }));
            return school.map_or_else(Next::title, Next::Go);
        }
        match self.progress {
            Progress::Working => match state.maker.advance(
                &state.scenarios,
                context.platform.storage(),
                &mut self.budget(),
            ) {
                Ok(Status::Working) => {}
                Ok(Status::Done) if self.purpose == Purpose::Atlas => {
                    return Next::Go(Screen::Atlas(Atlas::open(state)));
                }
                Ok(Status::Done) => self.progress = Progress::Finished,
                Err(failure) => return Dialog::NoWorld(failure, self.purpose).refuse(context),
            },
            // A puzzle has a card of its own.
            _ if state.maker.world.rules() == Rules::Puzzle || context.confirmed() => {
                return set_off(state, context, self.purpose == Purpose::DailyVoyage);
            }
            Progress::Finished => {
                context.play(Sound::WorldReady);
                self.progress = Progress::Ready(1);
                return Next::Redraw;
            }
            Progress::Ready(frames) => self.progress = Progress::Ready(frames.wrapping_add(1)),
        }
        Next::Stay
    }

    pub fn draw(&mut self, state: &mut State, canvas: &mut Canvas, afresh: bool) {
        if afresh && !matches!(self.progress, Progress::Ready(_)) {
            canvas.fill(SCREEN, Ink::Black);
        }
        match self.progress {
            Progress::Working | Progress::Finished => self.view.draw(canvas, state, afresh),
            Progress::Ready(_) if afresh => {
                canvas.backdrop(&art::NIGHT);
                let maps = &state.maker.world.maps;
                let ring = Ring { centre: GLOBE_CENTRE, radii: vec2(99, 99), maps: maps.len() };
                ring.draw_route(canvas);
                maps.iter().enumerate().for_each(|(index, map)| ring.draw_map(canvas, index, map));
                ticket::draw(canvas, self.name(state), &state.maker.world, &state.profile);
            }
            Progress::Ready(frames) if frames % 2 == 0 => {
                // Longer rings have more to show, so they turn for longer at the same speed.
                let turned = (frames / 2).wrapping_mul(TURN / state.maker.world.maps.len() as u32);
                state.globe.draw(canvas, GLOBE_CENTRE, &state.maker.world.maps, turned as u16);
            }
            Progress::Ready(_) => {}
        }
    }

    fn budget(&self) -> Budget {
        Budget::new(if self.view.has_ring() { FRAME_BUDGET } else { FRAME_BUDGET - LAYOUT_PRICE })
    }

    fn name<'a>(&self, state: &'a State) -> &'a str {
        let world = &state.maker.world;
        let was_daily = state.profile.logbook.is_daily(&WorldKey::of(world));
        if self.purpose == Purpose::DailyVoyage || was_daily {
            "Daily voyage"
        } else {
            &world.scenario_name
        }
    }
}

/// Starts a voyage through the world just made, asking first if that would end another. A puzzle
/// ends no voyage.
pub fn set_off(state: &mut State, context: &mut Context, daily: bool) -> Next {
    if state.maker.world.rules() == Rules::Puzzle {
        context.platform.stop(Sound::TitleTune);
        return Next::Go(match state.open_puzzle() {
            true => Screen::Puzzle,
            false => Generating::start(state.maker.request(), Purpose::Voyage, state),
        });
    }
    if state.under_way {
        return Next::Ask(Dialog::GiveUp { daily });
    }
    context.platform.stop(Sound::TitleTune);
    state.set_off(daily);
    Next::Go(Screen::Flight)
}
