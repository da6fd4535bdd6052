//! The pictures beside the text.

use rules::{Layer, Spot};
use serde::{Deserialize, Serialize};
use toolkit::Ring;
use toolkit::map_pictures::{CloseUp, Overlays};
use toolkit::paint::Brush;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use worldgen::Scenario;

use super::painting::{BrushSample, brushes_of};
use super::world::{ParsedScenario, Problem, Severity, outline, read_terrain};
use crate::data::Pixels;

/// A world, and how to show it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub text: String,
    pub seed: u32,
    /// The `layer` of a brush. Those of the winds show their arrows.
    layer: String,
    par: bool,
    names: bool,
    /// Whether a text with no world shows its terrain, on which the first town can be painted.
    #[tsify(optional)]
    #[serde(default)]
    or_terrain: bool,
}

/// A ring, or why there is none, or terrain and why it is only that.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RingDrawing {
    ring: Option<RingPreview>,
    problem: Option<Problem>,
    /// Whether there is no ring, but asking for terrain would give one.
    has_terrain: bool,
}

/// The maps that a view shows.
struct Maps {
    scenario: Box<Scenario>,
    ring: Ring,
    summary: String,
    /// Why they are terrain alone, if they are.
    problem: Option<Problem>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RingPreview {
    summary: String,
    is_terrain: bool,
    /// The scenario's own seed, if it has one.
    fixed_seed: Option<u32>,
    /// The brushes for its own tiles, which are numbered after the rest.
    own_brushes: Vec<BrushSample>,
    maps: Vec<MapPreview>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MapPreview {
    title: String,
    /// What it offers and asks, if it is in a round.
    terms: String,
    /// Its place among the maps of the file, some of which a shuffle may leave out.
    number: usize,
    /// Its place in the ring.
    index: usize,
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
    /// For each tile, the number of the brush that paints what the layer in view has there, or -1.
    brushes: Vec<i8>,
    /// The places in that order of the towns that have scenes, of the outposts that its recipe
    /// writes, and of the tiles on which one can be hit.
    towns: Vec<usize>,
    outposts: Vec<usize>,
    targets: Vec<usize>,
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
pub fn draw_ring(view: Ts<View>) -> Result<Ts<RingDrawing>, JsError> {
    let view = view.to_rust()?;
    let drawn = draw(&view).unwrap_or_else(|problem| RingDrawing {
        ring: None,
        problem: Some(problem),
        has_terrain: read_terrain(&view.text).is_ok(),
    });
    Ok(drawn.into_ts()?)
}

/// Draws number `map` of the ring after so many `steps`.
#[wasm_bindgen(js_name = drawStep)]
pub fn draw_step(view: Ts<View>, map: usize, steps: usize) -> Result<Ts<StepPreview>, JsError> {
    let Maps { scenario, ring, .. } = view.to_rust()?.maps()?;
    let map = CloseUp::of_each(&scenario, &ring).nth(map);
    let (picture, name) =
        map.ok_or_else(|| JsError::new("The ring has no such map."))?.after(steps);
    Ok(StepPreview { picture: picture.into(), name: name.map(String::from) }.into_ts()?)
}

impl View {
    /// The layer whose arrows are shown.
    pub fn winds(&self) -> Option<Layer> {
        Layer::ALL.into_iter().find(|layer| format!("{layer:?}").eq_ignore_ascii_case(&self.layer))
    }

    fn maps(&self) -> Result<Maps, Problem> {
        let world = ParsedScenario::of(&self.text).and_then(|parsed| {
            let (ring, summary) = parsed.generate(self.seed)?;
            let doubt = |cause| Problem {
                severity: Severity::Warning,
                ..Problem::in_seed(cause, parsed.scenario.seed_for(self.seed))
            };
            let problem = ring.shortfall().map(doubt).or(parsed.too_large);
            Ok(Maps { scenario: parsed.scenario, ring, summary, problem })
        });
        world.or_else(|problem| match self.or_terrain.then(|| read_terrain(&self.text)) {
            Some(Ok(scenario)) => Ok(Maps {
                ring: Ring::generate_terrain(&scenario, self.seed),
                scenario,
                summary: "No world yet. This is its terrain.".to_owned(),
                problem: Some(problem),
            }),
            _ => Err(problem),
        })
    }
}

fn draw(view: &View) -> Result<RingDrawing, Problem> {
    let Maps { scenario, ring, summary, problem } = view.maps()?;
    let winds = view.winds();
    // Names would hide the winds that lead into the towns.
    let overlays = Overlays { winds, par: view.par, names: view.names && winds.is_none() };
    let maps = CloseUp::of_each(&scenario, &ring)
        .map(|map| preview(&map, &scenario, &view.layer, overlays));
    let ring = RingPreview {
        summary,
        is_terrain: problem.is_some(),
        fixed_seed: scenario.seed(),
        own_brushes: scenario.own_tiles().iter().map(|it| Brush::of_own(it).into()).collect(),
        maps: maps.collect(),
    };
    Ok(RingDrawing { ring: Some(ring), problem, has_terrain: false })
}

fn preview(map: &CloseUp, scenario: &Scenario, layer: &str, overlays: Overlays) -> MapPreview {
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
    let brushes =
        Vec::from_iter((0..).zip(brushes_of(scenario)).filter(|(_, it)| it.layer() == layer));
    let brush_at = |tile: usize| {
        let brush =
            brushes.iter().find(|(_, it)| it.matches(map.map(), tile % columns, tile / columns));
        brush.map_or(-1, |&(number, _)| number)
    };
    let place = |spot: Spot| spot.y() * columns + spot.x();
    let towns = map.map().flight_map.iter().flat_map(|it| &it.towns);
    let outposts = map.map().outposts().iter().filter(|_| map.recipe().has_outposts());
    MapPreview {
        index: map.index(),
        towns: towns.map(|town| place(town.spot)).collect(),
        outposts: outposts.map(|outpost| place(outpost.spot)).collect(),
        targets: map.targets().into_iter().map(place).collect(),
        brushes: (0..columns * rows).map(brush_at).collect(),
        title: map.map().labelled(map.title()),
        terms: map.terms(),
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
