//! The voices that every sound is made of. Pitches are in hertz and times in seconds.

use std::f64::consts::TAU;

use crate::filter::Pass;
use crate::rate::RATE;
use crate::signal::{LOWEST_PITCH, Signal, decay, rise, sine};

/// Plays one note of the given pitch, held for the given time.
pub type Instrument = fn(f64, f64) -> Signal;

/// A plucked steel tooth. It rings on however short the note, and low teeth ring longest.
pub fn music_box(pitch: f64, _held: f64) -> Signal {
    let ring = 0.42 * (800.0 / pitch).sqrt();
    // The second partial is a twin tooth that beats gently against the first. The last is the
    // overtone of a bar clamped at one end, which gives the pluck its glint.
    let partials = [
        (1.0, 0.72, ring),
        (1.0025, 0.2, ring * 1.3),
        (2.0, 0.16, ring * 0.45),
        (3.0, 0.06, ring * 0.2),
        (6.27, 0.13, ring * 0.07),
    ];
    struck(pitch, &partials)
}

/// A hollow knock, as on the wicker of the basket.
pub fn wood(pitch: f64, _held: f64) -> Signal {
    let partials = [(1.0, 0.7, 0.026), (2.32, 0.3, 0.013), (4.1, 0.15, 0.006)];
    struck(pitch, &partials)
}

/// Two reeds tuned a hair apart, behind a soft bellows.
pub fn squeezebox(pitch: f64, held: f64) -> Signal {
    const RELEASE: f64 = 0.08;
    let harmonics: Vec<(f64, f64)> = (1..=14)
        .map(|number| {
            let harmonic = pitch * f64::from(number);
            let hollow = if number % 2 == 0 { 0.6 } else { 1.0 };
            let muffle = decay(harmonic, 3400.0);
            (harmonic, 0.6 * hollow * muffle / f64::from(number))
        })
        // The ear supplies a fundamental that is too deep for the speaker from those above it.
        .filter(|&(harmonic, _)| is_playable(harmonic))
        .collect();
    let reed = |time: f64| -> f64 {
        let waves = harmonics.iter();
        waves.map(|&(pitch, gain)| gain * sine(pitch * time)).sum()
    };
    Signal::from_fn(held + RELEASE, |time| {
        let bellows = rise(time, 0.035) * rise(held + RELEASE - time, RELEASE * 1.5);
        bellows * (reed(time * 0.999) + 0.45 * reed(time * 1.004))
    })
}

/// A breathy tin whistle, which scoops up to its note and wavers once it is there.
pub fn whistle(pitch: f64, held: f64) -> Signal {
    let mut turns = 0.0;
    let tone = Signal::from_fn(held + 0.05, |time| {
        let scoop = 0.02 * decay(time, 0.025);
        let waver = 0.005 * rise(time, 0.4) * sine(5.3 * time);
        turns += pitch * (1.0 - scoop + waver) / RATE;
        0.8 * sine(turns) + 0.08 * sine(2.0 * turns) + 0.04 * sine(3.0 * turns)
    });
    tone.with(0.0, 0.1, &air(held + 0.05, 6.0, |_| pitch * 2.0))
        .shaped(|time| rise(time, 0.03) * rise(held + 0.05 - time, 0.08))
}

/// A gut string under a thumb: rounder than the music box, and without its glint.
pub fn harp(pitch: f64, _held: f64) -> Signal {
    let ring = 0.62 * (400.0 / pitch).sqrt();
    let partials = [
        (1.0, 0.7, ring),
        (2.0, 0.34, ring * 0.7),
        (3.0, 0.15, ring * 0.4),
        (4.0, 0.06, ring * 0.25),
    ];
    struck(pitch, &partials).shaped(|time| rise(time, 0.009))
}

/// A wooden flute, which leans into each note and lets it fall away.
pub fn flute(pitch: f64, held: f64) -> Signal {
    const RELEASE: f64 = 0.16;
    Signal::from_fn(held + RELEASE, |time| {
        let waver = 0.004 * rise(time - 0.25, 0.6) * sine(4.7 * time) / (TAU * 4.7);
        let turns = pitch * (time + waver);
        let breath = rise(time, 0.09) * (0.45 + 0.55 * decay(time, 0.9));
        let tone = 0.8 * sine(turns) + 0.16 * sine(2.0 * turns) + 0.06 * sine(3.0 * turns);
        tone * breath * rise(held + RELEASE - time, RELEASE * 2.0)
    })
}

/// The squeezebox's mild cousin, which is slow to speak and slow to stop.
pub fn harmonium(pitch: f64, held: f64) -> Signal {
    const RELEASE: f64 = 0.25;
    Signal::from_fn(held + RELEASE, |time| {
        let reeds = [(1.0, 0.55), (1.003, 0.14), (2.0, 0.26), (3.0, 0.17), (4.0, 0.05)];
        let tone: f64 = reeds.iter().map(|(ratio, gain)| gain * sine(ratio * pitch * time)).sum();
        let bellows = rise(time, 0.22) * (0.55 + 0.45 * decay(time, 1.5));
        tone * bellows * rise(held + RELEASE - time, RELEASE * 2.0)
    })
}

/// A wet finger on the rim of a glass: nearly pure, with a slow shiver, and it rings on.
pub fn glass(pitch: f64, held: f64) -> Signal {
    const RING: f64 = 0.5;
    Signal::from_fn(held + RING, |time| {
        let tone = 0.7 * sine(pitch * time) + 0.16 * sine((pitch + 3.1) * time);
        let touch = rise(time, 0.16) * decay(time, 1.6) * rise(held + RING - time, RING * 1.6);
        touch * (tone + 0.05 * sine(3.0 * pitch * time))
    })
}

/// Rushing air round a pitch that may move. The greater its `focus`, the nearer it is to a note.
pub fn air(seconds: f64, focus: f64, pitch: impl Fn(f64) -> f64) -> Signal {
    blown(Signal::noise(seconds, pitch(0.0) as u64), focus, pitch)
}

/// Moving air made from `noise`, kept near a pitch that may change with time.
pub fn blown(noise: Signal, focus: f64, pitch: impl Fn(f64) -> f64) -> Signal {
    noise.filtered(Pass::Band, focus, &pitch).filtered(Pass::Band, focus, &pitch).with_peak(1.0)
}

/// Partials that start together and die away, each as a ratio to `pitch`, a gain and a decay.
fn struck(pitch: f64, partials: &[(f64, f64, f64)]) -> Signal {
    let longest = partials.iter().fold(0.0, |most, next| next.2.max(most));
    Signal::from_fn(longest * 7.0, |time| {
        let ringing = partials
            .iter()
            .filter(|(ratio, ..)| is_playable(pitch * ratio))
            .map(|&(ratio, gain, ring)| gain * decay(time, ring) * sine(pitch * ratio * time));
        rise(time, 0.002) * ringing.sum::<f64>()
    })
}

/// Whether a partial is above the speaker's floor, and low enough not to fold back as a false note.
fn is_playable(pitch: f64) -> bool {
    (LOWEST_PITCH..RATE * 0.45).contains(&pitch)
}
