//! Scenarios, and the resumable reader of their XML files.

mod builder;
mod built_in;
mod reader;

pub use built_in::{BUILT_IN, BuiltIn, EXAMPLE_XML};
pub use reader::Reader;

use crate::error::{Cause, Position, ScenarioError};
use crate::recipe::{Recipe, TownNames};
use crate::{Budget, MAP_HEIGHT, MAP_WIDTH, MAX_MAPS, Name, Status};

/// A list of recipes, which form the ring from west to east, and the rules' numbers.
///
/// It is too large for the device's stack: make one in a static or a box and let a [`Reader`]
/// fill it in place.
#[derive(Clone, Debug)]
pub struct Scenario {
    name: Name,
    identity: u32,
    days: Option<u16>,
    tank: Option<u16>,
    recipes: [Recipe; MAX_MAPS],
    map_count: usize,
    pub(crate) town_names: TownNames,
    /// The first element that a [`World`](crate::World) alone cannot hold.
    pub(crate) first_addition: Option<(&'static str, Position)>,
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
            identity: 0,
            days: None,
            tank: None,
            recipes: [const { Recipe::new() }; MAX_MAPS],
            map_count: 0,
            town_names: TownNames::new(),
            first_addition: None,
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
        &self.name
    }

    /// A digest of what the file means, which ignores how it was spelled and saved.
    pub const fn identity(&self) -> u32 {
        self.identity
    }

    /// The maps' recipes from west to east, starting with home.
    pub fn maps(&self) -> &[Recipe] {
        &self.recipes[..self.map_count]
    }

    /// The days allowed, if the file sets them.
    pub const fn days(&self) -> Option<u16> {
        self.days
    }

    /// The fuel that a full tank holds, if the file sets it.
    pub const fn tank(&self) -> Option<u16> {
        self.tank
    }

    /// The recipe of map number `index`, if there is one and it fits a flight map.
    pub(crate) fn flight_recipe(&self, index: usize) -> Result<&Recipe, ScenarioError> {
        let recipe = (self.maps().get(index)).ok_or_else(|| Position::START.error(Cause::NoMap))?;
        let (attribute, length) = match (recipe.width(), recipe.height()) {
            (width, _) if width > MAP_WIDTH => ("width", width as u32),
            (_, height) if height > MAP_HEIGHT => ("height", height as u32),
            _ => return Ok(recipe),
        };
        Err(recipe.position.error(Cause::NotFlightSize { attribute, length }))
    }
}

impl Default for Scenario {
    fn default() -> Self {
        Self::new()
    }
}
