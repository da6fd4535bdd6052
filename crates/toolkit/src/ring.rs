//! The maps of one seed, in the form that every picture and export reads.

use rules::{
    Direction, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Outpost, Role, Rules, Spot, Tile,
    TownId, Way, Weather,
};
use worldgen::{Cell, OwnTile, Recipe, Scenario, ScenarioError, Terrain};

use crate::flown_try;
use crate::town_namer::TownNamer;
use crate::written::{Page, Site, TownPart};

/// A world, or its terrain alone: the maps of one seed, from west to east.
pub struct Ring {
    /// What the scenario calls itself.
    pub(crate) scenario_name: String,
    pub(crate) seed: u32,
    pub(crate) rules: Rules,
    /// Whether its scenario has this seed alone.
    pub(crate) has_fixed_seed: bool,
    /// The scenario's `about`, where that is known.
    pub(crate) about: String,
    /// Who wrote the scenario, and its prologues and epilogues. Terrain alone tells no story.
    pub(crate) author: String,
    pub(crate) pages: Vec<Page>,
    /// The days allowed, where that is known.
    pub(crate) days: Option<u16>,
    /// The fuel that a full tank holds, where that is known.
    pub(crate) tank: Option<u16>,
    pub(crate) maps: Vec<RingMap>,
    pub(crate) shortfall: Option<ScenarioError>,
    /// The whole world, unless this is terrain alone.
    pub(crate) world: Option<Box<FullWorld>>,
}

/// A map of any size.
pub struct RingMap {
    /// What the scenario calls its recipe.
    pub name: String,
    /// The name that players see. Terrain alone has only one that the scenario gives.
    pub title: String,
    /// The line for those who enter it, which may be empty.
    pub about: String,
    /// Which way of a fork it is, if it is one.
    pub way: Option<Way>,
    /// Tiles from west to east.
    pub width: usize,
    /// Tiles from north to south.
    pub height: usize,
    /// The tiles, in rows from north to south.
    pub tiles: Vec<Tile>,
    /// The scenario's own tiles, and which of them is at each place in `tiles`, if any.
    pub own_tiles: Vec<OwnTile>,
    pub(crate) own: Vec<Option<u8>>,
    /// Each tile's [`Cell::river_width`]. A flight map keeps none.
    pub(crate) river_widths: Vec<Option<u8>>,
    /// The way that each waterway runs.
    pub flow: Arrows,
    /// The winds from Low to High, unless this is terrain alone.
    pub winds: Option<[Arrows; 3]>,
    /// The weather, in the order of the tiles. Terrain alone has a clear sky.
    pub weather: Vec<Weather>,
    /// The height field, in the order of the tiles. A flight map keeps none.
    pub relief: Vec<u8>,
    /// Its towns, in the order of placing.
    pub towns: Vec<RingTown>,
    /// Its outposts, as a scenario would write them.
    pub(crate) sites: Vec<Site>,
    /// The whole flight map, unless this is terrain alone.
    pub flight_map: Option<Map>,
}

/// A direction, or none, for each tile of a map, in rows from north to south.
pub type Arrows = Vec<Option<Direction>>;

/// A town on a map of any size.
pub struct RingTown {
    /// Its column.
    pub x: usize,
    /// Its row.
    pub y: usize,
    /// Its name. Terrain alone has only a written one, unless its map counts its towns.
    pub name: String,
    /// The town that its letter is for, if that is one town.
    pub to: Option<TownId>,
    /// Its parcel and its words.
    pub(crate) part: TownPart,
}

impl Ring {
    /// A world that can be flown.
    pub fn from_world(world: FullWorld) -> Self {
        Self {
            scenario_name: world.scenario_name.to_string(),
            seed: world.seed,
            // The world is one puzzle, and must come back from an export as that one.
            rules: if world.rules.is_endless { Rules::PUZZLE } else { world.rules },
            has_fixed_seed: false,
            about: String::new(),
            author: world.story.who(Role::Author).unwrap_or_default().to_owned(),
            pages: Page::all_of(&world),
            days: Some(world.deadline_days).filter(|_| !world.rules.is_round),
            tank: Some(world.tank),
            maps: (0..world.maps.len()).map(|index| RingMap::from_world(&world, index)).collect(),
            shortfall: None,
            world: Some(Box::new(world)),
        }
    }

    /// Runs the scenario's recipes alone, adding no sea border, winds or weather.
    pub fn generate_terrain(scenario: &Scenario, seed: u32) -> Self {
        let seed = scenario.seed_for(seed);
        let (mut namer, mut shortfall) = (TownNamer::new(scenario, seed), None);
        let map = |(index, (recipe, way)): (usize, (&Recipe, _))| {
            let mut cells = vec![Cell::BLANK; recipe.area()];
            let mut terrain = Terrain::new(recipe, seed, index, &mut cells);
            terrain.finish();
            shortfall = shortfall.take().or(terrain.shortfall());
            let town = |(x, y, name)| RingTown { x, y, name, to: None, part: TownPart::default() };
            let towns = namer.towns(recipe, &terrain).into_iter().map(town).collect();
            RingMap { towns, way, ..RingMap::from_cells(scenario, recipe, &cells) }
        };
        Self {
            scenario_name: scenario.name().to_owned(),
            seed,
            rules: scenario.rules(),
            has_fixed_seed: false,
            about: String::new(),
            author: String::new(),
            pages: Vec::new(),
            days: scenario.days(),
            tank: scenario.tank(),
            maps: scenario.ring(seed).zip(scenario.ways(seed)).enumerate().map(map).collect(),
            shortfall,
            world: None,
        }
    }

    /// For terrain alone, the first `town` step that found too few sites, if any did.
    pub const fn shortfall(&self) -> Option<&ScenarioError> {
        self.shortfall.as_ref()
    }

    /// Adds the scenario's `about`, which a world does not hold, for the exports to keep.
    pub fn with_about(mut self, about: &str) -> Self {
        about.clone_into(&mut self.about);
        self
    }

    /// Adds all that the exports keep of the `scenario` that made it and that a world does not
    /// hold: whether its seed is fixed, the whole of each `about`, and its own tiles.
    pub fn with_headings(mut self, scenario: &Scenario) -> Self {
        // A puzzle that gives no seed has the first.
        let goes_unsaid = self.rules.is_puzzle() && self.seed == 1;
        self.has_fixed_seed = scenario.seed().is_some() && !goes_unsaid;
        for (index, (map, recipe)) in self.maps.iter_mut().zip(scenario.ring(self.seed)).enumerate()
        {
            recipe.about().clone_into(&mut map.about);
            map.find_own_tiles(scenario, self.seed, index);
        }
        // An endless puzzle is introduced by its map's line, and any other by its scenario's.
        let is_endless = self.world.as_ref().is_some_and(|world| world.rules.is_endless);
        let own = self.maps.first().map(|map| map.about.clone()).filter(|it| !it.is_empty());
        self.with_about(own.as_deref().filter(|_| is_endless).unwrap_or(scenario.whole_about()))
    }

    /// What a scenario calls its rules, unless they are the classic ones, which go unsaid.
    pub(crate) fn rules_word(&self) -> Option<&'static str> {
        (self.rules != Rules::CLASSIC).then_some(self.rules.name)
    }

    /// The tiles that its scenario adds to the game's, whether or not any map has them.
    pub(crate) fn own_tiles(&self) -> &[OwnTile] {
        self.maps.first().map_or(&[], |map| &map.own_tiles)
    }

    /// Whether any of its maps has an outpost.
    pub(crate) fn has_outposts(&self) -> bool {
        self.maps.iter().any(|map| !map.outposts().is_empty())
    }

    /// Whether any of its maps has weather.
    pub(crate) fn has_weather(&self) -> bool {
        self.maps.iter().any(RingMap::has_weather)
    }

    /// The town that `id` names, if this ring has it.
    pub(crate) fn town(&self, id: TownId) -> Option<&RingTown> {
        self.maps.get(usize::from(id.map))?.towns.get(usize::from(id.town))
    }

    /// The `to` that sends the letter of `town`, on map number `map`, where it goes, if a scenario
    /// can say that. A name means a town on the letter's own map, or else the only one that has it,
    /// which must be home or on a later map that is in no fork. A puzzle has no letters.
    pub(crate) fn address(&self, map: usize, town: &RingTown) -> Option<&str> {
        let id = town.to.filter(|_| !self.rules.is_puzzle())?;
        let (addressee, there, is_home) = (self.town(id)?, usize::from(id.map), id == TownId::HOME);
        let count = |maps: &[RingMap], name: &str| {
            let towns = maps.iter().flat_map(|map| &map.towns);
            towns.filter(|other| other.name.eq_ignore_ascii_case(name)).count()
        };
        let name = &addressee.name;
        let is_meant = if there == map {
            (is_home || !std::ptr::eq(addressee, town)) && count(&self.maps[map..=map], name) == 1
        } else {
            (is_home || there > map && self.maps[there].way.is_none())
                && count(&self.maps, name) == 1
        };
        if is_meant && !name.is_empty() {
            return Some(name);
        }
        (is_home && count(&self.maps, "home") == 0).then_some("home")
    }
}

impl RingMap {
    /// The `cells` on which `recipe` has run, in whole or in part. Towns have no names or order.
    pub fn from_cells(scenario: &Scenario, recipe: &Recipe, cells: &[Cell]) -> Self {
        let town = |index| RingTown {
            x: index % recipe.width(),
            y: index / recipe.width(),
            name: String::new(),
            to: None,
            part: TownPart::default(),
        };
        Self {
            name: recipe.name().to_owned(),
            title: recipe.title().unwrap_or_default().to_owned(),
            about: recipe.about().to_owned(),
            way: None,
            width: recipe.width(),
            height: recipe.height(),
            tiles: cells.iter().map(|cell| cell.tile()).collect(),
            own_tiles: scenario.own_tiles().to_vec(),
            own: cells.iter().map(|cell| cell.own_tile().map(|number| number as u8)).collect(),
            river_widths: cells.iter().map(Cell::river_width).collect(),
            flow: cells.iter().map(|cell| cell.flow()).collect(),
            winds: None,
            weather: vec![Weather::Clear; cells.len()],
            relief: cells.iter().map(|cell| cell.relief()).collect(),
            towns: (0..cells.len())
                .filter(|&index| cells[index].tile() == Tile::Town)
                .map(town)
                .collect(),
            sites: Vec::new(),
            flight_map: None,
        }
    }

    /// The tile at (`x`, `y`).
    pub fn tile(&self, x: usize, y: usize) -> Tile {
        self.tiles[y * self.width + x]
    }

    /// The tile of the scenario's own at (`x`, `y`), if it is one. [`Self::tile`] is then the tile
    /// that it is like.
    pub fn own_tile(&self, x: usize, y: usize) -> Option<&OwnTile> {
        self.own_tiles.get(usize::from((*self.own.get(y * self.width + x)?)?))
    }

    /// What the scenario calls the tile at (`x`, `y`).
    pub fn tile_name(&self, x: usize, y: usize) -> &str {
        self.own_tile(x, y).map_or(self.tile(x, y).name(), |own| &own.name)
    }

    /// The character for the tile at (`x`, `y`).
    pub fn tile_symbol(&self, x: usize, y: usize) -> char {
        self.own_tile(x, y).map_or(self.tile(x, y).symbol(), |own| own.symbol)
    }

    /// The x and the y of each tile, in rows from north to south.
    pub(crate) fn places(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)))
    }

    /// The [`Cell::river_width`] at (`x`, `y`).
    pub fn river_width(&self, x: usize, y: usize) -> Option<u8> {
        *self.river_widths.get(y * self.width + x)?
    }

    /// The height field at (`x`, `y`).
    pub fn relief(&self, x: usize, y: usize) -> u8 {
        self.relief.get(y * self.width + x).copied().unwrap_or(0)
    }

    /// Its outposts. Terrain alone has none.
    pub fn outposts(&self) -> &[Outpost] {
        self.flight_map.as_ref().map_or(&[], |map| &map.outposts)
    }

    /// Its `name`, after the way that leads to it if it is in a fork.
    pub fn labelled(&self, name: &str) -> String {
        match self.way {
            Some(Way::North) => format!("North: {name}"),
            Some(Way::South) => format!("South: {name}"),
            None => name.to_owned(),
        }
    }

    /// Whether any tile has weather.
    pub fn has_weather(&self) -> bool {
        self.weather.iter().any(|&weather| weather != Weather::Clear)
    }

    /// The weather's symbols, in rows from north to south.
    pub fn weather_rows(&self) -> impl Iterator<Item = String> {
        self.weather.chunks(self.width).map(|row| row.iter().map(|it| it.symbol()).collect())
    }

    /// A flight map has only the tiles that the scenario's own are like, so its ground is made again.
    fn find_own_tiles(&mut self, scenario: &Scenario, seed: u32, index: usize) {
        if let Some(map) = self.flight_map.as_ref().filter(|_| !scenario.own_tiles().is_empty())
            && let Ok(landscaper) = flown_try::landscape(scenario, seed, index, &mut Map::new())
        {
            (self.own_tiles, self.own) =
                (scenario.own_tiles().to_vec(), vec![None; self.tiles.len()]);
            for (spot, number) in landscaper.own_tiles(scenario, map) {
                self.own[spot.y() * MAP_WIDTH + spot.x()] = Some(number as u8);
            }
        }
    }

    fn from_world(world: &FullWorld, index: usize) -> Self {
        let map = &world.maps[index];
        let town = |(number, town): (u8, &rules::Town)| RingTown {
            x: town.spot.x(),
            y: town.spot.y(),
            name: town.name.to_string(),
            to: town.letter_to.town(),
            part: TownPart::of(world, TownId { map: index as u8, town: number }),
        };
        let wind = |layer| Spot::all().map(|spot| map.wind(layer, spot)).collect();
        Self {
            name: map.recipe_name.to_string(),
            title: map.name.to_string(),
            about: map.about.to_string(),
            way: map.terms.way,
            width: MAP_WIDTH,
            height: MAP_HEIGHT,
            tiles: map.tiles.as_flattened().to_vec(),
            own_tiles: Vec::new(),
            own: Vec::new(),
            river_widths: Vec::new(),
            flow: map.flow.as_flattened().to_vec(),
            winds: Some(Layer::ALL.map(wind)),
            weather: Spot::all().map(|spot| map.sky.at(spot)).collect(),
            relief: Vec::new(),
            towns: (0..).zip(&map.towns).map(town).collect(),
            sites: Site::all_of(world, index),
            flight_map: Some(map.clone()),
        }
    }
}
