//! What the events of a step sound like, and at which moment of its animation.

use rules::{Event, Front, FullWorld, Step, Verdict, Weather};

use crate::Sound;
use crate::ui::Context;

/// A moment in the showing of a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// The balloon starts to move.
    Start,
    /// It reaches its tile, or the ground.
    End,
    /// Its mail is handed over, in the scene of its arrival.
    Handover,
    /// The postcard of its landing goes up.
    Postcard,
    /// The map that it has left is stamped on the next one's panorama.
    Verdict,
}

/// The lead within which the front is heard.
const EARSHOT: u32 = 20;

/// Plays those of a step's `events` that are heard at this `moment`.
pub fn play(events: &[Event], moment: Moment, context: &mut Context) {
    for (_, sound) in events.iter().filter_map(sound_of).filter(|&(when, _)| when == moment) {
        context.play(sound);
    }
}

/// Plays the front, if `step` brings it a column on and it is near.
pub fn play_front(step: &Step, world: &FullWorld, context: &mut Context) {
    let comes_on =
        |front: Front| front.columns(step.to.steps_here) > front.columns(step.from.steps_here);
    let is_near = step.to.lead(world).is_some_and(|lead| (1..=EARSHOT).contains(&lead));
    if is_near && world.front(step.to.place.leg).is_some_and(comes_on) {
        context.play(Sound::Front);
    }
}

/// The sound of coming under `weather`.
pub const fn of_weather(weather: Weather) -> Option<Sound> {
    match weather {
        Weather::Clear => None,
        Weather::Storm => Some(Sound::Storm),
        Weather::Thermal => Some(Sound::Thermal),
    }
}

fn sound_of(event: &Event) -> Option<(Moment, Sound)> {
    Some(match *event {
        Event::Crossed => (Moment::Start, Sound::Crossing),
        Event::MetWeather(weather) => (Moment::Start, of_weather(weather)?),
        Event::Landed { .. } => (Moment::End, Sound::Landing),
        Event::Delivered(mail) if mail.parcel.is_some() => {
            (Moment::Handover, Sound::ParcelDelivered)
        }
        Event::Delivered(_) => (Moment::Handover, Sound::Delivery),
        Event::Collected(_) => (Moment::Postcard, Sound::NewLetter),
        Event::Towed => (Moment::End, Sound::Tow),
        Event::Tricked(_) => (Moment::Start, Sound::Choose),
        Event::Served(_) => (Moment::End, Sound::Delivery),
        Event::Judged(1.., Verdict::Met) => (Moment::Verdict, Sound::Stamp),
        Event::Judged(1.., _) => (Moment::Verdict, Sound::Spoiled),
        // Each of these is heard with the lever, the press, the notice or the scene that shows it.
        Event::TookOff
        | Event::Rode(_)
        | Event::ParcelArrived(_)
        | Event::ParcelSpoiled(..)
        | Event::PacketDown(_)
        | Event::CameHome
        | Event::ContractMet
        | Event::Caught(_)
        | Event::Judged(..)
        | Event::Lost
        | Event::Overdue => return None,
    })
}
