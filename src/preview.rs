//! The screens on which a story is told, for a tool that shows them without a flight.

use alloc::vec::Vec;

use gfx::{Canvas, Frame, MAP_AREA};
use rules::{Cue, FullWorld, Role, TownId};

use crate::play::{ARRIVAL_RESTS, Arrival, Talk, Visit, theatre};
use crate::ui::Rig;
use crate::ui::speech::SpeechCard;

/// The scene of a first landing at `town` with all its mail aboard, once for each page of what is
/// said there. Only [`MAP_AREA`] is drawn, but for a puzzle's town that speaks.
pub fn town_scene(world: &FullWorld, town: TownId) -> Vec<Frame> {
    let Some(own) = world.town(town) else { return Vec::new() };
    if world.rules.is_puzzle() && world.story.words(Role::Says.at(town)).is_some() {
        return in_theatre(world, Role::Says.at(town), town);
    }
    let mut talk = Talk::new(SpeechCard::IN_FLIGHT);
    for (sender, _) in world.towns().filter(|(_, sender)| sender.letter_to == town) {
        talk.add(Role::Thanks.at(sender), town, world);
    }
    talk.add(Role::Says.at(town), town, world);
    let visit = Visit { delivery: None, new_letter: Some(own.letter_to) };
    let arrival = Arrival { town, visit, offer: own.parcel.map(|it| it.kind), rig: Rig::PLAIN };
    pages(talk, world, |canvas, talk| {
        canvas.within(MAP_AREA, |canvas| arrival.draw(canvas, talk, ARRIVAL_RESTS, world));
    })
}

/// Each page of the prologues or the epilogues, whichever the `role` is.
pub fn story_pages(world: &FullWorld, role: Role) -> Vec<Frame> {
    if world.story.find(role).is_none() {
        return Vec::new();
    }
    in_theatre(world, role.into(), TownId::HOME)
}

fn in_theatre(world: &FullWorld, cue: Cue, town: TownId) -> Vec<Frame> {
    let mut talk = Talk::new(SpeechCard::IN_THEATRE);
    talk.add(cue, town, world);
    pages(talk, world, |canvas, talk| {
        theatre::draw(canvas, town, cue.role == Role::Epilogue, Rig::PLAIN, world);
        talk.draw(canvas, world, None);
    })
}

/// What `draw` makes of each page of `talk`, or of the talk's silence.
fn pages(mut talk: Talk, world: &FullWorld, draw: impl Fn(&mut Canvas, &Talk)) -> Vec<Frame> {
    let mut frames = Vec::new();
    while frames.is_empty() || talk.leaf().is_some() {
        draw(&mut Canvas::new(frames.push_mut(Frame::BLACK)), &talk);
        talk.turn(world);
    }
    frames
}
