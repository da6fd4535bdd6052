//! Writes every sound to `assets/sounds`, and lists the files in `Crank.toml`.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;

use synth::Rendered;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = synth::sounds_folder();
    fs::create_dir_all(&folder)?;
    let sounds = synth::render_all();
    for sound in &sounds {
        let stem = sound.stem;
        let path = folder.join(stem).with_extension("wav");
        fs::write(&path, sound.wav_file()?)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        let seconds = sound.samples().len() as f64 / f64::from(synth::SAMPLE_RATE);
        println!("{seconds:5.2} s  {stem}.wav");
    }
    let manifest = folder.join("../../Crank.toml");
    let listed = with_sounds_listed(&fs::read_to_string(&manifest)?, &sounds);
    Ok(fs::write(&manifest, listed.ok_or("Crank.toml has no list of assets")?)?)
}

/// The text of a `Crank.toml` whose assets end with `sounds`. Crank takes no folder or pattern.
fn with_sounds_listed(manifest: &str, sounds: &[Rendered]) -> Option<String> {
    const ROW_START: &str = "    \"assets/sounds/";
    let rows = sounds.iter().map(|sound| format!("{ROW_START}{}.wav\",", sound.stem));
    let mut lines = Vec::from_iter(manifest.lines().filter(|line| !line.starts_with(ROW_START)));
    let (rows, end) = (BTreeSet::from_iter(rows), lines.iter().position(|&line| line == "]")?);
    lines.splice(end..end, rows.iter().map(String::as_str));
    Some(lines.join("\n") + "\n")
}
