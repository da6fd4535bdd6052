//! The part that a game would copy. It needs no heap and no standard library.

use static_cell::ConstStaticCell;
use worldgen::{Budget, Cell, Recipe, Status, Terrain};

/// The work in one frame. A unit is about ten ARM instructions.
const UNITS_A_FRAME: u32 = 20_000;

// A `Terrain` borrows its cells. From a static it has them for good, so any struct can keep it.
static CELLS: ConstStaticCell<[Cell; 64 * 24]> = ConstStaticCell::new([Cell::BLANK; _]);

pub struct Game {
    terrain: Terrain<'static>,
    is_ready: bool,
}

impl Game {
    /// Takes the statics, and so can be called only once.
    pub fn new(recipe: &'static Recipe) -> Self {
        Self { terrain: Terrain::new(recipe, 0, 0, CELLS.take()), is_ready: false }
    }

    pub fn start_level(&mut self, seed: u32) {
        self.terrain.restart(self.terrain.recipe(), seed, 0);
        self.is_ready = false;
    }

    /// Does one frame's work.
    pub fn update(&mut self) {
        self.is_ready = self.terrain.advance(&mut Budget::new(UNITS_A_FRAME)) == Status::Done;
    }

    /// The ground, once it is finished.
    pub fn board(&self) -> Option<&Terrain<'static>> {
        self.is_ready.then_some(&self.terrain)
    }
}
