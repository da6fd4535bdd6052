//! The part that a game would copy. It needs no heap and no standard library.

use static_cell::ConstStaticCell;
use worldgen::{Budget, Cell, Recipe, ScenarioError, Status, Terrain};

const BOARD: &str = r#"
<tile name="gold" like="mountain"/>
<tile name="castle" like="town"/>
<map width="64" height="24">
  <continent/>
  <river flow="downhill" count="2"/>
  <settile type="gold" on="mountain" count="5"/>
  <settile type="castle" on="grassland" maxx="20"/>
  <settile type="castle" on="grassland" minx="43"/>
</map>"#;
/// A picture for each `tile` above, in the same order.
const OWN_SPRITES: [char; 2] = ['$', '#'];

/// The work in one frame. A unit is about ten ARM instructions.
const UNITS_A_FRAME: u32 = 20_000;

// A `Terrain` borrows these two. From statics it has them for good, so any struct can keep it.
static RECIPE: ConstStaticCell<Recipe> = ConstStaticCell::new(Recipe::new());
static CELLS: ConstStaticCell<[Cell; 64 * 24]> = ConstStaticCell::new([Cell::BLANK; _]);

pub struct Game {
    terrain: Terrain<'static>,
}

impl Game {
    /// Takes the statics, and so can be called only once.
    pub fn new() -> Result<Self, ScenarioError> {
        let recipe = RECIPE.take();
        recipe.read(BOARD)?;
        Ok(Self { terrain: Terrain::new(recipe, 0, 0, CELLS.take()) })
    }

    pub fn start_level(&mut self, seed: u32) {
        self.terrain.restart(self.terrain.recipe(), seed, 0);
    }

    /// Does one frame's work, and tells whether the board is ready.
    pub fn update(&mut self) -> bool {
        self.terrain.advance(&mut Budget::new(UNITS_A_FRAME)) == Status::Done
    }

    /// The sprites of each row, from north to south.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = char>> {
        let rows = self.terrain.cells().chunks(self.terrain.recipe().width());
        rows.map(|row| row.iter().map(sprite))
    }
}

fn sprite(cell: &Cell) -> char {
    cell.own_tile().map_or(cell.tile().symbol(), |own| OWN_SPRITES[own])
}
