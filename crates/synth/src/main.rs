//! Writes every sound to `assets/sounds`.

use std::error::Error;
use std::fs;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = synth::sounds_folder();
    fs::create_dir_all(&folder)?;
    for sound in synth::render_all() {
        let stem = sound.stem;
        let path = folder.join(stem).with_extension("wav");
        fs::write(&path, sound.wav_file()?)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        let seconds = sound.samples().len() as f64 / f64::from(synth::SAMPLE_RATE);
        println!("{seconds:5.2} s  {stem}.wav");
    }
    Ok(())
}
