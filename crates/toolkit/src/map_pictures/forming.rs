//! An animation of each map forming, one step of its recipe at a time.

use std::fmt;
use std::io::{self, Write};

use gfx::Font;
use rules::{Layer, MAP_HEIGHT, MAP_WIDTH, Map, Sky, Spot};
use worldgen::{
    Budget, Cell, Landscaper, OwnTile, Recipe, Scenario, ScenarioError, Status, Terrain, Use,
};

use super::game_art;
use super::page::{INK, MARGIN, PAPER, TOWN_YELLOW, write_pair};
use super::terrain::{Plate, TerrainStyle, TooLarge};
use super::tiles::TILE;
use crate::flown_try;
use crate::picture::{Animation, Picture};
use crate::ring::{Ring, RingMap};

/// The animation counts time in tenths of a second.
const TICKS_PER_SECOND: u32 = 10;
const STEP_TICKS: u32 = 7;
const FINISHED_TICKS: u32 = 20;
const FLIGHT_SCALE: usize = 2;
/// Terrain is enlarged to at most this many pixels a side.
const TERRAIN_SIDE: usize = 640;
/// The captions need this much room, however narrow the maps.
const NARROWEST: usize = 480;
const CAPTION_BAND: usize = 40;

/// A GIF being written, which shows every map of each world that is added.
pub struct FormingAnimation<'a, W> {
    animation: Animation<W>,
    scenario: &'a Scenario,
    winds: Option<Layer>,
    style: TerrainStyle,
    /// The room for the largest map.
    map_area: (usize, usize),
    /// The recipe and seed of the map being shown.
    recipe: &'a Recipe,
    seed: u32,
}

/// Why a [`FormingAnimation`] could not be made.
#[derive(Debug)]
pub enum FormingError {
    /// A recipe failed when it was run again.
    Scenario(ScenarioError),
    /// Its frames would have too many pixels.
    TooLarge(TooLarge),
    /// The GIF could not be written.
    Write(io::Error),
}

impl<'a, W: Write> FormingAnimation<'a, W> {
    /// Starts a GIF of `scenario`'s worlds, or of its terrain alone, as `purpose` says.
    ///
    /// With `winds`, each flight map ends on that layer's arrows. Terrain is drawn in `style`.
    pub fn new(
        output: W,
        scenario: &'a Scenario,
        purpose: Use,
        winds: Option<Layer>,
        style: TerrainStyle,
    ) -> Result<Self, FormingError> {
        let (recipes, mut map_area) = (scenario.maps(), (NARROWEST, 0));
        for recipe in recipes {
            let (width, height) = size(recipe, purpose, style)?;
            map_area = (map_area.0.max(width), map_area.1.max(height));
        }
        let frame = (map_area.0, map_area.1 + CAPTION_BAND);
        TooLarge::check(frame)?;
        let animation = Animation::new(output, frame, TICKS_PER_SECOND)?;
        Ok(Self { animation, scenario, winds, style, map_area, recipe: &recipes[0], seed: 0 })
    }

    /// Shows each map of `ring` in turn.
    ///
    /// # Panics
    ///
    /// It may, if `ring` was made from another scenario or for another purpose.
    pub fn add(&mut self, ring: &Ring) -> Result<(), FormingError> {
        self.seed = ring.seed;
        for (index, (map, recipe)) in
            ring.maps.iter().zip(self.scenario.ring(ring.seed)).enumerate()
        {
            self.recipe = recipe;
            match &map.flight_map {
                Some(flight_map) => {
                    self.show_flight_map(index, flight_map, &game_art::own_tiles(map))?
                }
                None => self.show_terrain(index, map)?,
            }
        }
        Ok(())
    }

    /// Ends the GIF, and returns what it was written to.
    pub fn finish(self) -> io::Result<W> {
        self.animation.finish()
    }

    fn show_terrain(&mut self, index: usize, finished: &RingMap) -> Result<(), FormingError> {
        let (recipe, plate) = (self.recipe, plate(self.recipe, self.style)?);
        let mut cells = vec![Cell::BLANK; recipe.area()];
        let mut trial = Terrain::new(recipe, self.seed, index, &mut cells);
        let count = std::iter::from_fn(|| trial.step()).count();
        let (mut terrain, mut last) = (Terrain::new(recipe, self.seed, index, &mut cells), None);
        for steps in 0..=count {
            let map = RingMap::from_cells(self.scenario, recipe, terrain.cells());
            self.show_step(&plate.picture(&map, false), last, steps, count)?;
            last = terrain.step();
        }
        Ok(self.show_finished(&plate.picture(finished, true), "finished")?)
    }

    fn show_flight_map(
        &mut self,
        index: usize,
        finished: &Map,
        own: &[(Spot, &OwnTile)],
    ) -> Result<(), FormingError> {
        let (scenario, seed) = (self.scenario, self.seed);
        let run = |landscaper: &mut Landscaper, map: &mut Map| -> Result<(), ScenarioError> {
            while landscaper.advance(scenario, map, &mut Budget::unlimited())? == Status::Working {}
            Ok(())
        };
        // Starting from the finished map keeps its scenery where it will end up.
        let mut map = finished.clone();
        (map.sky, map.outposts) = (Sky::CLEAR, Default::default());
        let mut landscaper = flown_try::landscape(scenario, seed, index, &mut map)?;
        let count = landscaper.steps_done();
        landscaper.start_preview(seed, index, landscaper.attempt(), 0);
        for steps in 0..=count {
            landscaper.extend_preview(steps);
            run(&mut landscaper, &mut map)?;
            self.show_step(
                &game_art::half_made(&map, &landscaper, scenario, index == 0)
                    .enlarged(FLIGHT_SCALE),
                landscaper.last_step(),
                steps,
                count,
            )?;
        }
        // Weather and outposts come once the ground is finished.
        let picture =
            |winds| game_art::picture(finished, own, index == 0, winds).enlarged(FLIGHT_SCALE);
        self.show_finished(&picture(None), &finished.name)?;
        if let Some(layer) = self.winds {
            self.show_finished(&picture(Some(layer)), &format!("{layer:?} wind"))?;
        }
        Ok(())
    }

    /// Shows the map as it stands after `steps` of its `count` steps, of which the `last` is named.
    fn show_step(
        &mut self,
        map: &Picture,
        last: Option<&str>,
        steps: usize,
        count: usize,
    ) -> io::Result<()> {
        let caption = last.map_or("blank".to_owned(), |name| format!("{steps} of {count}: {name}"));
        let page = self.page(map, &caption, self.map_area.0 * steps / (count + 1));
        self.animation.add(&page, STEP_TICKS)
    }

    fn show_finished(&mut self, map: &Picture, caption: &str) -> io::Result<()> {
        let page = self.page(map, caption, self.map_area.0);
        self.animation.add(&page, FINISHED_TICKS)
    }

    /// The map, a bar of progress `bar` pixels long, and the captions.
    fn page(&self, map: &Picture, caption: &str, bar: usize) -> Picture {
        let (width, height) = self.map_area;
        let mut page = Picture::filled(width, height + CAPTION_BAND, PAPER);
        page.paste(map, (width - map.width()) / 2, (height - map.height()) / 2);
        page.fill(0..bar, height..height + 4, TOWN_YELLOW);
        let (top, room) = (height + 13, width / 2 - MARGIN);
        let title = [self.recipe.name(), &format!("seed {}", self.seed)];
        write_pair(&mut page, Font::Body, title, (MARGIN, top), room);
        let left = width - MARGIN - (Font::Body.width(caption) as usize).min(room);
        page.write(Font::Body, caption, (left, top), room, INK);
        page
    }
}

impl From<ScenarioError> for FormingError {
    fn from(error: ScenarioError) -> Self {
        Self::Scenario(error)
    }
}

impl From<TooLarge> for FormingError {
    fn from(error: TooLarge) -> Self {
        Self::TooLarge(error)
    }
}

impl From<io::Error> for FormingError {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl fmt::Display for FormingError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Scenario(error) => error.fmt(formatter),
            Self::TooLarge(error) => error.fmt(formatter),
            Self::Write(error) => error.fmt(formatter),
        }
    }
}

impl std::error::Error for FormingError {}

/// The size in pixels of a recipe's pictures.
fn size(recipe: &Recipe, purpose: Use, style: TerrainStyle) -> Result<(usize, usize), TooLarge> {
    if purpose == Use::TerrainOnly {
        return Ok(plate(recipe, style)?.size());
    }
    let scale = TILE * FLIGHT_SCALE;
    Ok((MAP_WIDTH * scale, MAP_HEIGHT * scale))
}

fn plate(recipe: &Recipe, style: TerrainStyle) -> Result<Plate, TooLarge> {
    Plate::new((recipe.width(), recipe.height()), style, TERRAIN_SIDE)
}
