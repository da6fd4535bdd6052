//! An animation of each map forming, one step of its recipe at a time.

use anyhow::Result;
use westerlies::draw::Font;
use worldgen::{
    Budget, Cell, Landscaper, MAP_HEIGHT, MAP_WIDTH, Map, Recipe, Spot, Status, Terrain, Tile,
};

use super::game_art::{self, TILE};
use super::ring::Ground;
use super::{Job, atlas, sheet};
use crate::output::Output;
use crate::picture::{Animation, Picture};

/// The animation counts time in tenths of a second.
const TICKS_PER_SECOND: u32 = 10;
const STEP_TICKS: u32 = 7;
const FINISHED_TICKS: u32 = 20;
const FLIGHT_SCALE: usize = 2;
/// The side that terrain is enlarged towards.
const TERRAIN_SIDE: usize = 640;
/// The captions need this much room, however narrow the maps.
const NARROWEST: usize = 480;
const CAPTION_BAND: usize = 40;

/// The animation, and what its captions say at present.
struct Projector<'a> {
    animation: Animation,
    /// The room for the largest map.
    stage: (usize, usize),
    recipe: &'a Recipe,
    seed: u32,
}

/// Writes every map of every world in turn.
pub fn write(job: &Job, output: Output) -> Result<()> {
    let recipes = job.scenario.maps();
    let stage = recipes.iter().fold((NARROWEST, 0), |stage, recipe| {
        let (width, height) = size(recipe, job.terrain_only);
        (stage.0.max(width), stage.1.max(height))
    });
    let mut projector = Projector {
        animation: Animation::new(output, (stage.0, stage.1 + CAPTION_BAND), TICKS_PER_SECOND)?,
        stage,
        recipe: &recipes[0],
        seed: 0,
    };
    for seed in job.progress_bar().wrap_iter(job.seeds.clone()) {
        projector.seed = seed;
        for (index, ground) in job.ring(seed)?.grounds.iter().enumerate() {
            projector.recipe = &recipes[index];
            match &ground.flight {
                Some(map) => projector.show_flight_map(job, index, map)?,
                None => projector.show_terrain(index, ground)?,
            }
        }
    }
    projector.animation.finish()
}

impl Projector<'_> {
    fn show_terrain(&mut self, index: usize, finished: &Ground) -> Result<()> {
        let recipe = self.recipe;
        let mut cells = vec![Cell::BLANK; recipe.width() * recipe.height()];
        let mut terrain = Terrain::new(recipe, self.seed, index, &mut cells);
        for steps in 0..=recipe.step_count() {
            let ground = Ground::of_cells(recipe, terrain.cells());
            self.show_step(&atlas::picture(&ground, TERRAIN_SIDE), steps)?;
            terrain.step();
        }
        self.show_finished(&atlas::picture(finished, TERRAIN_SIDE), "finished")
    }

    fn show_flight_map(&mut self, job: &Job, index: usize, finished: &Map) -> Result<()> {
        let seed = self.seed;
        let run = |landscaper: &mut Landscaper, map: &mut Map| {
            while (landscaper.advance(&job.scenario, map, &mut Budget::unlimited()))
                .map_err(|error| job.file.fault_in_seed(&error, seed))?
                == Status::Working
            {}
            anyhow::Ok(())
        };
        // Starting from the finished map keeps its scenery where it will end up.
        let (mut landscaper, mut map) = (Landscaper::new(), finished.clone());
        landscaper.start(seed, index);
        run(&mut landscaper, &mut map)?;
        let attempt = landscaper.attempt();
        for steps in 0..=self.recipe.step_count() {
            landscaper.start_preview(seed, index, attempt, steps);
            run(&mut landscaper, &mut map)?;
            let mut picture = game_art::picture(&map, index == 0, None);
            for spot in Spot::all().filter(|&spot| map.tile(spot) == Tile::Blank) {
                if let relief @ 1.. = landscaper.relief(spot) {
                    game_art::tint(&mut picture, spot, atlas::bare(f32::from(relief) / 255.0));
                }
            }
            self.show_step(&picture.enlarged(FLIGHT_SCALE), steps)?;
        }
        let picture = |winds| game_art::picture(finished, index == 0, winds).enlarged(FLIGHT_SCALE);
        self.show_finished(&picture(None), &finished.name)?;
        if let Some(layer) = job.winds {
            self.show_finished(&picture(Some(layer)), &format!("{layer:?} wind"))?;
        }
        Ok(())
    }

    /// Shows the map as it stands after `steps` steps.
    fn show_step(&mut self, map: &Picture, steps: usize) -> Result<()> {
        let count = self.recipe.step_count();
        let caption = match steps.checked_sub(1) {
            None => "blank".to_owned(),
            Some(last) => format!("{steps} of {count}: {}", self.recipe.step_name(last)),
        };
        let page = self.page(map, &caption, self.stage.0 * steps / (count + 1));
        self.animation.add(&page, STEP_TICKS)
    }

    fn show_finished(&mut self, map: &Picture, caption: &str) -> Result<()> {
        let page = self.page(map, caption, self.stage.0);
        self.animation.add(&page, FINISHED_TICKS)
    }

    /// The map, a bar of progress `bar` pixels long, and the captions.
    fn page(&self, map: &Picture, caption: &str, bar: usize) -> Picture {
        let (width, height) = self.stage;
        let mut page = Picture::filled(width, height + CAPTION_BAND, sheet::PAPER);
        page.paste(map, (width - map.width()) / 2, (height - map.height()) / 2);
        page.fill(0..bar, height..height + 4, game_art::LABEL);
        let (top, room) = (height + 13, width / 2 - sheet::MARGIN);
        let title = [self.recipe.name(), &format!("seed {}", self.seed)];
        sheet::write_pair(&mut page, Font::Body, title, (sheet::MARGIN, top), room);
        let left = width - sheet::MARGIN - (Font::Body.width(caption) as usize).min(room);
        page.write(Font::Body, caption, (left, top), room, sheet::INK);
        page
    }
}

/// The size in pixels of a recipe's pictures.
fn size(recipe: &Recipe, terrain_only: bool) -> (usize, usize) {
    if terrain_only {
        let scale = atlas::scale(recipe.width(), recipe.height(), TERRAIN_SIDE);
        (recipe.width() * scale, recipe.height() * scale)
    } else {
        let scale = TILE * FLIGHT_SCALE;
        (MAP_WIDTH * scale, MAP_HEIGHT * scale)
    }
}
