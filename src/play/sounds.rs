//! What the events of a step sound like, and at which moment of its animation.

use rules::{Event, Weather};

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
}

/// Plays those of a step's `events` that are heard at this `moment`.
pub fn play(events: &[Event], moment: Moment, context: &mut Context) {
    for (_, sound) in events.iter().filter_map(sound_of).filter(|&(when, _)| when == moment) {
        context.play(sound);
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
        // Each of these is heard with the lever, the press, the notice or the scene that shows it.
        Event::TookOff
        | Event::Rode(_)
        | Event::ParcelArrived(_)
        | Event::ParcelSpoiled(..)
        | Event::PacketDown(_)
        | Event::CameHome
        | Event::Overdue => return None,
    })
}
