//! The brushes, and their strokes.

use serde::{Deserialize, Serialize};
use toolkit::paint::{Brush, PaintError, Stroke};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use worldgen::Scenario;

use super::world::{outline, read_terrain};
use crate::data::Pixels;

/// A brush, as the palette shows it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BrushSample {
    layer: String,
    name: String,
    /// Whether a drag paints one tile alone.
    is_single: bool,
    /// Whether a path places an outpost on its last tile, or moves one there from its first.
    is_outpost: bool,
    picture: Option<Pixels>,
}

/// What the pointer has passed over.
#[derive(Deserialize, Tsify)]
pub struct PointerPath {
    /// A place among the [`brushes_of`] the scenario.
    brush: usize,
    /// A place among the maps of the file, and that map's outline when it was pictured.
    map: usize,
    outline: String,
    /// In that map's own grid, which some may be off.
    tiles: Vec<(isize, isize)>,
}

impl From<Brush<'_>> for BrushSample {
    fn from(brush: Brush) -> Self {
        Self {
            layer: brush.layer().to_owned(),
            name: brush.name(),
            is_single: brush.is_single(),
            is_outpost: brush.is_outpost(),
            picture: brush.picture().map(Pixels::from),
        }
    }
}

/// The brushes that every scenario has.
#[wasm_bindgen]
pub fn brushes() -> Result<Vec<Ts<BrushSample>>, JsError> {
    let samples = Brush::all().into_iter().map(|it| BrushSample::from(it).into_ts());
    Ok(samples.collect::<Result<_, _>>()?)
}

/// Those brushes, and then one for each of the scenario's own tiles.
pub fn brushes_of(scenario: &Scenario) -> impl Iterator<Item = Brush<'_>> {
    Brush::all().into_iter().chain(scenario.own_tiles().iter().map(Brush::of_own))
}

/// The scenario `text` with a stroke in it.
#[wasm_bindgen]
pub fn paint(text: &str, seed: u32, path: Ts<PointerPath>) -> Result<String, JsError> {
    let PointerPath { brush, map, outline: pictured, tiles } = path.to_rust()?;
    let scenario = read_terrain(text).map_err(PaintError::Unreadable)?;
    if outline(&scenario, map) != Some(pictured) {
        let words = "The maps have changed since this picture. Mend the text, or show its terrain.";
        return Err(JsError::new(words));
    }
    let brush = brushes_of(&scenario).nth(brush);
    let brush = brush.ok_or_else(|| JsError::new("The text no longer has that tile."))?;
    // A tile before the grid's start becomes one that is far beyond its end.
    let tiles = tiles.iter().map(|&(x, y)| (x.cast_unsigned(), y.cast_unsigned()));
    Ok(Stroke::new(brush, map, tiles).paint(text, seed)?)
}
