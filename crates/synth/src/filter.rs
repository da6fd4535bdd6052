//! A state-variable filter, the kind that stays smooth while its pitch sweeps.

use std::f64::consts::PI;

use crate::rate::RATE;

/// Which side of its pitch a filter lets through.
#[derive(Clone, Copy)]
pub enum Pass {
    /// What is below.
    Low,
    /// What is near.
    Band,
    /// What is above.
    High,
}

/// Two integrators in a loop.
pub struct Filter {
    pass: Pass,
    damping: f64,
    band_memory: f64,
    low_memory: f64,
}

impl Filter {
    /// A filter at rest.
    pub fn new(pass: Pass, resonance: f64) -> Self {
        Self { pass, damping: 1.0 / resonance, band_memory: 0.0, low_memory: 0.0 }
    }

    /// Takes one sample and gives one, with the filter at `pitch` hertz.
    pub fn next(&mut self, sample: f64, pitch: f64) -> f64 {
        let gain = libm::tan(PI * pitch / RATE);
        let feedback = self.damping + gain;
        let high =
            (sample - feedback * self.band_memory - self.low_memory) / (1.0 + gain * feedback);
        let band = gain * high + self.band_memory;
        let low = gain * band + self.low_memory;
        self.band_memory = band + gain * high;
        self.low_memory = low + gain * band;
        match self.pass {
            Pass::Low => low,
            Pass::Band => band * self.damping,
            Pass::High => high,
        }
    }
}
