//! The pictures beside the text.

use serde::{Deserialize, Serialize};
use toolkit::map_pictures::{CloseUp, Overlays};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use worldgen::{Layer, Scenario};

use super::world::{Problem, Reading, outline};
use crate::data::Pixels;

/// A world, and how to show it.
#[derive(Deserialize, Tsify)]
pub struct View {
    pub text: String,
    pub seed: u32,
    /// The `layer` of a brush. Those of the winds show their arrows.
    layer: String,
    par: bool,
    names: bool,
}

/// A ring, or why there is none, or large terrain and why it is only that.
#[derive(Serialize, Tsify)]
pub struct Drawn {
    ring: Option<RingPreview>,
    problem: Option<Problem>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RingPreview {
    summary: String,
    is_terrain: bool,
    /// The scenario's own seed, if it has one.
    fixed_seed: Option<u32>,
    maps: Vec<MapPreview>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MapPreview {
    title: String,
    /// Its place among the maps of the file, some of which a shuffle may leave out.
    number: usize,
    /// What it is known by while the text changes.
    outline: String,
    /// The line on which it starts, and that on which the file's next map does.
    line: u32,
    next_line: Option<u32>,
    /// The columns and rows of the picture, and the tile of them that the recipe calls (0,0).
    size: (usize, usize),
    origin: (usize, usize),
    picture: Pixels,
    steps: usize,
    /// For each tile in reading order, the number of its words.
    tiles: Vec<usize>,
    words: Vec<String>,
}

/// A map part of the way through its recipe.
#[derive(Serialize, Tsify)]
pub struct StepPreview {
    picture: Pixels,
    /// The element that ran last, if any has.
    name: Option<String>,
}

/// Generates and draws a whole ring.
#[wasm_bindgen(js_name = drawRing)]
pub fn draw_ring(view: Ts<View>) -> Result<Ts<Drawn>, JsError> {
    let drawn = draw(&view.to_rust()?);
    Ok(drawn.unwrap_or_else(|problem| Drawn { ring: None, problem: Some(problem) }).into_ts()?)
}

/// Draws number `map` of the ring after so many `steps`.
#[wasm_bindgen(js_name = drawStep)]
pub fn draw_step(view: Ts<View>, map: usize, steps: usize) -> Result<Ts<StepPreview>, JsError> {
    let view = view.to_rust()?;
    let reading = Reading::of(&view.text)?;
    let (ring, _) = reading.generate(view.seed)?;
    let map = CloseUp::of_each(&reading.scenario, &ring).nth(map);
    let (picture, name) =
        map.ok_or_else(|| JsError::new("The ring has no such map."))?.after(steps);
    Ok(StepPreview { picture: picture.into(), name: name.map(String::from) }.into_ts()?)
}

impl View {
    /// The layer whose arrows are shown.
    pub fn winds(&self) -> Option<Layer> {
        Layer::ALL.into_iter().find(|layer| format!("{layer:?}").eq_ignore_ascii_case(&self.layer))
    }
}

fn draw(view: &View) -> Result<Drawn, Problem> {
    let reading = Reading::of(&view.text)?;
    let (ring, summary) = reading.generate(view.seed)?;
    let Reading { scenario, too_large } = reading;
    let mut overlays = Overlays::default();
    (overlays.winds, overlays.par) = (view.winds(), view.par);
    // Names would hide the winds that lead into the towns.
    overlays.names = view.names && overlays.winds.is_none();
    let maps = CloseUp::of_each(&scenario, &ring).map(|map| preview(&map, &scenario, overlays));
    let ring = RingPreview {
        summary,
        is_terrain: too_large.is_some(),
        fixed_seed: scenario.seed(),
        maps: maps.collect(),
    };
    Ok(Drawn { ring: Some(ring), problem: too_large })
}

fn preview(map: &CloseUp, scenario: &Scenario, overlays: Overlays) -> MapPreview {
    let number = scenario.maps().iter().take_while(|it| !std::ptr::eq(*it, map.recipe())).count();
    let (columns, rows) = map.size();
    // Large terrain has a great many tiles, and only a few things to say of them.
    let mut words = Vec::new();
    let tiles = (0..columns * rows).map(|tile| {
        let said = map.describe(tile % columns, tile / columns).join(" · ");
        words.iter().position(|known| *known == said).unwrap_or_else(|| {
            words.push(said);
            words.len() - 1
        })
    });
    MapPreview {
        title: map.title().to_owned(),
        number,
        outline: outline(scenario, number).unwrap_or_default(),
        line: map.recipe().line(),
        next_line: scenario.maps().get(number + 1).map(|next| next.line()),
        size: (columns, rows),
        origin: map.origin(),
        picture: map.picture(overlays).into(),
        steps: map.step_count(),
        tiles: tiles.collect(),
        words,
    }
}
