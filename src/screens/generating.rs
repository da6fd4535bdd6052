//! The ring fills in as the world is made; then its globe turns until the player sets off.

use euclid::vec2;
use worldgen::{Budget, Status};

use super::progress::ProgressView;
use super::ring::Ring;
use super::{Atlas, Dialog, Next, Screen};
use crate::Sound;
use crate::draw::{Canvas, Font, Ink, Point, SCREEN, point, rect};
use crate::state::State;
use crate::ui::{self, Context, Pen, counted, text};
use crate::voyage::Outcome;
use crate::world_code::{WorldCode, WorldKey};
use crate::worlds::maker::{FRAME_BUDGET, Request};

const GLOBE_CENTRE: Point = point(123, 120);
/// The column of text beside the ring.
const TEXT_LEFT: i32 = 253;
const TEXT_WIDTH: i32 = 142;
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

    pub fn is_ready(&self) -> bool {
        self.progress != Progress::Working
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return Next::title();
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
            _ if context.confirmed() => {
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
        if afresh {
            canvas.fill(SCREEN, Ink::White);
        }
        match self.progress {
            Progress::Working | Progress::Finished => self.view.draw(canvas, state, afresh),
            Progress::Ready(_) if afresh => {
                let maps = &state.maker.world.maps;
                let ring = Ring { centre: GLOBE_CENTRE, radii: vec2(100, 100), maps: maps.len() };
                ring.draw_route(canvas);
                maps.iter().enumerate().for_each(|(index, map)| ring.draw_map(canvas, index, map));
                self.describe(canvas, state);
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

    fn describe(&self, canvas: &mut Canvas, state: &State) {
        let world = &state.maker.world;
        let (key, relaxed) = (WorldKey::of(world), state.profile.options.relaxed);
        let name = if self.purpose == Purpose::DailyVoyage || state.profile.logbook.is_daily(&key) {
            "Daily voyage"
        } else {
            &world.scenario_name
        };
        let pen = Pen::BODY.within(TEXT_WIDTH);
        if Font::Large.width(name) <= TEXT_WIDTH {
            Pen::LARGE.left(canvas, name, TEXT_LEFT, 38);
        } else {
            pen.paragraph(canvas, name, TEXT_LEFT, 20, 2);
        }
        canvas.fill(rect(TEXT_LEFT, 47, TEXT_WIDTH - 4, 2), Ink::Black);
        pen.left(canvas, &text!("{}", counted(world.maps.len() as u32, "map")), TEXT_LEFT, 68);
        pen.left(canvas, &text!("{}", counted(world.town_count() as u32, "letter")), TEXT_LEFT, 87);
        let limit = if relaxed {
            text!("No deadline")
        } else {
            text!("{}", counted(world.deadline_days.into(), "day"))
        };
        pen.left(canvas, &limit, TEXT_LEFT, 106);
        pen.left(canvas, &text!("Par scores {}", Outcome::par(world).score), TEXT_LEFT, 125);
        if let Some(best) = state.profile.logbook.best(&key, relaxed) {
            pen.left(canvas, &text!("Your best {}", best.score), TEXT_LEFT, 144);
        }
        Pen::SMALL.left(canvas, "World code", TEXT_LEFT, 168);
        Pen::SMALL.left(canvas, &text!("{}", WorldCode::of(key)), TEXT_LEFT, 184);
        let button = rect(TEXT_LEFT, 200, TEXT_WIDTH - 4, 28);
        let ink = ui::button(canvas, button, true);
        Pen::BODY.inked(ink).centred(canvas, "Ⓐ Set off", button.center().x, 220);
    }
}

/// Starts a voyage through the world just made, asking first if that would end another.
pub fn set_off(state: &mut State, context: &mut Context, daily: bool) -> Next {
    if state.under_way {
        return Next::Ask(Dialog::GiveUp { daily });
    }
    context.platform.stop(Sound::TitleTune);
    state.set_off(daily);
    Next::Go(Screen::Flight)
}
