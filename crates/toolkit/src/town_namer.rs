//! Names the towns of terrain that is made alone.

use std::collections::HashSet;

use worldgen::{Recipe, Scenario, Terrain};

/// Gives the towns of one ring their written names, and invents the rest where a recipe asks.
pub(crate) struct TownNamer<'a> {
    scenario: &'a Scenario,
    seed: u32,
    /// The written names, in lower case, which no other town may be given.
    written: HashSet<String>,
    invented: usize,
}

impl<'a> TownNamer<'a> {
    pub fn new(scenario: &'a Scenario, seed: u32) -> Self {
        let names = (0..).map(|number| scenario.town_name(number).to_lowercase());
        Self {
            scenario,
            seed,
            written: names.take_while(|it| !it.is_empty()).collect(),
            invented: 0,
        }
    }

    /// Each town of `terrain`, which `recipe` made, with its x and y.
    pub fn towns(&mut self, recipe: &Recipe, terrain: &Terrain) -> Vec<(usize, usize, String)> {
        let names_every_town = recipe.names_every_town();
        let named = |(x, y, written): (_, _, Option<usize>)| match written {
            Some(number) => (x, y, self.scenario.town_name(number).to_owned()),
            None if names_every_town => (x, y, self.invent(terrain, x, y)),
            None => (x, y, String::new()),
        };
        terrain.towns().map(named).collect()
    }

    fn invent(&mut self, terrain: &Terrain, x: usize, y: usize) -> String {
        loop {
            let name = terrain.invent_name(self.seed, self.invented, x, y);
            self.invented += 1;
            if !self.written.contains(&name.to_lowercase()) {
                return name.to_string();
            }
        }
    }
}
