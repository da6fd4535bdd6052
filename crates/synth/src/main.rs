//! Writes every sound to `assets/sounds`.

use std::error::Error;
use std::fs;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = synth::sounds_folder();
    fs::create_dir_all(&folder)?;
    for (stem, samples) in synth::render_all() {
        let path = folder.join(stem).with_extension("wav");
        fs::write(&path, synth::wav_file(&samples)?)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        let seconds = samples.len() as f64 / f64::from(synth::SAMPLE_RATE);
        println!("{seconds:5.2} s  {stem}.wav");
    }
    Ok(())
}
