//! The maps of one seed, in the form that every picture and export reads.

use worldgen::{Cell, FullWorld, MAP_HEIGHT, MAP_WIDTH, Map, Recipe, Scenario, Terrain, Tile};

/// A world, or its terrain alone: the maps of one seed, from west to east.
pub struct Ring {
    /// What the scenario calls itself.
    pub(crate) scenario_name: String,
    pub(crate) seed: u32,
    pub(crate) maps: Vec<RingMap>,
    /// The whole world, unless this is terrain alone.
    pub(crate) world: Option<Box<FullWorld>>,
}

/// A map of any size.
pub struct RingMap {
    /// What the scenario calls its recipe.
    pub name: String,
    /// Tiles from west to east.
    pub width: usize,
    /// Tiles from north to south.
    pub height: usize,
    /// The tiles, in rows from north to south.
    pub tiles: Vec<Tile>,
    /// The height field in the same order. A flight map keeps none.
    relief: Vec<u8>,
    /// Its towns, which have names only on a flight map.
    pub towns: Vec<RingTown>,
    /// The whole flight map, unless this is terrain alone.
    pub flight_map: Option<Map>,
}

/// A town on a map of any size.
pub struct RingTown {
    /// Its column.
    pub x: usize,
    /// Its row.
    pub y: usize,
    /// Its name.
    pub name: String,
}

impl Ring {
    /// A world that can be flown.
    pub fn from_world(world: FullWorld) -> Self {
        Self {
            scenario_name: world.scenario_name.to_string(),
            seed: world.seed,
            maps: world.maps.iter().map(RingMap::from_map).collect(),
            world: Some(Box::new(world)),
        }
    }

    /// Runs the scenario's recipes alone, adding no sea border, names or winds.
    pub fn generate_terrain(scenario: &Scenario, seed: u32) -> Self {
        let map = |(index, recipe): (usize, &Recipe)| {
            let mut cells = vec![Cell::BLANK; recipe.width() * recipe.height()];
            Terrain::new(recipe, seed, index, &mut cells).finish();
            RingMap::from_cells(recipe, &cells)
        };
        Self {
            scenario_name: scenario.name().to_owned(),
            seed,
            maps: scenario.maps().iter().enumerate().map(map).collect(),
            world: None,
        }
    }
}

impl RingMap {
    /// The `cells` on which `recipe` has run, in whole or in part.
    pub fn from_cells(recipe: &Recipe, cells: &[Cell]) -> Self {
        let town = |index| RingTown {
            x: index % recipe.width(),
            y: index / recipe.width(),
            name: String::new(),
        };
        Self {
            name: recipe.name().to_owned(),
            width: recipe.width(),
            height: recipe.height(),
            tiles: cells.iter().map(|cell| cell.tile()).collect(),
            relief: cells.iter().map(|cell| cell.relief()).collect(),
            towns: (0..cells.len())
                .filter(|&index| cells[index].tile() == Tile::Town)
                .map(town)
                .collect(),
            flight_map: None,
        }
    }

    /// The tile at (`x`, `y`).
    pub fn tile(&self, x: usize, y: usize) -> Tile {
        self.tiles[y * self.width + x]
    }

    /// The height field at (`x`, `y`).
    pub fn relief(&self, x: usize, y: usize) -> u8 {
        self.relief.get(y * self.width + x).copied().unwrap_or(0)
    }

    fn from_map(map: &Map) -> Self {
        let town = |town: &worldgen::Town| RingTown {
            x: town.spot.x(),
            y: town.spot.y(),
            name: town.name.to_string(),
        };
        Self {
            name: map.recipe_name.to_string(),
            width: MAP_WIDTH,
            height: MAP_HEIGHT,
            tiles: map.tiles.as_flattened().to_vec(),
            relief: Vec::new(),
            towns: map.towns.iter().map(town).collect(),
            flight_map: Some(map.clone()),
        }
    }
}
