//! Recipes, and the resumable interpreter that turns one into terrain.

mod cell;
mod census;
mod climate;
mod downhill;
mod drainage;
mod entry;
mod filter;
mod gradient;
mod grain;
mod grid;
mod heights;
mod interpreter;
mod own_cells;
mod queue;
mod rainfall;
mod script;
mod settling;
mod size;
mod steps;
mod symbol;
mod terrain;
mod tile_names;
mod town_names;
mod walk;

use rules::{Name, Spot, Tile, TileSet};

pub use cell::Cell;
pub(crate) use census::TownCensus;
pub use entry::SYMBOLS_PER_ENTRY;
pub(crate) use entry::{Block, Entries, Entry, MAX_ENTRIES, MAX_NESTING, MAX_STEPS_RUN};
pub(crate) use filter::{Filter, Placement};
pub(crate) use grid::MAX_PARTS;
pub(crate) use interpreter::Interpreter;
pub(crate) use own_cells::OwnCells;
pub(crate) use script::{Lines, Script, Storyteller, add_passage};
pub(crate) use size::{MAX_SIDE, Size};
pub(crate) use steps::{
    Blowing, Draw, DrawnLayer, Material, Patches, Pattern, ReadContext, Site, Step, Wind,
};
pub(crate) use symbol::Symbol;
pub use terrain::Terrain;
pub(crate) use tile_names::TILES_AND_SORTS;
pub(crate) use town_names::{Address, NameList, TownNames};
pub(crate) use walk::{Visit, Walk};

use crate::error::{Position, ScenarioError, ScenarioFault, Unflyable};
use crate::tile_kinds::TileKinds;
use crate::xml::KEPT_VALUE_BYTES;

/// How to make one map: its size, its steps and its choice of winds.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(crate) name: Name,
    /// The title and the line about it are empty if the file gives none.
    pub(crate) title: Name,
    pub(crate) about: About,
    pub(crate) size: Size,
    pub(crate) edge: Edge,
    /// The tiles of the outer ring that stay because land is drawn on them.
    pub(crate) drawn_edge: TileSet,
    /// Whether any of its steps writes winds, whether any writes weather, and whether any an outpost.
    pub(crate) has_winds: bool,
    pub(crate) has_weather: bool,
    pub(crate) has_outposts: bool,
    pub(crate) gyres: Option<(u8, u8)>,
    pub(crate) high: Option<HighPattern>,
    /// Where its element stands in the file.
    pub(crate) position: Position,
    pub(crate) entries: Entries,
}

/// A line about a scenario or a map, of which the game may show only the start.
pub(crate) type About = heapless::String<KEPT_VALUE_BYTES, u8>;

/// What becomes of a flight map's outer ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    /// It is ocean, but where land is drawn.
    AsDrawn,
    Sea,
    /// It keeps whatever is put there.
    Land,
}

/// The course of the High wind across a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HighPattern {
    /// Due east.
    East,
    /// East, with regular steps north.
    NorthEast,
    /// East, with regular steps south.
    SouthEast,
}

impl Recipe {
    /// A recipe with no size and no steps, for [`read`](Self::read) to fill in place.
    pub const fn new() -> Self {
        Self {
            name: Name::new(),
            title: Name::new(),
            about: About::new(),
            size: Size::NONE,
            edge: Edge::AsDrawn,
            drawn_edge: TileSet::EMPTY,
            has_winds: false,
            has_weather: false,
            has_outposts: false,
            gyres: None,
            high: None,
            position: Position::START,
            entries: Entries::new(),
        }
    }

    /// What the scenario calls this map.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name that players see, if the scenario gives one.
    pub fn title(&self) -> Option<&str> {
        Some(self.title.as_str()).filter(|title| !title.is_empty())
    }

    /// A line for those who enter the map, which may be empty. A world holds its first 48 bytes.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// Tiles from west to east.
    pub const fn width(&self) -> usize {
        self.size.width as usize
    }

    /// Tiles from north to south.
    pub const fn height(&self) -> usize {
        self.size.height as usize
    }

    /// How many cells a [`Terrain`] needs for it.
    pub const fn area(&self) -> usize {
        self.width() * self.height()
    }

    /// The tile of a flight map on which its north-west corner lies.
    pub fn origin(&self) -> (usize, usize) {
        self.size.origin()
    }

    /// Whether its tile (`x`, `y`) becomes ocean on a flight map, whatever its steps put there.
    pub fn floods(&self, x: usize, y: usize) -> bool {
        self.edge != Edge::Land
            && self.size.inland_spot(x, y).is_none()
            && self.size.spot(x, y).is_none_or(|spot| !self.drawn_edge.contains(spot))
    }

    /// Notes that `tile` is drawn at (`x`, `y`).
    pub(crate) fn note_drawn(&mut self, x: usize, y: usize, tile: Tile) {
        let is_land = TileKinds::LAND.without(Tile::Town).contains(tile);
        let on_edge = |_: &Spot| self.size.inland_spot(x, y).is_none();
        if let Some(spot) = self.size.spot(x, y).filter(on_edge)
            && self.edge == Edge::AsDrawn
            && is_land
        {
            self.drawn_edge.set(spot, true);
        }
    }

    /// The line of the file on which its element starts, from 1.
    pub const fn line(&self) -> u32 {
        self.position.line as u32
    }

    /// How many steps make the ground, as they are written: whatever a `repeat` or `oneof` holds
    /// counts once. A `continent` counts as the ten that it stands for.
    pub fn step_count(&self) -> usize {
        self.steps().map(Step::part_count).sum()
    }

    /// Whether it writes any outposts, and so gets no others.
    pub const fn has_outposts(&self) -> bool {
        self.has_outposts
    }

    /// Whether a `town` step has a `count` or an `apart`, which asks for every town to have a name.
    pub fn names_every_town(&self) -> bool {
        self.steps().any(|step| matches!(step, Step::Town(town) if town.seeks_good_sites()))
    }

    /// The columns and rows of Mid's gyres, if the scenario chooses them.
    pub const fn gyres(&self) -> Option<(u8, u8)> {
        self.gyres
    }

    /// High's pattern, if the scenario chooses it.
    pub const fn high(&self) -> Option<HighPattern> {
        self.high
    }

    /// The step whose entry has this `number`, if that is one.
    pub(crate) fn step(&self, number: u8) -> Option<Step> {
        match self.entries.get(usize::from(number))? {
            (Entry::Step(step), _) => Some(*step),
            _ => None,
        }
    }

    /// Where the entry with this `number` stands in the file.
    pub(crate) fn position_of(&self, number: u8) -> Position {
        self.entries[usize::from(number)].1
    }

    /// The error for a map that cannot be flown: with any seed, or in so many `tries` of one.
    pub(crate) fn unflyable(
        &self,
        position: Position,
        fault: Unflyable,
        tries: Option<u8>,
    ) -> ScenarioError {
        let fault = match fault {
            Unflyable::TownOnEdge { x, y } if self.edge == Edge::Land => {
                Unflyable::TownOnLandEdge { x, y }
            }
            other => other,
        };
        position.error(ScenarioFault::Unflyable { map: self.name.clone(), fault, tries })
    }

    fn steps(&self) -> impl Iterator<Item = Step> {
        (0..self.entries.len() as u8).filter_map(|number| self.step(number))
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self::new()
    }
}
