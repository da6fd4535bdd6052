//! Each [`Sound`], all in the theme's key.
//!
//! Good news rises on the music box, trouble falls on the squeezebox, and the balloon itself is
//! air and wicker. Each ends in its length in seconds and its peak, which is its place in the mix.

use westerlies::Sound;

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
pub fn rustle(seconds: f64, pitch: f64) -> Signal {
    air(seconds, 1.1, glide(pitch * 0.8, pitch * 1.2, seconds)).shaped(|time| {
        let crackle = 0.6 + 0.4 * sine(71.0 * time) * sine(113.0 * time);
        crackle * rise(time, 0.012) * rise(seconds - time, seconds * 0.8)
    })
}
