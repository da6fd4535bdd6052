//! The three winds, which differ in pitch and in movement so that the ear knows the height.
//!
//! Everything that moves goes round a whole number of times in a loop. The loop is made twice over
//! and the second is kept: its filters start just as they end, so there is no seam to hide.

use westerlies::Ambience;

use crate::instruments::blown;
use crate::score::pitch;
use crate::signal::{Signal, sine};

/// One loop of `wind`.
pub fn wind(wind: Ambience) -> Signal {
    match wind {
        Ambience::LowWind => low(Loop { seconds: 4.6 }),
        Ambience::MidWind => mid(Loop { seconds: 4.8 }),
        Ambience::HighWind => high(Loop { seconds: 4.0 }),
    }
}

/// A dark breeze, with small waves lapping under it.
fn low(round: Loop) -> Signal {
    let breeze = blown(round.noise(1), 0.9, |time| 470.0 + 40.0 * round.wave(1, time));
    let lap = |time| 0.5 + 0.32 * round.wave(3, time) + 0.18 * round.wave(2, time + 0.7);
    let waves = blown(round.noise(2), 1.0, |time| 1100.0 + 700.0 * lap(time));
    let waves = waves.shaped(|time| lap(time) * lap(time));
    round.finish(breeze.with(0.0, 0.4, &waves), 0.085)
}

/// A round, hollow wind that swells and falls as the gyre turns.
fn mid(round: Loop) -> Signal {
    let swell = |time| 0.75 * round.wave(1, time) + 0.25 * round.wave(2, time + 0.4);
    let voice = blown(round.noise(3), 3.2, |time| 880.0 + 240.0 * swell(time));
    let body = blown(round.noise(4), 0.8, |time| 1100.0 + 200.0 * swell(time));
    let mix = voice.with(0.0, 0.45, &body);
    round.finish(mix.shaped(|time| 0.7 + 0.3 * swell(time)), 0.1)
}

/// A thin, steady stream, with the rigging singing the key's open fifth.
fn high(round: Loop) -> Signal {
    let stream = blown(round.noise(5), 1.3, |time| 2300.0 + 130.0 * round.wave(1, time));
    let rope = |seed, note, offset: f64| {
        let note = pitch(note);
        blown(round.noise(seed), 45.0, |time| note * (1.0 + 0.004 * round.wave(2, time)))
            .shaped(|time| 0.7 + 0.3 * round.wave(1, time + offset))
    };
    let mix = stream.with(0.0, 0.3, &rope(6, "G6", 0.0)).with(
        0.0,
        0.22,
        &rope(7, "D7", round.seconds / 2.0),
    );
    round.finish(mix, 0.075)
}

#[derive(Clone, Copy)]
struct Loop {
    seconds: f64,
}

impl Loop {
    /// One loop of noise, played twice over.
    fn noise(self, seed: u64) -> Signal {
        let once = Signal::noise(self.seconds, seed);
        once.clone().with(self.seconds, 1.0, &once)
    }

    /// A wave that goes round `times` in each loop.
    fn wave(self, times: u8, time: f64) -> f64 {
        sine(f64::from(times) * time / self.seconds)
    }

    fn finish(self, twice: Signal, peak: f64) -> Signal {
        let second = twice.without_bass().part(self.seconds, self.seconds);
        second.with_peak(peak)
    }
}
