//! The brushes, and their strokes.

use serde::{Deserialize, Serialize};
use toolkit::paint::{Brush, Stroke};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
    /// A place among the [`brushes`].
    brush: usize,
    /// A place among the maps of the file, and that map's outline when it was pictured.
    map: usize,
    outline: String,
    /// In that map's own grid, which some may be off.
    tiles: Vec<(isize, isize)>,
}

/// Every brush.
#[wasm_bindgen]
pub fn brushes() -> Result<Vec<Ts<BrushSample>>, JsError> {
    let sample = |brush: Brush| BrushSample {
        layer: brush.layer().to_owned(),
        name: brush.name(),
        is_single: brush.is_single(),
        is_outpost: brush.is_outpost(),
        picture: brush.picture().map(Pixels::from),
    };
    Ok(Brush::all().into_iter().map(|it| sample(it).into_ts()).collect::<Result<_, _>>()?)
}

/// The scenario `text` with a stroke in it.
#[wasm_bindgen]
pub fn paint(text: &str, seed: u32, path: Ts<PointerPath>) -> Result<String, JsError> {
    let PointerPath { brush, map, outline: pictured, tiles } = path.to_rust()?;
    if let Ok(scenario) = read_terrain(text)
        && outline(&scenario, map) != Some(pictured)
    {
        let words = "The maps have changed since this picture. Mend the text, or show its terrain.";
        return Err(JsError::new(words));
    }
    let brush = *Brush::all().get(brush).ok_or_else(|| JsError::new("There is no such brush."))?;
    // A tile before the grid's start becomes one that is far beyond its end.
    let tiles = tiles.iter().map(|&(x, y)| (x.cast_unsigned(), y.cast_unsigned()));
    Ok(Stroke::new(brush, map, tiles).paint(text, seed)?)
}
