//! Each [`Sound`], all in the theme's key.
//!
//! Good news rises on the music box, trouble falls on the squeezebox, and the balloon itself is
//! air and wicker. Each ends in its length in seconds and its peak, which is its place in the mix.

use westerlies::Sound;

use crate::filter::Pass;
use crate::instruments::{air, music_box, squeezebox, whistle, wood};
use crate::score::{pitch, play};
use crate::signal::{Signal, decay, glide, rise, sine};
use crate::tunes;

/// The samples of `sound`.
pub fn sound(sound: Sound) -> Signal {
    match sound {
        Sound::Burner => flame(0.6).one_shot(0.6, 0.26),
        Sound::Vent => air(0.48, 1.7, glide(2600.0, 900.0, 0.48))
            .shaped(|time| rise(time, 0.06) * decay(time, 0.3))
            .one_shot(0.48, 0.17),
        Sound::Click => click().one_shot(0.03, 0.16),
        Sound::TakeOff => play(whistle, 0.1, "- D5 G5 B5:3")
            .with(0.0, 1.1, &flame(0.55))
            .in_open_air(0.3)
            .one_shot(0.8, 0.28),
        Sound::Landing => play(wood, 0.055, "G4:2 D4 G4")
            .shaped(|time| decay(time, 0.22))
            .with(0.0, 0.3, &rustle(0.16, 1500.0))
            .with(0.17, 0.22, &play(music_box, 0.1, "G4+D5"))
            .one_shot(0.48, 0.3),
        Sound::Delivery => play(music_box, 0.07, "-:2 G5 B5 D6 G6+B6")
            .with(0.35, 0.2, &play(squeezebox, 0.28, "G4+B4+D5"))
            .in_open_air(0.4)
            .one_shot(0.95, 0.3),
        Sound::NewLetter => play(music_box, 0.09, "- B5 E6")
            .with(0.0, 0.6, &rustle(0.11, 3400.0))
            .one_shot(0.5, 0.22),
        Sound::LowFuel => play(whistle, 0.075, "E6 - E6 - B5:2").one_shot(0.58, 0.19),
        Sound::Tow => tow().one_shot(1.05, 0.3),
        Sound::Crossing => air(0.75, 2.0, glide(700.0, 2600.0, 0.6))
            .shaped(|time| rise(time, 0.3) * rise(0.75 - time, 0.45))
            .with(0.22, 0.45, &play(music_box, 0.1, "A5 D6 A6"))
            .in_open_air(0.4)
            .one_shot(0.8, 0.22),
        Sound::Warning => play(squeezebox, 0.075, "C5+Eb5:2 - A4+Eb5:3").one_shot(0.56, 0.24),
        Sound::Hint => play(music_box, 0.11, "D6 B6").one_shot(0.46, 0.16),
        Sound::Chart => {
            rustle(0.09, 2200.0).with(0.07, 0.8, &rustle(0.13, 3300.0)).one_shot(0.2, 0.16)
        }
        Sound::MenuMove => play(wood, 0.1, "D6").one_shot(0.08, 0.16),
        Sound::MenuConfirm => play(music_box, 0.06, "D6 G6").one_shot(0.28, 0.22),
        Sound::MenuBack => play(music_box, 0.06, "B5 D5").one_shot(0.24, 0.2),
        Sound::Refuse => play(squeezebox, 0.045, "Eb4+A4 - - D4+G#4:2").one_shot(0.28, 0.2),
        Sound::WorldReady => play(music_box, 0.06, "G5 B5 D6 A6 B6")
            .with(0.05, 0.2, &play(squeezebox, 0.5, "G4+D5"))
            .in_open_air(0.4)
            .one_shot(0.9, 0.32),
        Sound::TitleTune => tunes::title(),
        Sound::HomecomingTune => tunes::homecoming(),
        Sound::Storm => storm().one_shot(1.2, 0.3),
        Sound::Thermal => thermal().one_shot(0.8, 0.24),
        Sound::Undo => undo().one_shot(0.07, 0.1),
        Sound::Solved => play(music_box, 0.075, "-:2 D5 G5 B5 A5 G5+G6")
            .with(0.45, 0.24, &play(squeezebox, 0.3, "G4+B4+D5"))
            .in_open_air(0.4)
            .one_shot(1.0, 0.3),
        Sound::Par => par().one_shot(1.6, 0.4),
        Sound::Choose => {
            rustle(0.06, 2600.0).with(0.03, 1.3, &wood(pitch("B5"), 0.0)).one_shot(0.1, 0.16)
        }
        Sound::ParcelDelivered => parcel_delivered().one_shot(1.3, 0.3),
        Sound::Spoiled => spoiled().one_shot(1.0, 0.2),
        Sound::Drop => parachute().one_shot(0.7, 0.18),
        Sound::Hit => touchdown("-:2 D6 G6 B6 G6+D7")
            .with(0.3, 0.25, &play(whistle, 0.08, "D6 G6:3"))
            .in_open_air(0.4)
            .one_shot(0.9, 0.24),
        Sound::Near => touchdown("-:2 D6 - E6").in_open_air(0.3).one_shot(0.6, 0.17),
        Sound::Miss => play(wood, 0.11, "B4 G4")
            .shaped(|time| decay(time, 0.2))
            .with(0.0, 0.35, &rustle(0.34, 900.0))
            .one_shot(0.38, 0.14),
        Sound::Stamp => stamp().one_shot(0.9, 0.26),
        Sound::BeatPar => beat_par().one_shot(2.6, 0.4),
        Sound::Front => rumble(0.8).one_shot(0.8, 0.2),
        Sound::Caught => caught().one_shot(1.2, 0.3),
        Sound::LostTune => tunes::lost(),
    }
}

/// The burner: a puff as it catches, then a fluttering roar under the hiss of gas.
fn flame(seconds: f64) -> Signal {
    let flutter = |time: f64| 1.0 + 0.16 * sine(23.0 * time) + 0.12 * sine(37.0 * time);
    let puff = air(0.12, 1.2, glide(900.0, 420.0, 0.1)).shaped(|time| decay(time, 0.035));
    air(seconds, 0.8, glide(480.0, 950.0, 0.2))
        .shaped(flutter)
        .with(0.0, 0.35, &air(seconds, 0.9, glide(2400.0, 3600.0, 0.25)))
        .shaped(|time| rise(time, 0.07) * rise(seconds - time, seconds * 0.55))
        .with(0.0, 0.8, &puff)
}

/// A pawl dropping into its notch.
fn click() -> Signal {
    air(0.03, 1.0, |_| 4200.0)
        .shaped(|time| decay(time, 0.002))
        .with(0.0, 0.6, &wood(pitch("G6"), 0.0))
        .shaped(|time| decay(time, 0.007))
}

/// The squeezebox sags while a winch takes up the rope.
fn tow() -> Signal {
    play(squeezebox, 0.09, "G4+E5:2 G4+Eb5:2 F#4+D5:5")
        .with(0.36, 0.4, &play(wood, 0.075, "D6 B5 D6 B5 D6 B5 D6"))
        .in_open_air(0.25)
}

/// Paper or wicker: a short, uneven crackle.
fn rustle(seconds: f64, pitch: f64) -> Signal {
    air(seconds, 1.1, glide(pitch * 0.8, pitch * 1.2, seconds)).shaped(|time| {
        let crackle = 0.6 + 0.4 * sine(71.0 * time) * sine(113.0 * time);
        crackle * rise(time, 0.012) * rise(seconds - time, seconds * 0.8)
    })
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

/// Far thunder with no crack, which swells and lurches away.
fn rumble(seconds: f64) -> Signal {
    let lurch = |time: f64| 1.0 + 0.4 * sine(7.0 * time) + 0.25 * sine(26.0 * time);
    air(seconds, 2.0, glide(520.0, 380.0, seconds))
        .squashed(2.5)
        .filtered(Pass::Low, 0.7, |_| 1800.0)
        .shaped(|time| rise(time, 0.12) * rise(seconds - time, seconds * 0.6) * lurch(time))
}

/// A gust howls up out of that thunder, and takes the squeezebox with it.
fn caught() -> Signal {
    let howl = air(1.2, 9.0, glide(500.0, 1500.0, 0.9))
        .shaped(|time| rise(time, 0.3) * rise(1.2 - time, 0.4));
    rumble(1.1)
        .with(0.0, 0.8, &howl)
        .with(0.1, 0.3, &play(squeezebox, 0.09, "C5+F#5:2 B4+F5:2 Bb4+E5:5"))
        .filtered(Pass::Low, 0.7, |_| 3000.0)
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

/// The notes of [`Sound::Solved`], carried on up to a cadence with everyone playing.
fn par() -> Signal {
    const TICK: f64 = 0.075;
    let chords = "-:6 G4+C5+E5:2 A4+D5+F#5:2 G4+B4+D5+G5:8";
    play(music_box, TICK, "-:2 D5 G5 B5 A5 E6:2 F#6:2 G5+G6")
        .with(0.0, 0.26, &play(squeezebox, TICK, chords))
        .with(0.0, 0.22, &play(whistle, TICK, "-:6 G5:2 A5:2 B5:8"))
        .with(0.9, 0.4, &play(music_box, TICK * 0.75, "G6 B6 D7 G7"))
        .in_open_air(0.45)
}

/// Brown paper torn open, and a letter's chime with a turn added to it.
fn parcel_delivered() -> Signal {
    const TICK: f64 = 0.07;
    play(music_box, TICK, "-:3 G5 B5 D6 E6:2 F#6:2 G6+B6")
        .with(0.04, 0.7, &rustle(0.18, 2400.0))
        .with(0.0, 0.22, &play(squeezebox, TICK, "-:6 G4+C5:2 A4+D5:2 G4+B4+D5:6"))
        .in_open_air(0.4)
}

/// Something small cracks, and the squeezebox sinks by semitones.
fn spoiled() -> Signal {
    play(squeezebox, 0.075, "-:2 Bb4+D5:2 A4+C#5:2 Ab4+C5:5")
        .shaped(|time| 1.0 + 0.25 * rise(time - 0.45, 0.1) * sine(9.0 * time))
        .with(0.0, 0.7, &play(wood, 0.035, "- Eb6 A5"))
        .in_open_air(0.25)
}

/// A latch, a whistle that falls away, and the clap of silk as it fills.
fn parachute() -> Signal {
    const OPENS: f64 = 0.3;
    let fall = air(OPENS, 22.0, glide(pitch("B6"), pitch("B5"), OPENS * 1.3))
        .shaped(|time| rise(time, 0.05) * rise(OPENS - time, 0.06));
    let silk = air(0.4, 1.1, glide(520.0, 1100.0, 0.3))
        .shaped(|time| rise(time, 0.008) * decay(time, 0.09) * (1.0 + 0.4 * sine(21.0 * time)));
    fall.with(0.0, 0.6, &wood(pitch("E6"), 0.0)).with(OPENS, 1.5, &silk).with(
        OPENS + 0.06,
        0.25,
        &music_box(pitch("D6"), 0.0),
    )
}

/// A packet's bump, and then `news` of it on the music box.
fn touchdown(news: &str) -> Signal {
    play(music_box, 0.06, news).with(0.0, 1.1, &wood(pitch("G4"), 0.0))
}

/// The clerk's stamp on the pad and then on the page, and the counter's bell.
fn stamp() -> Signal {
    let thump = wood(pitch("D4"), 0.0).with(0.0, 0.5, &wood(pitch("G4"), 0.0));
    let thump = thump.with(0.0, 0.5, &rustle(0.04, 1400.0));
    let bell = play(music_box, 0.1, "G6+D7");
    Signal::default().with(0.0, 0.55, &thump).with(0.15, 1.0, &thump).with(0.3, 0.5, &bell)
}

/// [`Sound::Par`] outdone: the cadence climbs through two borrowed chords before it comes home.
fn beat_par() -> Signal {
    const TICK: f64 = 0.085;
    let chords = "-:6 Eb4+G4+Bb4:3 F4+A4+C5:3 G4+B4+D5+G5:13";
    play(music_box, TICK, "-:2 D5 G5 B5 A5 G5 Bb5 Eb6 A5 C6 F6 G5+G6")
        .with(0.0, 0.28, &play(squeezebox, TICK, chords))
        .with(0.0, 0.24, &play(whistle, TICK, "-:6 Bb5:3 C6:3 D6:12"))
        .with(1.15, 0.42, &play(music_box, TICK, "B5 D6 G6 B6 D7 B6 D7 G7"))
        .in_open_air(0.45)
}
