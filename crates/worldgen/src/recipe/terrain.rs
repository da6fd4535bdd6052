//! Runs a recipe of any size on storage that the caller provides.

use rules::Tile;

use super::grid::Cell;
use super::interpreter::Interpreter;
use super::{Recipe, Step};
use crate::{Budget, Status};

/// A map of any size in the making, for pictures of terrain alone.
///
/// No sea border is forced and no town is required. It draws the same random numbers as a
/// [`Landscaper`](crate::Landscaper)'s first try.
///
/// ```
/// use rules::Tile;
/// use worldgen::{Cell, Scenario, Terrain, Use};
///
/// let xml = br#"<scenario><map width="64" height="48"><continent/></map></scenario>"#;
/// let scenario = Scenario::parse(xml, Use::TerrainOnly)?;
/// let recipe = &scenario.maps()[0];
/// let mut cells = vec![Cell::BLANK; recipe.width() * recipe.height()];
/// let mut terrain = Terrain::new(recipe, 7, 0, &mut cells);
/// while let Some(name) = terrain.step() {
///     println!("after {name}, the corner is {:?}", terrain.cells()[0].tile());
/// }
/// terrain.finish();
/// assert_eq!(terrain.cells()[0].tile(), Tile::Ocean);
/// # Ok::<(), worldgen::ScenarioError>(())
/// ```
pub struct Terrain<'a> {
    recipe: &'a Recipe,
    cells: &'a mut [Cell],
    interpreter: Interpreter,
}

impl<'a> Terrain<'a> {
    /// A blank grid for `recipe`, as map number `map_index` of the world `seed`.
    ///
    /// # Panics
    ///
    /// If `cells` is shorter than the recipe's width times its height.
    pub fn new(recipe: &'a Recipe, seed: u32, map_index: usize, cells: &'a mut [Cell]) -> Self {
        Self::of_attempt(recipe, seed, map_index, 0, cells)
    }

    /// A blank grid for `recipe`, with the random numbers of a landscaper's try number `attempt`.
    pub(crate) fn of_attempt(
        recipe: &'a Recipe,
        seed: u32,
        map_index: usize,
        attempt: u8,
        cells: &'a mut [Cell],
    ) -> Self {
        let cells = &mut cells[..recipe.width() * recipe.height()];
        let mut interpreter = Interpreter::new();
        interpreter.start(seed, map_index, attempt, cells);
        Self { recipe, cells, interpreter }
    }

    /// Runs the next step and returns its name, or `None` if every step has run.
    pub fn step(&mut self) -> Option<&'static str> {
        let index = self.interpreter.finished;
        self.run_until(index + 1);
        self.interpreter.last_name.filter(|_| self.interpreter.finished > index)
    }

    /// Works on the remaining steps for as long as `budget` lasts.
    pub fn advance(&mut self, budget: &mut Budget) -> Status {
        (self.interpreter).advance(self.recipe, self.cells, usize::MAX, budget)
    }

    /// Runs the remaining steps, and turns the tiles that are still blank into ocean.
    pub fn finish(&mut self) {
        self.run_until(usize::MAX);
        for cell in self.cells.iter_mut().filter(|cell| cell.tile == Tile::Blank) {
            cell.tile = Tile::Ocean;
        }
    }

    /// The map as it stands, in rows from north to south.
    pub fn cells(&self) -> &[Cell] {
        self.cells
    }

    /// Each town's x and y, and the number of any name that it was given, in the order placed.
    ///
    /// [`Scenario::town_name`](crate::Scenario::town_name) has the names.
    pub fn towns(&self) -> impl Iterator<Item = (usize, usize, Option<usize>)> {
        let towns = || self.cells.iter().enumerate().filter(|(_, cell)| cell.tile == Tile::Town);
        let turn_after =
            move |&last: &u16| towns().map(|(_, town)| town.turn).filter(|&turn| turn > last).min();
        let turns = core::iter::successors(turn_after(&0), turn_after);
        let in_order =
            turns.flat_map(move |turn| towns().filter(move |(_, town)| town.turn == turn));
        in_order.map(|(index, town)| {
            let name = self.recipe.step(town.founder).and_then(Step::town_name);
            (index % self.recipe.width(), index / self.recipe.width(), name.map(usize::from))
        })
    }

    /// The number of the entry whose step ran last.
    pub(crate) const fn last_entry(&self) -> u8 {
        self.interpreter.step_run.entry
    }

    fn run_until(&mut self, steps: usize) {
        let Self { recipe, cells, interpreter } = self;
        while interpreter.advance(recipe, cells, steps, &mut Budget::unlimited()) != Status::Done {}
    }
}
