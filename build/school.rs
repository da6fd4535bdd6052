//! Solves the school's puzzles, so that the game can list them without doing so.

use std::error::Error;
use std::fs;
use std::path::Path;

use rules::{FullWorld, Weather};
use worldgen::{Scenario, Use};

/// Where the puzzles are, from the package's root.
pub const FOLDER: &str = "assets/puzzles";

/// An array with a `Lesson` for each file, in the order of their names.
pub fn lessons() -> Result<String, Box<dyn Error>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "xml"));
    paths.sort();
    let lessons = paths
        .iter()
        .map(|path| lesson(path).map_err(|error| format!("{}: {error}", path.display())));
    Ok(format!("[{}]", lessons.collect::<Result<Vec<_>, _>>()?.join(",\n")))
}

fn lesson(path: &Path) -> Result<String, Box<dyn Error>> {
    let xml = fs::read_to_string(path)?;
    let scenario = Box::new(Scenario::parse(xml.as_bytes(), Use::Flying)?);
    if !scenario.rules().is_puzzle() {
        return Err("it needs rules=\"puzzle\"".into());
    }
    let world = Box::new(FullWorld::generate(&scenario, 0)?);
    let sky = &world.maps[0].sky;
    Ok(format!(
        "Lesson {{ xml: {:?}, title: {:?}, hint: {:?}, identity: {}, seed: {}, par: {}, \
        tiles: {{ use rules::Tile::*; {:?} }}, weather: {:?} }}",
        xml,
        scenario.name(),
        scenario.about(),
        scenario.identity(),
        world.seed,
        world.par.settings.len(),
        world.maps[0].tiles,
        Weather::ALL.map(|weather| sky.tiles(weather)),
    ))
}
