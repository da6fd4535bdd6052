//! Turns a map that was exported for Tiled, and perhaps edited there, into a scenario of drawings.

mod cargo;
mod chunks;
mod differences;
mod document;
mod error;
mod forks;
mod headings;
mod json_tileset;
mod layers;
mod outlines;
mod own_tiles;
mod pages;
mod properties;
mod tile_data;
mod towns;

use std::io;

use rules::FullWorld;
use worldgen::{Scenario, ScenarioError, Use};

use self::document::Document;
pub use self::error::ImportError;
use self::outlines::Outline;
use crate::export::xml::{Draft, Subject};
use crate::ring::Ring;
use crate::tiled_names::{OUTPOSTS, TOWNS};

/// A scenario that was made from a Tiled map.
pub struct Import {
    scenario: String,
    seed: u32,
    warnings: Vec<String>,
}

impl Import {
    /// Converts the bytes of a TMX file into a scenario that is fit for `purpose`.
    ///
    /// `read` gives the bytes of each tileset or template that it names, by a path that starts from
    /// its folder. No picture is ever asked for.
    pub fn from_tmx(
        tmx: &[u8],
        read: impl Fn(&str) -> io::Result<Vec<u8>>,
        purpose: Use,
    ) -> Result<Self, ImportError> {
        Self::convert(Document::load(tmx, read)?, purpose)
    }

    // Were it generic, an unoptimised caller would get a copy that overran a thread's stack.
    fn convert(document: Document, purpose: Use) -> Result<Self, ImportError> {
        let mut warnings = layers::unused(&document);
        warnings.extend(document.slips());
        let outlines = outlines::find(&document, purpose)?;
        let mut ring = headings::read(&document)?;
        ring.pages = pages::read(&document, &mut warnings)?;
        for outline in &outlines {
            ring.maps.push(layers::read_map(&document, outline, &mut warnings)?);
        }
        forks::settle(&outlines, &mut ring)?;
        towns::settle(&document, &outlines, &mut ring.maps, purpose, ring.rules, &mut warnings)?;
        cargo::place_outposts(&document, &outlines, &mut ring)?;
        warnings.extend(cargo::clear_unruly(&outlines, &mut ring));
        warnings.extend(towns::lost_addresses(&ring, &outlines));
        warnings.extend(differences::weather_off_the_maps(&document, &outlines));
        if purpose == Use::Flying {
            for (outline, map) in outlines.iter().zip(&mut ring.maps) {
                warnings.extend(differences::clear_stray_weather(outline, map));
            }
        }

        let draft = Draft::of(&ring).map_err(ImportError::new)?;
        let unfit = |error| blame(&error, &draft, &ring, &outlines);
        let scenario = Scenario::parse(draft.text.as_bytes(), purpose).map_err(unfit)?;
        if purpose == Use::Flying {
            let world = FullWorld::generate(&scenario, ring.seed).map_err(unfit)?;
            for (index, (outline, painted)) in outlines.iter().zip(&ring.maps).enumerate() {
                let (flown, sky) = (&world.maps[index], &world.maps[index].sky);
                warnings.extend(differences::turned_winds(outline, painted, flown));
                warnings.extend(differences::lost_weather(outline, painted, sky));
            }
        }
        Ok(Self { scenario: draft.text, seed: ring.seed, warnings })
    }

    /// The text of the scenario's file.
    pub fn scenario(&self) -> &str {
        &self.scenario
    }

    /// The seed that the map was exported from, or 1 if it does not say.
    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// Each way in which the scenario differs from what Tiled shows.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// Puts an `error` of the scenario at the object or the property that it comes from.
fn blame(error: &ScenarioError, draft: &Draft, ring: &Ring, outlines: &[Outline]) -> ImportError {
    match draft.subject_at(error.line) {
        None => ImportError::new(format!("it makes no scenario. {error}")),
        Some(Subject::Page(page)) => {
            ImportError::new(format!("the property \"{}\": {error}", ring.pages[page].label()))
        }
        Some(Subject::Town(map, x, y)) => {
            ImportError::at(TOWNS.layer, outlines[map].place(x, y), error)
        }
        // The scenario's advice counts tiles within one map, and Tiled across them all.
        Some(Subject::Outpost(map, x, y)) if error.is_about_a_site() => {
            let (left, top) = outlines[map].corner;
            let words = format!("{error} Its map's @(0,0) is the tile ({left},{top}).");
            ImportError::at(OUTPOSTS.layer, outlines[map].place(x, y), words)
        }
        Some(Subject::Outpost(map, x, y)) => {
            ImportError::at(OUTPOSTS.layer, outlines[map].place(x, y), error)
        }
    }
}
