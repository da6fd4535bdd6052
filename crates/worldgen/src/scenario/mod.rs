//! Scenarios, and the resumable reader of their XML files.

mod addresses;
mod builder;
mod built_in;
mod definitions;
mod drawing;
mod headings;
mod lender;
mod lone_map;
mod outline;
mod reader;
mod recipe_builder;
mod ring;
mod tiles;
mod vocabulary;

use rules::{MAP_HEIGHT, MAP_WIDTH, Name, Role, Rules, Way};

pub use built_in::{
    BUILT_IN_SCENARIOS, BuiltIn, EPISODES, EXAMPLE_XML, STORY_TITLE, built_in, built_ins,
};
use lender::Lender;
pub use reader::{Reader, tokenize};
pub(crate) use ring::Order;

use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::recipe::{About, Recipe, Script, TownNames};
use crate::{Budget, OwnTile, Status};
use ring::Shuffles;
use tiles::Tiles;
use vocabulary::VOCABULARY;

/// The most maps in a file, counting all that its shuffles pick from.
pub(crate) const MAX_RECIPES: usize = 40;
/// How much the game shows of the line about a scenario.
pub(crate) const ABOUT_BYTES: usize = 120;

/// A list of recipes, which form the ring from west to east, and the rules' numbers.
///
/// It is too large for the device's stack: make one in a static or a box and let a [`Reader`]
/// fill it in place.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// The name and the line about it are empty if the file gives none.
    name: Name,
    about: heapless::String<ABOUT_BYTES, u8>,
    whole_about: About,
    identity: u32,
    seed: Option<u32>,
    rules: Rules,
    /// Where its element stands in the file.
    pub(crate) position: Position,
    pub(crate) days: Option<(u16, Position)>,
    pub(crate) tank: Option<(u16, Position)>,
    /// The maps' recipes, and after them the one that is being read.
    recipes: [Recipe; MAX_RECIPES + 1],
    map_count: usize,
    shuffles: Shuffles,
    /// A bit for each map of the file that stands in a `fork`.
    forked: u64,
    tiles: Tiles,
    pub(crate) town_names: TownNames,
    pub(crate) script: Script,
    /// The first `define` that no map calls.
    pub(crate) unused_definition: Option<Position>,
}

/// What a scenario is read for, which decides what it may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// Maps of 8×8 to 20×15 with 1 to 6 towns.
    Flying,
    /// Maps of 1×1 to 512×512 with any number of towns.
    TerrainOnly,
}

impl Scenario {
    /// A scenario with no maps yet.
    pub const fn new() -> Self {
        Self {
            name: Name::new(),
            about: heapless::String::new(),
            whole_about: About::new(),
            identity: 0,
            seed: None,
            rules: Rules::CLASSIC,
            position: Position::START,
            days: None,
            tank: None,
            recipes: [const { Recipe::new() }; _],
            map_count: 0,
            shuffles: Shuffles(heapless::Vec::new()),
            forked: 0,
            tiles: Tiles(heapless::Vec::new()),
            town_names: TownNames::new(),
            script: Script::new(),
            unused_definition: None,
        }
    }

    /// Reads a whole file at once, for hosts, which have the stack and the time.
    pub fn parse(mut bytes: &[u8], purpose: Use) -> Result<Self, ScenarioError> {
        let mut scenario = const { Self::new() };
        let mut reader = const { Reader::new() };
        reader.start(purpose);
        while reader.advance(&mut bytes, &mut scenario, &mut Budget::unlimited())? != Status::Done {
        }
        Ok(scenario)
    }

    /// The name that players see.
    pub fn name(&self) -> &str {
        self.given_name().unwrap_or("Unnamed")
    }

    /// The scenario's name, if the file gives one.
    pub fn given_name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    /// A line for the game's list, which may be empty.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// The line about it as the file has it, before it is cut to fit the game's list.
    pub fn whole_about(&self) -> &str {
        &self.whole_about
    }

    /// Who wrote it, if the file says.
    pub fn author(&self) -> Option<&str> {
        self.script.story.who(Role::Author)
    }

    /// Whether it has an `epilogue`.
    pub fn has_epilogue(&self) -> bool {
        self.script.story.find(Role::Epilogue).is_some()
    }

    /// The rules under which its worlds are flown.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed of its one world, if the file sets that or is a puzzle that is not endless.
    pub const fn seed(&self) -> Option<u32> {
        self.seed
    }

    /// The seed of the world that it gives when `asked` for one.
    pub fn seed_for(&self, asked: u32) -> u32 {
        self.seed.unwrap_or(asked)
    }

    /// A digest of what the file means, which ignores how it was spelled and saved.
    pub const fn identity(&self) -> u32 {
        self.identity
    }

    /// The tiles that it adds to the game's, in the order of the file.
    pub fn own_tiles(&self) -> &[OwnTile] {
        &self.tiles.0
    }

    /// Every map's recipe, in the order of the file. Unless it has a `shuffle`, that is the ring.
    pub fn maps(&self) -> &[Recipe] {
        &self.recipes[..self.map_count]
    }

    /// The recipes of the world `seed` from west to east, starting with home.
    pub fn ring(&self, seed: u32) -> impl ExactSizeIterator<Item = &Recipe> {
        let order = self.order(seed);
        (0..order.len()).map(move |index| &self.recipes[usize::from(order[index])])
    }

    /// Which way of a fork each map of the world `seed` is, if it is one.
    pub fn ways(&self, seed: u32) -> impl Iterator<Item = Option<Way>> {
        let order = self.order(seed);
        (0..order.len()).map(move |index| self.way(&order, index))
    }

    /// How many maps the world `seed` has.
    pub fn ring_length(&self, seed: u32) -> usize {
        self.order(seed).len()
    }

    /// The recipe of map number `index` of the world `seed`.
    pub fn recipe(&self, seed: u32, index: usize) -> Option<&Recipe> {
        self.ring(seed).nth(index)
    }

    /// The name that [`Terrain::towns`](crate::Terrain::towns) gives by its `number`, or else "".
    pub fn town_name(&self, number: usize) -> &str {
        self.town_names.names.get(number).map_or("", |town| &town.name)
    }

    /// Each element that a file may have, with its attributes.
    pub fn vocabulary() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
        VOCABULARY.elements.iter().copied().zip(VOCABULARY.attributes.iter().copied())
    }

    /// The days allowed, if the file sets them.
    pub const fn days(&self) -> Option<u16> {
        if let Some((days, _)) = self.days { Some(days) } else { None }
    }

    /// The fuel that a full tank holds, if the file sets it.
    pub const fn tank(&self) -> Option<u16> {
        if let Some((tank, _)) = self.tank { Some(tank) } else { None }
    }

    /// The number in the file of each map of the world `seed`.
    pub(crate) fn order(&self, seed: u32) -> Order {
        self.shuffles.order(self.map_count, self.seed_for(seed), self.rules.is_endless)
    }

    /// Which way of a fork map number `index` of a ring in this `order` is, if it is one.
    pub(crate) fn way(&self, order: &[u8], index: usize) -> Option<Way> {
        let earlier = order[..index].iter().filter(|&&number| self.is_forked(number)).count();
        self.is_forked(order[index]).then_some(Way::ALL[earlier % 2])
    }

    /// Whether the map with this `number` in the file stands in a `fork`.
    const fn is_forked(&self, number: u8) -> bool {
        self.forked >> number & 1 == 1
    }

    pub(crate) fn has_shuffle(&self) -> bool {
        !self.shuffles.0.is_empty()
    }

    /// The recipe that is being read.
    fn open_recipe(&mut self) -> &mut Recipe {
        &mut self.recipes[self.map_count]
    }

    /// The recipe with this `number` in the file, if there is one and it fits a flight map.
    pub(crate) fn flight_recipe(&self, number: Option<u8>) -> Result<&Recipe, ScenarioError> {
        let recipe = number.and_then(|number| self.maps().get(usize::from(number)));
        let recipe = recipe.ok_or_else(|| Position::START.error(ScenarioFault::NoMap))?;
        let (attribute, length) = match (recipe.width(), recipe.height()) {
            (width, _) if width > MAP_WIDTH => ("width", width as u32),
            (_, height) if height > MAP_HEIGHT => ("height", height as u32),
            _ => return Ok(recipe),
        };
        Err(recipe.position.error(ScenarioFault::NotFlightSize { attribute, length }))
    }
}

impl Default for Scenario {
    fn default() -> Self {
        Self::new()
    }
}
