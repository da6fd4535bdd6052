//! A stretch of sound, and the ways to shape and mix one. Times are in seconds.

use std::f64::consts::{PI, TAU};

use oorandom::Rand32;

use crate::filter::{Filter, Pass};
use crate::rate::RATE;

/// The pitch, in hertz, below which the Playdate's speaker gives nothing but distortion.
pub const LOWEST_PITCH: f64 = 230.0;

/// Samples from −1 to 1.
#[derive(Clone, Default)]
pub struct Signal(Vec<f64>);

impl Signal {
    /// The value of `wave` at each moment.
    pub fn from_fn(seconds: f64, wave: impl FnMut(f64) -> f64) -> Self {
        let times = (0..samples_in(seconds)).map(|index| index as f64 / RATE);
        Self(times.map(wave).collect())
    }

    /// White noise, the same for the same `seed`.
    pub fn noise(seconds: f64, seed: u64) -> Self {
        let mut random = Rand32::new(seed);
        Self::from_fn(seconds, |_| f64::from(random.rand_float()) * 2.0 - 1.0)
    }

    /// This with `other` mixed in at `gain`, from `start` on.
    pub fn with(mut self, start: f64, gain: f64, other: &Self) -> Self {
        let start = samples_in(start);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sample, added) in self.0[start..].iter_mut().zip(&other.0) {
            *sample += gain * added;
        }
        self
    }

    /// Scaled at each moment by `envelope`.
    pub fn shaped(self, envelope: impl Fn(f64) -> f64) -> Self {
        self.map(|time, sample| sample * envelope(time))
    }

    /// Through a filter whose pitch may move. A higher `resonance` makes it ring more.
    pub fn filtered(self, pass: Pass, resonance: f64, pitch: impl Fn(f64) -> f64) -> Self {
        let mut filter = Filter::new(pass, resonance);
        self.map(|time, sample| filter.next(sample, pitch(time)))
    }

    /// With its peaks rounded off, which makes it louder for its height. A swing of 1 stays 1.
    pub fn squashed(self, drive: f64) -> Self {
        self.map(|_, sample| libm::tanh(drive * sample) / libm::tanh(drive))
    }

    /// With what the speaker cannot play taken out.
    pub fn without_bass(self) -> Self {
        // Together, these two resonances make a flat fourth-order slope.
        self.filtered(Pass::High, 0.54, |_| LOWEST_PITCH)
            .filtered(Pass::High, 1.31, |_| LOWEST_PITCH)
    }

    /// With `share` of soft reverberation added, which rings on for a second.
    pub fn in_open_air(self, share: f64) -> Self {
        // Prime numbers of samples, so that the echoes never fall into step.
        const DELAYS: [usize; 6] = [613, 787, 1009, 1231, 1499, 1801];
        const DECAY_SECONDS: f64 = 0.24;
        let mut dull = self.clone().filtered(Pass::Low, 0.7, |_| 3200.0);
        dull.0.resize(dull.0.len() + samples_in(1.0), 0.0);
        DELAYS.into_iter().fold(self, |mix, delay| {
            let seconds = delay as f64 / RATE;
            let mut echoes = dull.clone();
            for index in delay..echoes.0.len() {
                echoes.0[index] += echoes.0[index - delay] * decay(seconds, DECAY_SECONDS);
            }
            mix.with(seconds, share / DELAYS.len() as f64, &echoes)
        })
    }

    /// Made ready to play once: `seconds` long, at rest at both ends, and as loud as `peak`.
    pub fn one_shot(self, seconds: f64, peak: f64) -> Self {
        let fade = (seconds * 0.4).min(1.0);
        self.part(0.0, seconds)
            .without_bass()
            .shaped(|time| rise(time, 0.0004) * rise(seconds - time, fade))
            .with_peak(peak)
    }

    /// The `seconds` from `start` on, padded with silence.
    pub fn part(mut self, start: f64, seconds: f64) -> Self {
        let start = samples_in(start);
        self.0.resize(start + samples_in(seconds), 0.0);
        Self(self.0.split_off(start))
    }

    /// Scaled so that its greatest swing is `peak`.
    pub fn with_peak(self, peak: f64) -> Self {
        let greatest = self.0.iter().fold(0.0, |most, next| next.abs().max(most));
        self.shaped(|_| peak / greatest)
    }

    /// Scaled so that the root of its mean square is `loudness`.
    pub fn with_loudness(self, loudness: f64) -> Self {
        let power = self.0.iter().map(|sample| sample * sample).sum::<f64>() / self.0.len() as f64;
        self.shaped(|_| loudness / power.sqrt())
    }

    /// A loop of `seconds`. What rings on past its end is heard over its start, so it has no seam.
    pub fn looped(self, seconds: f64) -> Self {
        let rounds = self.0.chunks(samples_in(seconds));
        let mix =
            rounds.fold(Self::default(), |mix, round| mix.with(0.0, 1.0, &Self(round.into())));
        mix.part(0.0, seconds)
    }

    /// Every other sample, less the pitches that would then fold back. Nothing more can be done
    /// to it but to quantise it, since the other methods count at the full rate.
    ///
    /// The filter reads round from the end to the start, so a loop gains no seam.
    pub fn at_half_rate(&self) -> Self {
        const REACH: isize = 48;
        /// In turns a sample. The new rate can hold 0.25.
        const CUTOFF: f64 = 0.22;
        let weight = |offset: f64| {
            let ideal =
                if offset == 0.0 { 2.0 * CUTOFF } else { sine(CUTOFF * offset) / (PI * offset) };
            ideal * rise(REACH as f64 - offset.abs(), REACH as f64)
        };
        let taps = Vec::from_iter((-REACH..=REACH).map(|offset| (offset, weight(offset as f64))));
        let length = self.0.len() as isize;
        let at = |index: isize| self.0[index.rem_euclid(length) as usize];
        let smoothed = |index| taps.iter().map(|(offset, gain)| gain * at(index + offset)).sum();
        Self((0..length).step_by(2).map(smoothed).collect())
    }

    /// As 16-bit samples, each a multiple of `step`.
    pub fn quantised(&self, step: i16) -> Vec<i16> {
        let scaled = self.0.iter().map(|sample| sample * f64::from(i16::MAX / step));
        scaled.map(|sample| sample.round() as i16 * step).collect()
    }

    fn map(mut self, mut change: impl FnMut(f64, f64) -> f64) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample = change(index as f64 / RATE, *sample);
        }
        self
    }
}

/// A sine wave that goes round once as `turns` grows by 1.
pub fn sine(turns: f64) -> f64 {
    libm::sin(TAU * turns)
}

/// Climbs smoothly from 0 to 1 over `seconds`, and stays there.
pub fn rise(time: f64, seconds: f64) -> f64 {
    0.5 - 0.5 * libm::cos(PI * (time / seconds).clamp(0.0, 1.0))
}

/// Dies away from 1, falling to about a third every `seconds`.
pub fn decay(time: f64, seconds: f64) -> f64 {
    libm::exp(-time / seconds)
}

/// Slides smoothly from one pitch to another over `seconds`.
pub fn glide(from: f64, to: f64, seconds: f64) -> impl Fn(f64) -> f64 {
    move |time| from * libm::pow(to / from, rise(time, seconds))
}

fn samples_in(seconds: f64) -> usize {
    (seconds * RATE).round() as usize
}
