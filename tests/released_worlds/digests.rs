//! Digests of what a scenario gives over many seeds.
//!
//! They read values through the public API, so no private type or output format affects them.

mod flights;

use rules::{Direction, FullWorld, Layer, Licence, MAX_TOWNS, Perk, Rules, Score, Spot};
use worldgen::{Cell, Scenario, Terrain};
use xxhash_rust::xxh32::Xxh32;

struct Digest(Xxh32);

/// A line for each part of the worlds of the first `seeds` seeds.
pub fn worlds(scenario: &Scenario, seeds: u32) -> Vec<String> {
    type Part = fn(&FullWorld, &mut Digest);
    let rules = scenario.rules();
    let worlds = || (0..seeds).map(|seed| FullWorld::generate(scenario, seed).unwrap());
    // A classic scenario that never has weather is pinned without a line for it.
    let has_weather = rules != Rules::CLASSIC
        || worlds().take(20).any(|world| world.maps.iter().any(|map| !map.sky.is_clear()));
    let parts: [(&str, Part, bool); _] = [
        ("ground", ground, true),
        ("winds", winds, true),
        ("weather", weather, has_weather),
        ("names", names, true),
        ("letters", letters, true),
        ("par", par, true),
        ("rules", flights::voyage, !rules.is_puzzle()),
        ("puzzle", flights::puzzle, rules.is_puzzle()),
        ("offers", offers, rules.has_parcels),
        ("cargo", flights::cargo, rules.has_parcels),
        ("terms", terms, rules.is_round),
        ("fittings", flights::fittings, rules.is_round),
    ];
    let parts = Vec::from_iter(parts.into_iter().filter(|&(.., is_pinned)| is_pinned));
    let mut digests = Vec::from_iter(parts.iter().map(|_| Digest(Xxh32::new(0))));
    for world in worlds() {
        assert!(has_weather || world.maps.iter().all(|map| map.sky.is_clear()));
        parts.iter().zip(&mut digests).for_each(|((_, add, _), digest)| add(&world, digest));
    }
    parts.iter().zip(digests).map(|((name, ..), digest)| digest.line(name)).collect()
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

fn ground(world: &FullWorld, digest: &mut Digest) {
    for map in &world.maps {
        digest.numbers(Spot::all().map(|spot| map.tile(spot) as u32));
        digest.numbers(map.flow.as_flattened().iter().map(|&flow| way(flow)));
        digest.numbers(map.towns.iter().flat_map(|town| place(town.spot)));
        digest.numbers([map.decoration]);
    }
}

fn winds(world: &FullWorld, digest: &mut Digest) {
    for map in &world.maps {
        for layer in Layer::ALL {
            digest.numbers(Spot::all().map(|spot| way(map.wind(layer, spot))));
        }
    }
}

fn names(world: &FullWorld, digest: &mut Digest) {
    digest.text(&world.scenario_name);
    for map in &world.maps {
        digest.text(&map.recipe_name);
        digest.text(&map.name);
        map.towns.iter().for_each(|town| digest.text(&town.name));
    }
}

fn letters(world: &FullWorld, digest: &mut Digest) {
    for town in world.maps.iter().flat_map(|map| &map.towns) {
        digest.numbers(
            town.letter_to.town().map_or([u32::MAX; 2], |to| [to.map.into(), to.town.into()]),
        );
    }
}

fn par(world: &FullWorld, digest: &mut Digest) {
    digest.numbers(world.par.settings.iter().map(|&setting| setting as u32));
    digest.numbers([world.tank.into(), world.deadline_days.into()]);
}

fn weather(world: &FullWorld, digest: &mut Digest) {
    for map in &world.maps {
        digest.numbers(Spot::all().map(|spot| map.sky.at(spot).symbol().into()));
    }
}

/// An expedition's parcels and outposts, and what par makes of them.
fn offers(world: &FullWorld, digest: &mut Digest) {
    for map in &world.maps {
        for parcel in (0..MAX_TOWNS).map(|town| map.towns.get(town)?.parcel) {
            let fields = parcel.map(|it| [1 + it.kind as u8, it.steps, it.par_takes.into()]);
            digest.numbers(fields.unwrap_or_default().map(u32::from));
        }
        for outpost in &map.outposts {
            digest.numbers(place(outpost.spot));
            digest.numbers([outpost.par_step.into()]);
        }
    }
    digest.numbers([Score::par(world).points()]);
}

/// A round's forks and workshops, and its fronts and contracts at each licence.
fn terms(world: &FullWorld, digest: &mut Digest) {
    let mut world = world.clone();
    for leg in 0..world.maps.len() as u8 {
        let perk = world.maps[usize::from(leg)].terms.perk;
        digest.numbers(world.next_legs(leg).map(u32::from));
        digest.text(perk.map_or("", Perk::name));
        if let Some(Perk::Workshop(stock)) = perk {
            digest.numbers(stock.into_iter().flat_map(|it| [it as u32, it.price().into()]));
        }
        for licence in Licence::all() {
            world.licence = licence;
            let front = world.front(leg).map_or([0; 2], |it| [it.start.into(), it.pace.into()]);
            digest.numbers(front.into_iter().chain([world.contract(leg)]));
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
