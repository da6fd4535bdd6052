//! The source of every sound in Westerlies: a music box, a squeezebox, a whistle and moving air.
//!
//! `cargo run -p synth` writes the files, which come out the same on every machine.

mod cues;
mod filter;
mod instruments;
mod score;
mod signal;
mod tunes;
mod winds;

use std::path::{Path, PathBuf};

use westerlies::{Ambience, Sound};

/// Samples in a second.
pub const SAMPLE_RATE: u32 = 22_050;

/// Every sound, as its file's stem and its 16-bit samples.
pub fn render_all() -> Vec<(&'static str, Vec<i16>)> {
    let cues = Sound::ALL.map(|sound| (sound.file_stem(), cues::cue(sound)));
    let winds = Ambience::ALL.map(|wind| (wind.file_stem(), winds::wind(wind)));
    let all = cues.into_iter().chain(winds);
    all.chain([("launch", tunes::launch())])
        .map(|(stem, signal)| (stem, signal.quantised()))
        .collect()
}

/// The folder that the game's sounds are kept in.
pub fn sounds_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/sounds")
}

/// A mono WAV file that holds `samples`.
pub fn wav_file(samples: &[i16]) -> hound::Result<Vec<u8>> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    for &sample in samples {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
