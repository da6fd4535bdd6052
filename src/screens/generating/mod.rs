//! Making a world, and offering it to the player once it is made.

mod licence;
mod progress;
mod ready;
mod rivals;
mod ticket;

use gfx::Canvas;
use rules::{Licence, Rival, Role};
use worldgen::{Budget, Status};

use super::{Atlas, Dialog, Next, Picker, Retracing, School, Screen, Telling};
use crate::Sound;
use crate::library::maker::{FRAME_BUDGET, Request};
use crate::profile::ROUND;
use crate::state::{Origin, State};
use crate::ui::Context;
pub use ready::WorldReady;

/// What a world is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Voyage,
    DailyVoyage,
    /// A round after one that was lost, which sets off with no ticket.
    AnotherRound,
    /// A voyage from the logbook, against its ghost if it has one.
    Rematch,
    /// The flight in `other_flight`, which is offered to be raced or watched.
    Race,
    /// That flight, which is watched at once.
    Watch,
    Atlas,
    /// The epilogue of a finished episode, to be read again.
    Ending,
}

/// The generating screen.
pub struct Generating {
    purpose: Purpose,
    frames: u32,
    /// Whether the ring is whole. It is shown so for one frame.
    is_done: bool,
}

impl Generating {
    pub fn start(request: Request, purpose: Purpose, state: &mut State) -> Screen {
        state.maker.start(request);
        state.rival = (purpose == Purpose::Rematch).then_some(Rival::Best);
        Screen::Generating(Self { purpose, frames: 0, is_done: false })
    }

    /// Starts on a new world of the built-in round.
    pub fn start_round(purpose: Purpose, state: &mut State, context: &mut Context) -> Screen {
        let seed = state.next_seed(context.platform.clock());
        Self::start(Request::Seed { scenario: ROUND, seed }, purpose, state)
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            return back_out(self.purpose, state);
        }
        if self.is_done {
            return self.hand_over(state, context);
        }
        let budget = &mut Budget::new(FRAME_BUDGET);
        match state.maker.advance(&state.scenarios, context.platform.storage(), budget) {
            Ok(status) => self.is_done = status == Status::Done,
            Err(failure) => return Dialog::NoWorld(failure, self.purpose).refuse(context),
        }
        self.frames = self.frames.wrapping_add(1);
        Next::Redraw
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        progress::draw(canvas, state, self.frames);
    }

    /// Goes on to the screen that the world was made for.
    fn hand_over(&self, state: &mut State, context: &mut Context) -> Next {
        state.maker.world.licence = match self.purpose {
            _ if !state.maker.world.rules.is_round => Licence::FIRST,
            // The last may have been a race at a friend's licence.
            Purpose::AnotherRound => {
                state.world.licence.min(state.licence().max(state.profile.career.held))
            }
            Purpose::Race | Purpose::Watch => state.other_flight.licence,
            _ => state.licence(),
        };
        match self.purpose {
            Purpose::Atlas => Next::Go(Screen::Atlas(Atlas::open(state))),
            Purpose::Ending => {
                Next::Go(Telling::open(Origin::Friend, Role::Epilogue.into(), state))
            }
            Purpose::Race => Retracing::for_challenge(state),
            Purpose::Watch => Retracing::for_review(Origin::Friend, Rival::Par, state),
            Purpose::AnotherRound => set_off(state, context, false),
            // A puzzle has a card of its own.
            _ if state.maker.world.rules.is_puzzle() => set_off(state, context, false),
            purpose => {
                let is_daily = purpose == Purpose::DailyVoyage;
                Next::Go(Screen::WorldReady(WorldReady::open(is_daily, state, context)))
            }
        }
    }
}

/// Leaves a world unflown: for its school or its pack, or else for the title.
fn back_out(purpose: Purpose, state: &mut State) -> Next {
    match state.maker.request() {
        Request::Lesson(cursor) => Next::Go(Screen::School(School { cursor })),
        Request::Seed { scenario, .. } if state.scenarios.pack_of(scenario).is_some() => {
            Next::Go(Picker::showing(scenario, purpose, state))
        }
        _ => Next::title(),
    }
}

/// Starts a voyage through the world just made, asking first if that would end another of its kind. A puzzle
/// ends no voyage.
pub fn set_off(state: &mut State, context: &mut Context, daily: bool) -> Next {
    if state.maker.world.rules.is_puzzle() {
        context.platform.stop(Sound::TitleTune);
        if !state.open_puzzle() {
            let purpose = if state.rival.is_some() { Purpose::Race } else { Purpose::Voyage };
            return Next::Go(Generating::start(state.maker.request(), purpose, state));
        }
        state.note_daily_puzzle(context.platform.clock());
        return Next::Go(Telling::prologue(Origin::Puzzle, state));
    }
    let daily = daily || state.is_daily_world(context.platform.clock());
    state.take_up(state.maker.world.rules.is_round);
    if state.under_way {
        return Next::Ask(Dialog::GiveUp { daily, is_chosen: false });
    }
    context.platform.stop(Sound::TitleTune);
    state.set_off(daily);
    Next::Go(Telling::prologue(Origin::Voyage, state))
}
