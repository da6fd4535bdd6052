//! Music written as text.
//!
//! `G5` is a note, `F#5` and `Eb6` are sharp and flat, `G4+B4` is a chord and `-` is a rest. Each
//! lasts one tick, or as many as follow a colon: `B5:3`. A `|` ends a bar of six ticks.

use std::collections::BTreeMap;

use crate::instruments::Instrument;
use crate::signal::Signal;

const TICKS_PER_BAR: u32 = 6;
/// How much softer a note is when it does not start a bar.
const UNACCENTED: f64 = 0.82;

/// Plays `score` with a tick of the given seconds.
///
/// # Panics
///
/// If a note is misspelled or a bar is the wrong length.
pub fn play(instrument: Instrument, tick: f64, score: &str) -> Signal {
    let mut music = Signal::default();
    // A long piece has the same few notes many times over.
    let mut sounds = BTreeMap::new();
    let mut now = 0;
    for word in score.split_whitespace() {
        let on_bar_line = now % TICKS_PER_BAR == 0;
        assert!(on_bar_line || word != "|", "a bar ends at tick {now} of: {score}");
        let (chord, ticks) = read(word);
        let gain = if on_bar_line { 1.0 } else { UNACCENTED };
        for note in chord.split('+').filter(|&note| note != "-") {
            let sound = sounds
                .entry((note, ticks))
                .or_insert_with(|| instrument(pitch(note), f64::from(ticks) * tick));
            music = music.with(f64::from(now) * tick, gain, sound);
        }
        now += ticks;
    }
    music
}

/// How many ticks `score` lasts.
pub fn ticks(score: &str) -> u32 {
    score.split_whitespace().map(|word| read(word).1).sum()
}

/// A word's chord and its ticks. A bar line is a rest that takes no time.
fn read(word: &str) -> (&str, u32) {
    match word.split_once(':') {
        Some((chord, ticks)) => {
            (chord, ticks.parse().unwrap_or_else(|_| panic!("no length: {word}")))
        }
        None if word == "|" => ("-", 0),
        None => (word, 1),
    }
}

/// The hertz of a note such as `F#5`, in equal temperament.
pub fn pitch(note: &str) -> f64 {
    let (letter, shift, octave) = match *note.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => panic!("no such note: {note}"),
    };
    let above_c = "C D EF G A B".find(char::from(letter));
    let (Some(above_c), Some(octave)) = (above_c, char::from(octave).to_digit(10)) else {
        panic!("no such note: {note}");
    };
    let above_a4 = (octave as i32 - 4) * 12 + above_c as i32 + shift - 9;
    440.0 * libm::exp2(f64::from(above_a4) / 12.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instruments::wood;

    #[test]
    fn notes_have_their_concert_pitches() {
        for (note, hertz) in [("A4", 440.0), ("C4", 261.63), ("F#5", 739.99), ("Eb6", 1244.51)] {
            assert!((pitch(note) - hertz).abs() < 0.01, "{note}");
        }
    }

    #[test]
    #[should_panic(expected = "a bar ends at tick 5")]
    fn a_short_bar_is_refused() {
        play(wood, 0.1, "G4:3 A4:2 |");
    }
}
