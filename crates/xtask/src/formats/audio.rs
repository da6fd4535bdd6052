//! Turns a WAV file into a `.pda`.

use anyhow::{Result, ensure};
use hound::WavReader;

const MONO_16_BIT: u8 = 2;

/// Converts a 16-bit mono WAV file.
pub fn encode(wav: &[u8]) -> Result<Vec<u8>> {
    let reader = WavReader::new(wav)?;
    let spec = reader.spec();
    let (bits, channels, rate) = (spec.bits_per_sample, spec.channels, spec.sample_rate);
    ensure!(
        (bits, channels) == (16, 1),
        "it has {channels} channels of {bits} bits; save it as 16-bit mono"
    );
    ensure!((1..=44_100).contains(&rate), "it is sampled at {rate} Hz; the most is 44100");
    ensure!(reader.len() > 0, "it holds no samples");

    let mut file = b"Playdate AUD".to_vec();
    file.extend(&rate.to_le_bytes()[..3]);
    file.push(MONO_16_BIT);
    for sample in reader.into_samples::<i16>() {
        file.extend(sample?.to_le_bytes());
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wav(channels: u16, sample_rate: u32, samples: &[i16]) -> Vec<u8> {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format };
        let mut file = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
        writer.finalize().unwrap();
        file.into_inner()
    }

    #[test]
    fn the_rate_and_format_precede_the_samples() {
        let file = encode(&wav(1, 22_050, &[1, -2])).unwrap();
        assert_eq!(file, b"Playdate AUD\x22\x56\x00\x02\x01\x00\xfe\xff");
    }

    #[test]
    fn other_kinds_of_wav_are_refused() {
        for (file, cause) in [
            (wav(2, 22_050, &[0, 0]), "16-bit mono"),
            (wav(1, 48_000, &[0]), "48000 Hz"),
            (wav(1, 22_050, &[]), "no samples"),
        ] {
            assert!(encode(&file).unwrap_err().to_string().contains(cause));
        }
    }
}
