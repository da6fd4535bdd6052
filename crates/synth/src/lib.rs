//! The source of every sound in Westerlies: a music box, a squeezebox, a whistle and moving air,
//! and four softer voices for the music.
//!
//! `cargo run -p synth` writes the files, which come out the same on every machine.

mod filter;
mod instruments;
mod music;
mod rate;
mod score;
mod signal;
mod sounds;
mod tunes;
mod winds;

use std::path::{Path, PathBuf};

use westerlies::{Ambience, Mood, Sound};

pub use crate::rate::SAMPLE_RATE;
use crate::signal::Signal;

/// The sounds with next to nothing above 4,800 Hz, whose files need only half the samples.
const HALF_RATE: &[&str] = &[
    Ambience::LowWind.file_stem(),
    Ambience::MidWind.file_stem(),
    Sound::Storm.file_stem(),
    Sound::Front.file_stem(),
    Sound::Caught.file_stem(),
    Sound::LostTune.file_stem(),
];
/// The music is at half the rate too, and its samples are multiples of this. That lets the zip and
/// git pack it far smaller, and adds a hiss some 80 dB below full scale.
const MUSIC_STEP: i16 = 8;

/// A finished sound.
pub struct Rendered {
    /// The name of its file, without the extension.
    pub stem: &'static str,
    signal: Signal,
}

/// Every sound.
pub fn render_all() -> Vec<Rendered> {
    let sounds = Sound::ALL.map(|sound| (sound.file_stem(), sounds::sound(sound)));
    let winds = Ambience::ALL.map(|wind| (wind.file_stem(), winds::wind(wind)));
    let music = Mood::ALL.map(|mood| (mood.file_stem(), music::music(mood)));
    let all = sounds.into_iter().chain(winds).chain(music);
    let all = all.chain([("launch", tunes::launch())]);
    all.map(|(stem, signal)| Rendered { stem, signal }).collect()
}

/// The folder that the game's sounds are kept in.
pub fn sounds_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/sounds")
}

impl Rendered {
    /// Its 16-bit samples at [`SAMPLE_RATE`], whatever the rate of its file.
    pub fn samples(&self) -> Vec<i16> {
        self.signal.quantised(1)
    }

    /// Its mono WAV file.
    pub fn wav_file(&self) -> hound::Result<Vec<u8>> {
        let is_music = Mood::ALL.iter().any(|mood| mood.file_stem() == self.stem);
        let (sample_rate, samples) = if is_music || HALF_RATE.contains(&self.stem) {
            let step = if is_music { MUSIC_STEP } else { 1 };
            (SAMPLE_RATE / 2, self.signal.at_half_rate().quantised(step))
        } else {
            (SAMPLE_RATE, self.samples())
        };
        let sample_format = hound::SampleFormat::Int;
        let format =
            hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
        let mut file = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, format)?;
        for sample in samples {
            writer.write_sample(sample)?;
        }
        writer.finalize()?;
        Ok(file.into_inner())
    }
}
