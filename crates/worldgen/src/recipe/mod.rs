//! Recipes, and the resumable interpreter that turns one into terrain.
//!
//! A step runs as a job that does one slice at a time and reports its price in instructions.
//! [`Landscaper`] runs a recipe for flying, and [`Terrain`] runs one of any size.

mod bands;
mod continent;
mod gradient;
mod grain;
mod grid;
mod interpreter;
mod landscaper;
mod paint;
mod settile;
mod smooth;
mod stamp;
mod step;
mod terrain;
mod town;
mod waterway;

pub use grid::Cell;
pub use landscaper::Landscaper;
pub(crate) use step::{Band, Effect, Place, Quadrant, SetTile, Span, Stamp, Step, TileKinds};
pub use terrain::Terrain;

use crate::scenario::{Position, ShortPosition};
use crate::{MAP_HEIGHT, MAP_WIDTH, Name, Spot};

/// The most steps that a map's element may hold.
pub(crate) const MAX_STEPS: usize = 64;
/// The longest side of any map.
pub(crate) const MAX_SIDE: u32 = 512;

/// How to make one map: its size, its steps and its choice of winds.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(crate) name: Name,
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) gyres: Option<(u8, u8)>,
    pub(crate) high: Option<HighPattern>,
    /// Where its element stands in the file.
    pub(crate) position: Position,
    /// The steps as written, each with its place in the file.
    pub(crate) steps: heapless::Vec<(Step, ShortPosition), MAX_STEPS, u8>,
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
    pub(crate) const fn new() -> Self {
        Self {
            name: Name::new(),
            width: 0,
            height: 0,
            gyres: None,
            high: None,
            position: Position::NOWHERE,
            steps: heapless::Vec::new(),
        }
    }

    /// What the scenario calls this map.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Tiles from west to east.
    pub const fn width(&self) -> usize {
        self.width as usize
    }

    /// Tiles from north to south.
    pub const fn height(&self) -> usize {
        self.height as usize
    }

    /// How many steps run. A `continent` counts as the ten that it stands for.
    pub fn step_count(&self) -> usize {
        self.steps.iter().map(|(step, _)| step.part_count()).sum()
    }

    /// The element name of the step that runs at `index`, or "" past the last one.
    pub fn step_name(&self, index: usize) -> &'static str {
        let mut index = index;
        for (step, _) in &self.steps {
            if index < step.part_count() {
                return step.part(index, self).name();
            }
            index -= step.part_count();
        }
        ""
    }

    /// The columns and rows of Mid's gyres, if the scenario chooses them.
    pub const fn gyres(&self) -> Option<(u8, u8)> {
        self.gyres
    }

    /// High's pattern, if the scenario chooses it.
    pub const fn high(&self) -> Option<HighPattern> {
        self.high
    }

    /// Where the recipe's north-west corner lies once it is centred on a flight map.
    pub(crate) const fn origin(&self) -> (usize, usize) {
        (MAP_WIDTH.saturating_sub(self.width()) / 2, MAP_HEIGHT.saturating_sub(self.height()) / 2)
    }

    /// Where the recipe's tile (`x`, `y`) lies on a flight map, unless that is on the outer ring.
    pub(crate) fn inland_spot(&self, x: usize, y: usize) -> Option<Spot> {
        let (x, y) = (x + self.origin().0, y + self.origin().1);
        Spot::new(x, y)
            .filter(|_| (1..MAP_WIDTH - 1).contains(&x) && (1..MAP_HEIGHT - 1).contains(&y))
    }
}
