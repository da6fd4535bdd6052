//! Turns a map that was exported for Tiled, and perhaps edited there, into a scenario of drawings.

mod chunks;
mod document;
mod fault;
mod layers;
mod outlines;
mod towns;

use std::io;

use worldgen::{FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Scenario, Spot, Use};

use self::document::Document;
pub use self::fault::ImportError;
use self::fault::{Place, remark};
use self::outlines::Outline;
use crate::export::xml::{self, MOST_DAYS_OR_TANK};
use crate::ring::{Ring, RingMap};
use crate::tiled_names::{WINDS, property};

/// A scenario that was made from a Tiled map.
pub struct Import {
    scenario: String,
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
        let document = Document::load(tmx, read)?;
        let mut warnings = layers::unused(&document);
        let outlines = outlines::find(&document, purpose)?;
        let mut maps = (outlines.iter())
            .map(|outline| layers::read_map(&document, outline, &mut warnings))
            .collect::<Result<Vec<_>, _>>()?;
        towns::settle(&document, &outlines, &mut maps, purpose, &mut warnings)?;
        let ring = Ring {
            scenario_name: document.property(property::SCENARIO).unwrap_or_default(),
            seed: document.property(property::SEED).and_then(|it| it.parse().ok()).unwrap_or(1),
            days: goal(&document, property::DAYS)?,
            tank: goal(&document, property::TANK)?,
            maps,
            world: None,
        };
        warnings.extend(towns::lost_addresses(&ring, &outlines));

        let unfit = |error| ImportError::new(format!("it makes no scenario. {error}"));
        let text = xml::scenario_text(&ring).map_err(ImportError::new)?;
        let scenario = Scenario::parse(text.as_bytes(), purpose).map_err(unfit)?;
        if purpose == Use::Flying {
            let world = FullWorld::generate(&scenario, ring.seed).map_err(unfit)?;
            for ((outline, painted), flown) in outlines.iter().zip(&ring.maps).zip(&world.maps) {
                warnings.extend(turned_winds(outline, painted, flown));
            }
        }
        Ok(Self { scenario: text, warnings })
    }

    /// The text of the scenario's file.
    pub fn scenario(&self) -> &str {
        &self.scenario
    }

    /// Each way in which the scenario differs from what Tiled shows.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// The days or the tank, if the file has that property.
fn goal(document: &Document, name: &str) -> Result<Option<u16>, ImportError> {
    let number = |text: String| {
        (text.trim().parse().ok().filter(|&number| number > 0)).ok_or_else(|| {
            ImportError::new(format!(
                "the property \"{name}\" is \"{text}\", but must be a whole number from 1 to \
                 {MOST_DAYS_OR_TANK}"
            ))
        })
    };
    document.property(name).map(number).transpose()
}

/// A warning for each layer in which a painted wind does not blow that way in flight.
fn turned_winds(outline: &Outline, painted: &RingMap, flown: &worldgen::Map) -> Vec<String> {
    let (left, top) = ((MAP_WIDTH - painted.width) / 2, (MAP_HEIGHT - painted.height) / 2);
    let layers = Layer::ALL.into_iter().zip(painted.winds.iter().flatten());
    let warnings = layers.filter_map(|(layer, arrows)| {
        let mut turns = arrows.iter().enumerate().filter_map(|(index, &arrow)| {
            let (x, y) = (index % painted.width, index / painted.width);
            let wind = flown.wind(layer, Spot::new(left + x, top + y)?)?;
            (arrow? != wind).then_some((outline.place(x, y), wind))
        });
        let (place, wind): (Place, _) = turns.next()?;
        let others = match turns.count() {
            0 => String::new(),
            count => format!("; so are {count} more on this map"),
        };
        let wind = format!("{wind:?}").to_lowercase();
        let words = format!("this wind is turned {wind}, to clear an obstacle or a trap{others}");
        Some(remark(WINDS[layer as usize], place, words))
    });
    warnings.collect()
}
