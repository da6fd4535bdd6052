//! Digests of what a scenario gives over many seeds.
//!
//! They read values through the public API, so no private type or output format affects them.

mod additions;

pub use additions::full_worlds;

use oorandom::Rand32;
use westerlies::voyage::Voyage;
use worldgen::{Cell, Direction, Layer, Scenario, Spot, Terrain, World};
use xxhash_rust::xxh32::Xxh32;

/// Steps flown at random in each world, which is enough for landings, crossings and tows.
const STEPS: usize = 300;

struct Digest(Xxh32);

/// A line for each part of the worlds of the first `seeds` seeds.
pub fn worlds(scenario: &Scenario, seeds: u32) -> Vec<String> {
    type Part = fn(&World, &mut Digest);
    let parts: [(&str, Part); 6] = [
        ("ground", ground),
        ("winds", winds),
        ("names", names),
        ("letters", letters),
        ("par", par),
        ("rules", rules),
    ];
    let mut digests = parts.map(|_| Digest(Xxh32::new(0)));
    for seed in 0..seeds {
        let world = World::generate(scenario, seed).unwrap();
        parts.iter().zip(&mut digests).for_each(|((_, add), digest)| add(&world, digest));
    }
    parts.iter().zip(digests).map(|((name, _), digest)| digest.line(name)).collect()
}

/// A line for the terrain alone, as `--terrain-only` makes it.
pub fn terrain(scenario: &Scenario, seeds: u32) -> String {
    let mut digest = Digest(Xxh32::new(0));
    for seed in 0..seeds {
        for (index, recipe) in scenario.maps().iter().enumerate() {
            let mut cells = vec![Cell::BLANK; recipe.width() * recipe.height()];
            Terrain::new(recipe, seed, index, &mut cells).finish();
            for cell in cells {
                digest.numbers([cell.tile() as u32, way(cell.flow()), cell.relief().into()]);
            }
        }
    }
    digest.line("terrain")
}

fn ground(world: &World, digest: &mut Digest) {
    for map in &world.maps {
        digest.numbers(Spot::all().map(|spot| map.tile(spot) as u32));
        digest.numbers(map.flow.as_flattened().iter().map(|&flow| way(flow)));
        digest.numbers(map.towns.iter().flat_map(|town| place(town.spot)));
        digest.numbers([map.decoration]);
    }
}

fn winds(world: &World, digest: &mut Digest) {
    for map in &world.maps {
        for layer in Layer::ALL {
            digest.numbers(Spot::all().map(|spot| way(map.wind(layer, spot))));
        }
    }
}

fn names(world: &World, digest: &mut Digest) {
    digest.text(&world.scenario_name);
    for map in &world.maps {
        digest.text(&map.recipe_name);
        digest.text(&map.name);
        map.towns.iter().for_each(|town| digest.text(&town.name));
    }
}

fn letters(world: &World, digest: &mut Digest) {
    for town in world.maps.iter().flat_map(|map| &map.towns) {
        digest.numbers([town.letter_to.map.into(), town.letter_to.town.into()]);
    }
}

fn par(world: &World, digest: &mut Digest) {
    digest.numbers(world.par.settings.iter().map(|&setting| setting as u32));
    digest.numbers([world.tank.into(), world.deadline_days.into()]);
}

/// Where a voyage stands after each step of par, and of a flight at random.
fn rules(world: &World, digest: &mut Digest) {
    let mut random = Rand32::new(world.seed.into());
    let at_random = (0..STEPS).map(|_| Layer::ALL[random.rand_range(0..3) as usize]).collect();
    for settings in [world.par.settings.to_vec(), at_random] {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        for setting in settings {
            voyage.step(world, setting);
            let (aloft, score) = (voyage.place.aloft, voyage.outcome(world).score);
            digest.numbers(place(aloft.spot));
            digest.numbers([voyage.place.leg.into(), aloft.layer as u32, voyage.phase as u32]);
            digest.numbers([voyage.fuel.into(), voyage.steps, score]);
        }
    }
}

fn way(direction: Option<Direction>) -> u32 {
    direction.map_or(4, |direction| direction as u32)
}

fn place(spot: Spot) -> [u32; 2] {
    [spot.x() as u32, spot.y() as u32]
}

impl Digest {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        numbers.into_iter().for_each(|number| self.0.update(&number.to_le_bytes()));
    }

    fn text(&mut self, text: &str) {
        self.numbers([text.len() as u32]);
        self.0.update(text.as_bytes());
    }

    fn line(self, name: &str) -> String {
        format!("{name} {:08x}", self.0.digest())
    }
}
