//! The loop of each [`Mood`].
//!
//! Each keeps to the notes of G major, so that no other sound is wrong over it, and takes its colour
//! from which of them it calls home. None uses the music box, which means that there is news. Each
//! tune stops for some bars, and the wind has the rests.

use westerlies::Mood;

use crate::filter::Pass;
use crate::instruments::{Instrument, flute, glass, harmonium, harp, wood};
use crate::score::{play, ticks};
use crate::signal::Signal;

/// The mean level of every piece.
const LOUDNESS: f64 = 0.0075;

/// One loop of `mood`.
pub fn music(mood: Mood) -> Signal {
    match mood {
        Mood::Fair => fair(),
        Mood::Sea => sea(),
        Mood::Heat => heat(),
        Mood::Wild => wild(),
        Mood::Homeward => homeward(),
    }
}

/// A slow waltz in G over a bass that walks down the scale.
fn fair() -> Signal {
    let tune = "B4:2 D5:2 G5:2 | F#5:3 E5 D5:2 | E5:2 G5:2 B5 A5 | F#5:4 -:2 |
                E5:2 G5:3 E5   | D5:3 B4 G4:2  | A4 B4 C5:2 E5:2 | D5:4 -:2  |
                -:2 G5:2 B5:2  | C6:3 B5 G5:2  | B5:3 A5 G5:2    | A5:4 -:2  |
                G5:2 E5:2 C5:2 | D5:3 G5 B4:2  | C5:2 E5:2 F#5:2 | G5:5 -    | -:24";
    let strings = "G4:2 B4:4      | F#4:2 A4:4     | E4:2 B4:4       | D4:2 F#4 B4 D5:2 |
                   C4:2 G4:4      | B3:2 G4:4      | A3:2 E4:4       | D4:2 F#4 A4 C5:2 |
                   E4:2 B4:4      | C4:2 G4:2 E5:2 | G4:2 B4:2 D5:2  | D4:2 A4 D5 F#5:2 |
                   E4:2 G4:4      | B3:2 G4:4      | A3+E4:4 D4+A4:2 | G4:2 B4 D5 B5:2  |
                   C4+E5:3 G5 E5:2 | B3+G4+D5:6    | A3+E4+C5:4 B4:2 | D4+A4:6          |";
    let reeds = "-:48 | G4+B4:6 | G4+C5:6 | G4+B4:6 | F#4+A4:5 - | -:48";
    piece(0.4, &[(flute, 0.55, tune), (harp, 0.62, strings), (harmonium, 0.15, reeds)])
}

/// A boat song, two swells to the bar. It floats on C with the F sharp left in, and ends on E.
fn sea() -> Signal {
    let tune = "-:12 | -:3 E5:2 G5 | F#5:5 D5 | B4:3 E5:2 G5 | F#5:3 D5:3 | E5:6 | -:6 |
                -:3 A5:2 B5   | G5:5 E5        | G5:2 A5 B5:3 | D5:5 -        |
                C5:2 E5 A5:3  | F#5:2 D5 B4:3  | E5:3 G5:3    | F#5:2 E5 D5:3 | E5:5 - | -:6";
    let swell = "C4 G4 B4 E5:3  | C4 A4 D5 F#5:3 | C4 G4 B4:4   | C4 A4 D5:4   |
                 E4 G4 B4:4     | B3 F#4 B4:4    | C4 G4 B4 C5:3 | D4 A4 D5 F#5 A5:2 |
                 A3 E4 C5:4     | E4 G4 B4:4     | C4 G4 E5:4   | B3 G4 B4 G5 B5:2 |
                 A3 E4 A4:4     | B3 F#4 A4:4    | C4 G4 B4:4   | D4 F#4 A4:4  |
                 E4 G4 B4 F#5 G5 B5 | -:6";
    piece(0.44, &[(harmonium, 0.7, tune), (harp, 0.62, swell)])
}

/// A plucked tune on B, leaning on the C just above it, with a drone and a hand drum.
fn heat() -> Signal {
    let plucked = "-:12 | B4:2 C5 D5 E5:2  | F#5:3 G5 F#5 E5 | G5:2 E5 C5 D5 C5  | B4:6  | -:12 |
                   F#5:2 G5 A5 B5:2 | C6:3 B5 A5 G5 | A5:2 E5 G5 F#5 E5 | F#5:6 | -:36 |
                   -:2 F#4 B4 D5 F#5 | B5:6 | G5:2 E5 C5 D5 C5 | B4:6 | -:12";
    let answer = "-:78 | -:4 F#5:2 | A5:4 G5 F#5 | G5:4 E5:2 | E5:2 D5 C5 D5:2 | C5:6 | B4:6 |
                  -:30";
    let drone = "B3+F#4:24 | C4+G4:6 | B3+F#4:12 | -:6 | B3+F#4:6 | C4+G4:6 | C4+A4:6 |
                 B3+F#4:12 | -:6 | D4+A4:6 | E4+B4:6 | C4+G4:6 | E4+A4:6 | B3+F#4:12 |
                 C4+G4:6 | B3+F#4:8 -:10";
    let drum = "B4:3 F#5 B4:2 | B4:6 | -:24 | B4:3 F#5 B4:2 | B4:3 F#5 F#5:2 | B4:6 | -:18 |
                B4:3 F#5 B4:2 | B4:6 | -:54 | -:4 F#5:2";
    let parts: [Part; _] = [
        (harp, 0.66, plucked),
        (flute, 0.48, answer),
        (harmonium, 0.19, drone),
        (wood, 0.45, drum),
    ];
    piece(0.32, &parts)
}

/// A lament in E minor on rubbed glass, over a bass that sinks, with drips from the harp.
fn wild() -> Signal {
    let tune = "B5:4 G5:2 | F#5:3 G5 E5:2 | -:2 E5 G5 B5:2  | F#5:5 -      |
                C6:4 A5:2 | G5:3 A5 B5:2  | A5:2 F#5:2 E5:2 | F#5:4 -:2    |
                -:6       | -:2 B5:2 D6:2 | E6:4 B5:2       | C6:3 B5 A5:2 |
                G5:4 E5:2 | F#5:3 D5:3    | E5:4 -:2        | -:6";
    let reeds = "E4+B4:6 | D4+B4:6 | C4+G4:6 | B3+D4:5 - | E4+A4:6 | E4+B4:6 | C4+A4:6 | B3+F#4:6 |
                 -:6     | D4+G4:6 | C4+G4:6 | E4+A4:6   | B3+G4:6 | B3+F#4:6 | E4+B4:5 - | -:6";
    let drips = "E4:6 | -:6 | C4+E4:6 | -:3 B4 D5 B5 | A4:6 | G4:6 | -:6 | -:3 B4 E5 F#5 |
                 E4+G5:2 F#5 E5 B4:2 | D4:6 | C4+E5:6 | A4:6 | B4:6 | -:6 | E4:3 G4 B4 F#5 | E5:6";
    piece(0.5, &[(glass, 0.7, tune), (harmonium, 0.22, reeds), (harp, 0.55, drips)])
}

/// The title's waltz, slowly. It never closes: the tune for landing at home does that.
fn homeward() -> Signal {
    let tune = "D5 G5 B5:3 A5  | E6:3 D6 B5:2  | C6 E5 A5:3 G5   | B5:3 A5 F#5:2 |
                G5:2 B5:2 E5:2 | F#5:3 D5 B4:2 | C5 E5 G5:2 B5:2 | A5:4 -:2      | -:12 |
                D5 G5 B5:3 A5  | G6:3 E6 C6:2  | D6 B5 G5:2 A5:2 | B5:3 G5 E5:2  |
                C6:3 B5 A5 G5  | A5:5 -        | -:24";
    let strings = "G4:2 B4+D5:4 | C4:2 G4+E5:4 | A3:2 E4+C5:4 | D4:2 A4+C5:4     |
                   E4:2 G4+B4:4 | B3:2 F#4:4   | C4:2 G4:4    | D4:2 F#4 A4 C5:2 |
                   D4 G4 B4:3 A4 | C4+E5:3 D5 C5:2 |
                   B3:2 G4+D5:4 | C4:2 G4+E5:4 | D4:2 G4+B4:4 | E4:2 G4+B4:4     |
                   A3:2 E4+C5:4 | D4:2 A4 D5 F#5:2 |
                   C4+G5:3 E5 C5:2 | B3+G4+D5:6 | A3+E4+C5:4 E5:2 | D4+A4+F#5:6 |";
    let reeds = "-:60 | G4+B4:6 | G4+C5:6 | G4+B4:12 | A4+C5:6 | F#4+A4:6 | -:24";
    piece(0.35, &[(flute, 0.55, tune), (harp, 0.55, strings), (harmonium, 0.16, reeds)])
}

/// A voice, its share of the mix, and its score.
type Part<'a> = (Instrument, f64, &'a str);

/// Plays `parts` together, softened as if from far below, and joins the end to the start.
fn piece(tick: f64, parts: &[Part]) -> Signal {
    let length = ticks(parts[0].2);
    let mix = parts.iter().fold(Signal::default(), |mix, &(instrument, gain, score)| {
        assert_eq!(ticks(score), length, "the parts differ in length at: {score}");
        mix.with(0.0, gain, &play(instrument, tick, score))
    });
    mix.filtered(Pass::Low, 0.6, |_| 2600.0)
        .in_open_air(0.45)
        .without_bass()
        .looped(f64::from(length) * tick)
        .with_loudness(LOUDNESS)
}
