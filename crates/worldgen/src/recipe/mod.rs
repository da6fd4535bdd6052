//! Recipes, and the resumable interpreter that turns one into terrain.

mod census;
mod gradient;
mod grain;
mod grid;
mod interpreter;
mod size;
mod steps;
mod terrain;

pub(crate) use census::Census;
pub use grid::Cell;
pub(crate) use interpreter::Interpreter;
pub(crate) use size::{MAX_SIDE, Size};
pub(crate) use steps::{Material, ReadContext, Step, TownNames};
pub use terrain::Terrain;

use crate::Name;
use crate::error::Position;

/// The most steps that a map's element may hold.
pub(crate) const MAX_STEPS: usize = 64;

/// How to make one map: its size, its steps and its choice of winds.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(crate) name: Name,
    pub(crate) size: Size,
    pub(crate) gyres: Option<(u8, u8)>,
    pub(crate) high: Option<HighPattern>,
    /// Where its element stands in the file.
    pub(crate) position: Position,
    /// The steps as written, each with its place in the file.
    pub(crate) steps: heapless::Vec<(Step, Position), MAX_STEPS, u8>,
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
            size: Size::NONE,
            gyres: None,
            high: None,
            position: Position::START,
            steps: heapless::Vec::new(),
        }
    }

    /// What the scenario calls this map.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Tiles from west to east.
    pub const fn width(&self) -> usize {
        self.size.width as usize
    }

    /// Tiles from north to south.
    pub const fn height(&self) -> usize {
        self.size.height as usize
    }

    /// How many steps run. A `continent` counts as the ten that it stands for.
    pub fn step_count(&self) -> usize {
        self.steps.iter().map(|(step, _)| step.part_count()).sum()
    }

    /// The element name of the step that runs at `index`, or "" past the last one.
    pub fn step_name(&self, mut index: usize) -> &'static str {
        for (step, _) in &self.steps {
            if index < step.part_count() {
                return step.part(index, self.size).name();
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
}
