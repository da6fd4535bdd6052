//! Reads the flight that the user named, finds its world, and proves that it can be flown there.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use westerlies::flight::{Flight, MAX_FLIGHT_BYTES};
use worldgen::Use;

use crate::fly::results;
use crate::scenario::ScenarioFile;
use crate::world_choice;

/// The path that stands for standard input.
const STANDARD_INPUT: &str = "-";

/// A flight that has been flown again.
pub struct GivenFlight {
    pub flight: Flight,
    pub scenario: ScenarioFile,
    /// Its line of results.
    pub results: String,
}

impl GivenFlight {
    /// The flight in `source`, which is a file or else the text itself. Its scenario is found as a
    /// code's is: by its `name`, or among the game's own and then in `folder`.
    pub fn find(source: &Path, name: Option<&Path>, folder: Option<&Path>) -> Result<Self> {
        let flight = read(source)?;
        let scenario = world_choice::find_scenario(name, Some(flight.code), Use::Flying, folder)?;
        let mut world = scenario.generate(&scenario.parse(Use::Flying)?, flight.code.seed())?;
        if world.rules.is_round {
            world.licence = flight.licence;
        }
        let results = results::of_flight(&world, &flight)?;
        Ok(Self { flight, scenario, results })
    }
}

fn read(source: &Path) -> Result<Flight> {
    let (mut flight, text) = (Flight::new(), source.to_string_lossy());
    if source == Path::new(STANDARD_INPUT) {
        flight.read_file(&first_bytes(io::stdin()).context("cannot read standard input")?)?;
    } else if source.exists() {
        let bytes = File::open(source).and_then(first_bytes);
        let bytes = bytes.with_context(|| format!("cannot read {text}"))?;
        flight.read_file(&bytes).with_context(|| text.to_string())?;
    } else if Flight::is_in(&text) {
        flight.read(&text)?;
    } else {
        bail!("there is no file called `{text}`, and that is no flight's line or link");
    }
    Ok(flight)
}

/// Enough to hold any flight, and to tell that a file is too large to be one.
fn first_bytes(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_FLIGHT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
