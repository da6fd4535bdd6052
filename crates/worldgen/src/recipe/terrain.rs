//! Runs a recipe of any size on storage that the caller provides.

use rules::{Direction, Name, Tile};

use super::cell::Cell;
use super::grid::{Run, Sweep};
use super::interpreter::Interpreter;
use super::{Recipe, Step};
use crate::names::numbered_name;
use crate::{Budget, ScenarioError, Status};

/// Wiping a cell, or turning it into ocean.
const TILE_PRICE: u32 = 2;

/// A map of any size in the making: ground alone, with no winds or mail.
///
/// No sea border is forced and no town is required. It draws the same random numbers as a
/// [`Landscaper`](crate::Landscaper)'s first try.
///
/// ```
/// use worldgen::{Cell, Recipe, Terrain, Tile};
///
/// let recipe = Recipe::parse(r#"<map width="64" height="48"><continent/></map>"#)?;
/// let mut cells = vec![Cell::BLANK; recipe.area()];
/// let mut terrain = Terrain::new(&recipe, 7, 0, &mut cells);
/// while let Some(name) = terrain.step() {
///     println!("after {name}, the corner is {:?}", terrain.cells()[0].tile());
/// }
/// terrain.finish();
/// assert_eq!(terrain.cells()[0].tile(), Tile::Ocean);
/// # Ok::<(), worldgen::ScenarioError>(())
/// ```
pub struct Terrain<'a> {
    recipe: &'a Recipe,
    /// All that were lent, which may be more than this recipe needs.
    cells: &'a mut [Cell],
    interpreter: Interpreter,
    /// What is left of the work before the first step, and of that after the last.
    wiping: Sweep,
    flooding: Sweep,
}

impl<'a> Terrain<'a> {
    /// A blank grid for `recipe`, as map number `map_index` of the world `seed`.
    ///
    /// This wipes the cells at once. [`restart`](Self::restart) does that under a budget.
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
        let (wiping, flooding) = (everywhere(recipe), everywhere(recipe));
        let mut terrain = Self { recipe, cells, interpreter: Interpreter::new(), wiping, flooding };
        terrain.interpreter.start(seed, map_index, attempt);
        let _ = terrain.run_until(0, &mut Budget::unlimited());
        terrain
    }

    /// Begins another map in the same cells, which keep what they hold until work on it wipes them.
    ///
    /// # Panics
    ///
    /// If the cells that [`new`](Self::new) was given are too few for `recipe`.
    pub fn restart(&mut self, recipe: &'a Recipe, seed: u32, map_index: usize) {
        assert!(recipe.area() <= self.cells.len(), "too few cells for the recipe");
        (self.recipe, self.wiping, self.flooding) =
            (recipe, everywhere(recipe), everywhere(recipe));
        self.interpreter.start(seed, map_index, 0);
    }

    /// Runs the next step and returns its name, or `None` if every step has run.
    pub fn step(&mut self) -> Option<&'static str> {
        let index = self.interpreter.finished;
        while self.run_until(index + 1, &mut Budget::unlimited()) == Status::Working {}
        self.interpreter.last_name.filter(|_| self.interpreter.finished > index)
    }

    /// Works for as long as `budget` lasts. Once that is `Done`, the map is as
    /// [`finish`](Self::finish) leaves it, whatever the budgets were.
    pub fn advance(&mut self, budget: &mut Budget) -> Status {
        if self.run_until(usize::MAX, budget) == Status::Working {
            return Status::Working;
        }
        self.flooding.advance(self.recipe.width(), TILE_PRICE, budget, |run| {
            for cell in self.cells[run.cells].iter_mut().filter(|cell| cell.tile == Tile::Blank) {
                cell.tile = Tile::Ocean;
            }
        })
    }

    /// Runs the remaining steps, and turns the tiles that are still blank into ocean.
    pub fn finish(&mut self) {
        while self.advance(&mut Budget::unlimited()) == Status::Working {}
    }

    /// The recipe that it follows.
    pub const fn recipe(&self) -> &'a Recipe {
        self.recipe
    }

    /// The map as it stands, in rows from north to south.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.recipe.area()]
    }

    /// Each town's x and y, and the number of any name that it was given, in the order placed.
    ///
    /// [`Scenario::town_name`](crate::Scenario::town_name) or [`Recipe::town_name`] has the names.
    pub fn towns(&self) -> impl Iterator<Item = (usize, usize, Option<usize>)> {
        let towns = || self.cells().iter().enumerate().filter(|(_, cell)| cell.tile == Tile::Town);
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

    /// A name for a town at (`x`, `y`) that suits what lies beside it. In the world `seed`, each
    /// `number` gives a different one.
    pub fn invent_name(&self, seed: u32, number: usize, x: usize, y: usize) -> Name {
        let (width, height) = (self.recipe.width(), self.recipe.height());
        let beside = Direction::ALL.map(|way| {
            let x = x.checked_add_signed(way.offset().0 as isize).filter(|&x| x < width)?;
            let y = y.checked_add_signed(way.offset().1 as isize).filter(|&y| y < height)?;
            Some(self.cells[y * width + x].tile)
        });
        numbered_name(seed, number, beside)
    }

    /// Why the first `town` step that could not build all its towns did not, if there is one.
    pub fn shortfall(&self) -> Option<ScenarioError> {
        let (entry, fault) = self.interpreter.notes.homeless_town?;
        Some(self.recipe.unflyable(self.recipe.position_of(entry), fault, None))
    }

    /// The number of the entry whose step ran last.
    pub(crate) const fn last_entry(&self) -> u8 {
        self.interpreter.step_run.entry
    }

    /// Works until so many `steps` have finished, or there are no more.
    fn run_until(&mut self, steps: usize, budget: &mut Budget) -> Status {
        let Self { recipe, cells, interpreter, wiping, .. } = self;
        let wipe = |run: Run| cells[run.cells].fill(Cell::BLANK);
        if wiping.advance(recipe.width(), TILE_PRICE, budget, wipe) == Status::Working {
            return Status::Working;
        }
        interpreter.advance(recipe, cells, steps, budget)
    }
}

fn everywhere(recipe: &Recipe) -> Sweep {
    Sweep::new(0..recipe.width(), 0..recipe.height())
}
