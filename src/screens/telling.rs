//! The pages of a story that have the screen to themselves: the prologue, the epilogue, and what a
//! puzzle's town says.

use gfx::Canvas;
use rules::{Cue, Hooks, Role, TownId};

use super::{Next, Picker, Purpose, ResultScreen, Screen};
use crate::Sound;
use crate::play::theatre;
use crate::state::{Origin, State};
use crate::ui::{Context, Rig};

/// The screen. Its pages wait in [`State::telling`].
pub struct Telling {
    pub origin: Origin,
    pub role: Role,
    /// Where it is set.
    town: TownId,
}

impl Telling {
    /// The prologue of the voyage or the puzzle in hand, unless that has begun, and then its play.
    pub fn prologue(origin: Origin, state: &mut State) -> Screen {
        let has_begun = match origin {
            Origin::Puzzle => state.puzzle.attempt.has_begun(),
            _ => state.voyage.steps > 0,
        };
        match has_begun {
            true => after(origin, Role::Prologue, state),
            false => Self::open(origin, Role::Prologue.into(), state),
        }
    }

    /// Takes up the round or the other voyage that is under way, from a menu.
    pub fn resume(is_round: bool, state: &mut State, context: &mut Context) -> Screen {
        state.take_up(is_round);
        context.platform.stop(Sound::TitleTune);
        state.resume_voyage();
        Self::prologue(Origin::Voyage, state)
    }

    /// The passages for `cue` if there are any, and then whatever follows those.
    pub fn open(origin: Origin, cue: Cue, state: &mut State) -> Screen {
        let (town, (talk, world)) =
            (TownId { map: cue.map, town: cue.number }, state.telling_of(origin));
        talk.clear();
        talk.add(cue, town, world);
        match talk.leaf() {
            Some(_) => Screen::Telling(Self { origin, role: cue.role, town }),
            None => after(origin, cue.role, state),
        }
    }

    pub fn update(&self, state: &mut State, context: &mut Context) -> Next {
        let (talk, world) = state.telling_of(self.origin);
        let has_turned = talk.update(world, context);
        match talk.leaf() {
            Some(_) => Next::redraw_if(has_turned),
            None => Next::Go(after(self.origin, self.role, state)),
        }
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let world = state.world_of(self.origin);
        let has_fittings = world.rules.is_round && self.origin == Origin::Voyage;
        let hooks = if has_fittings { state.voyage.balloon.hooks } else { Hooks::EMPTY };
        let rig = Rig::of(&state.profile, hooks);
        theatre::draw(canvas, self.town, self.role == Role::Epilogue, rig, world);
        state.telling.draw(canvas, world, None);
    }
}

fn after(origin: Origin, role: Role, state: &mut State) -> Screen {
    match (origin, role) {
        (Origin::Puzzle, _) => Screen::Puzzle,
        (Origin::Friend, _) => Picker::showing(state.maker.source(), Purpose::Voyage, state),
        (_, Role::Epilogue) => Screen::Result(ResultScreen::new(state)),
        _ => Screen::Flight,
    }
}
