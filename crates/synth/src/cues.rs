//! Each [`Cue`], written as the [sounds](crate::sounds) are.

use westerlies::sound::Cue;

use crate::filter::Pass;
use crate::instruments::{air, music_box, squeezebox, whistle, wood};
use crate::score::{pitch, play};
use crate::signal::{Signal, decay, glide, rise, sine};

/// The samples of `cue`.
pub fn cue(cue: Cue) -> Signal {
    match cue {
        Cue::Storm => storm().one_shot(1.2, 0.3),
        Cue::Thermal => thermal().one_shot(0.8, 0.24),
        Cue::Undo => undo().one_shot(0.07, 0.1),
        Cue::Solved => play(music_box, 0.075, "-:2 D5 G5 B5 A5 G5+G6")
            .with(0.45, 0.24, &play(squeezebox, 0.3, "G4+B4+D5"))
            .in_open_air(0.4)
            .one_shot(1.0, 0.3),
        Cue::Par => par().one_shot(1.6, 0.4),
        _ => panic!("{cue:?} needs an arm in crates/synth/src/cues.rs"),
    }
}

/// A crack, and a roll that sinks under the rain.
///
/// The speaker has no bass, so the roll is told by its lurching. The crack waits for the first
/// peak of any sound that starts with it to pass.
fn storm() -> Signal {
    const STRIKE: f64 = 0.1;
    let tear = air(STRIKE, 0.8, |_| 2500.0)
        .shaped(|time| rise(time, 0.03) * (0.6 + 0.4 * sine(67.0 * time)));
    let crack = air(0.4, 0.5, glide(1900.0, 700.0, 0.14))
        .squashed(3.0)
        .filtered(Pass::Low, 0.7, |_| 3600.0)
        .shaped(|time| rise(time, 0.001) * decay(time, 0.07));
    let claps = [(0.05, 0.6), (0.2, 0.6), (0.36, 1.0), (0.53, 0.8), (0.7, 0.6)];
    let lurch = |time: f64| -> f64 {
        let clap = |&(start, gain)| gain * rise(time - start, 0.03) * decay(time - start, 0.13);
        claps.iter().map(clap).sum::<f64>() * (1.0 + 0.25 * sine(29.0 * time))
    };
    let roll = air(1.1, 1.5, glide(620.0, 370.0, 0.8)).squashed(2.5).shaped(lurch);
    let patter = |time: f64| 0.7 + 0.3 * sine(43.0 * time) * sine(97.0 * time);
    let rain = air(1.2, 1.6, |_| 3000.0).shaped(|time| 0.3 * rise(time, 0.6) * patter(time));
    rain.with(0.0, 0.3, &tear).with(STRIKE, 1.0, &crack).with(STRIKE, 0.72, &roll)
}

/// Warm air that swells on the home chord, and carries the music box up with it.
fn thermal() -> Signal {
    let shimmer = play(music_box, 0.045, "G5 B5 D6 E6 G6 B6 D7");
    air(0.8, 2.6, glide(pitch("G4"), pitch("D6"), 0.75))
        .with(0.0, 0.16, &play(squeezebox, 0.7, "G4+B4+D5"))
        .shaped(|time| rise(time, 0.4) * rise(0.85 - time, 0.4))
        .with(0.27, 0.26, &shimmer)
        .in_open_air(0.35)
}

/// The ratchet slipping back: a muffled knock and a falling breath, over before the next can start.
fn undo() -> Signal {
    let breath = air(0.07, 3.0, glide(1500.0, 700.0, 0.06));
    wood(pitch("D5"), 0.0).with(0.0, 0.3, &breath).shaped(|time| rise(time, 0.012))
}

/// The notes of [`Cue::Solved`], carried on up to a cadence with everyone playing.
fn par() -> Signal {
    const TICK: f64 = 0.075;
    let chords = "-:6 G4+C5+E5:2 A4+D5+F#5:2 G4+B4+D5+G5:8";
    play(music_box, TICK, "-:2 D5 G5 B5 A5 E6:2 F#6:2 G5+G6")
        .with(0.0, 0.26, &play(squeezebox, TICK, chords))
        .with(0.0, 0.22, &play(whistle, TICK, "-:6 G5:2 A5:2 B5:8"))
        .with(0.9, 0.4, &play(music_box, TICK * 0.75, "G6 B6 D7 G7"))
        .in_open_air(0.45)
}
