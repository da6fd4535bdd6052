//! The theme, a waltz in G major, in its three lengths, and in the minor.
//!
//! It lifts off through the home chord, hangs, and is carried up to E. The second time it reaches
//! the G above, and sinks home through a borrowed C minor.

use crate::filter::Pass;
use crate::instruments::{air, music_box, squeezebox, whistle};
use crate::score::play;
use crate::signal::{Signal, glide, rise};

/// The whole waltz: the music box leads, and the whistle joins it for the second half.
pub fn title() -> Signal {
    const TICK: f64 = 0.205;
    let melody = "D5 G5 B5:3 A5 | E6:3 D6 B5:2  | C6 E5 A5:3 G5   | B5:3 A5 F#5:2 |
                  D5 G5 B5:3 A5 | G6:3 E6 Eb6:2 | D6 B5 G5:2 A5:2 | G5 - D6 G6 B6";
    let answer = "-:24 | G5:4 F5:2 | E5:4 G5:2 | B5:2 D5:2 F#5:2 | B5:5";
    let bass = "G3:2 -:4 | C4:2 -:4 | A3:2 -:4 | D4:2 -:2 C4:2 |
                B3:6     | C4:6     | D4:6     | G3:6";
    let chords = "-:2 G4+B4 - G4+B4 - | -:2 G4+B4+E5 - G4+B4+E5 - |
                  -:2 E4+C5 - E4+C5 - | -:2 F#4+A4 - F#4+A4 - |
                  -:2 G4+D5 - G4+D5 - | -:2 G4+C5 - Eb4+C5:2 |
                  -:2 G4+B4 - F#4+C5:2 | D4+G4+B4:6";
    play(music_box, TICK, melody)
        .with(0.0, 0.2, &play(whistle, TICK, answer))
        .with(0.0, 0.44, &play(squeezebox, TICK, bass))
        .with(0.0, 0.27, &play(squeezebox, TICK, chords))
        .in_open_air(0.45)
        .one_shot(11.3, 0.6)
}

/// The second half, quicker and with everyone playing, and ending upwards.
pub fn homecoming() -> Signal {
    const TICK: f64 = 0.18;
    let melody = "D5 G5 B5:3 A5 | G6:3 E6 Eb6:2 | D6 B5 D6 E6 F#6:2 | G6:6";
    let reeds = "D4 G4 B4:3 A4 | G5:3 E5 Eb5:2 | D5 B4 D5 E5 F#5:2 | B4+G5:7";
    let bass = "G3:2 -:2 B3:2 | C4:6 | D4:2 -:2 D4:2 | G3:7";
    let chords = "-:2 D4+G4 - D4+G4 - | -:2 G4+C5 - G4+C5:2 | -:2 G4+B4 - A4+C5:2 | D4+G4:7";
    let bells = play(music_box, TICK / 2.0, "-:38 G5 B5 D6 G6 B6 D7 - G7");
    play(music_box, TICK, melody)
        .with(0.0, 0.42, &play(squeezebox, TICK, reeds))
        .with(0.0, 0.42, &play(squeezebox, TICK, bass))
        .with(0.0, 0.27, &play(squeezebox, TICK, chords))
        .with(0.0, 0.45, &bells)
        .in_open_air(0.45)
        .one_shot(5.4, 0.42)
}

/// Its first bar in the minor, on the squeezebox alone, which loses heart and then shrugs.
pub fn lost() -> Signal {
    const TICK: f64 = 0.19;
    play(squeezebox, TICK, "D4 G4 Bb4:3 A4 | Eb5:2 D5 F#4 G4:4")
        .with(0.0, 0.55, &play(squeezebox, TICK, "-:2 D4+G4:4 | C4+G4:2 D4:2 B3+D4:4"))
        .filtered(Pass::Low, 0.7, |_| 3000.0)
        .in_open_air(0.3)
        .one_shot(2.8, 0.32)
}

/// For the launcher: a gust, and the theme's first notes, left open for the title to answer.
pub fn launch() -> Signal {
    let gust = air(0.8, 1.6, glide(600.0, 2400.0, 0.7));
    play(music_box, 0.085, "- D5 G5 B5 D6")
        .with(0.0, 0.5, &gust.shaped(|time| rise(time, 0.3) * rise(0.8 - time, 0.5)))
        .in_open_air(0.4)
        .one_shot(0.9, 0.5)
}
