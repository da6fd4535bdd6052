//! Finds the faults in a map's towns that show without a seed.

use super::error::{Position, ScenarioError, Unflyable};
use crate::recipe::{Band, Place, Recipe, SetTile, Span, Step, TileKinds};
use crate::{MAX_TOWNS, Tile};

/// What is certain about the towns of a map, after the steps so far.
///
/// It never refuses a map that some seed could make flyable: a step that might remove a town
/// wipes out every certainty.
pub(super) struct Census {
    may_have_town: bool,
    /// The fewest towns that there can be.
    fewest: u32,
    /// The towns whose places are known.
    fixed: heapless::Vec<(u16, u16), { MAX_TOWNS + 1 }, u8>,
    /// The first fault, and the step that caused it.
    fault: Option<(Position, Unflyable)>,
}

impl Census {
    pub const fn new() -> Self {
        Self { may_have_town: false, fewest: 0, fixed: heapless::Vec::new(), fault: None }
    }

    /// Takes the next step of `recipe` into account.
    pub fn count(&mut self, step: &Step, position: Position, recipe: &Recipe) {
        match step {
            Step::Clear => *self = Self::new(),
            Step::Town { .. } => (self.may_have_town, self.fewest) = (true, self.fewest + 1),
            Step::Fill(Tile::Town) => self.may_have_town = true,
            Step::SetTile(rule) if rule.tile == Tile::Town => {
                self.count_placed(rule, position, recipe);
            }
            Step::SetTile(rule) if rule.on.contains(Tile::Town) => self.count_erased(rule, recipe),
            Step::Continent | Step::Band { band: Band::Oceans, .. } => self.doubt(),
            _ => {}
        }
        if self.fewest > MAX_TOWNS as u32 {
            self.fault.get_or_insert((position, Unflyable::TooManyTowns));
        }
    }

    /// Refuses the finished `recipe` if no seed can make it flyable.
    pub fn verdict(&self, recipe: &Recipe) -> Result<(), ScenarioError> {
        match self.fault {
            Some((position, fault)) => Err(position.unflyable(recipe, fault, None)),
            None if self.may_have_town => Ok(()),
            None => Err(recipe.position.unflyable(recipe, Unflyable::NoTown, None)),
        }
    }

    fn count_placed(&mut self, rule: &SetTile, position: Position, recipe: &Recipe) {
        self.may_have_town |= rule.place != Place::Random(Span::only(0));
        let Some((columns, rows)) = certain_area(rule) else {
            return;
        };
        let area = columns.count() * rows.count();
        let placed = match rule.place {
            Place::Random(count) => count.low.min(area),
            Place::At(x, y) if !(columns.holds(x) && rows.holds(y)) => 0,
            Place::At(x, y) if x.count() * y.count() == 1 => {
                self.fix(x.low, y.low, position, recipe)
            }
            Place::At(..) => 1,
            Place::All if area == 1 => self.fix(columns.low, rows.low, position, recipe),
            Place::All => area,
        };
        self.fewest = self.fewest.max(placed);
    }

    /// Notes a town at a known place, and says how many such towns there are.
    fn fix(&mut self, x: u16, y: u16, position: Position, recipe: &Recipe) -> u32 {
        if recipe.inland_spot(x.into(), y.into()).is_none() {
            self.fault.get_or_insert((position, Unflyable::TownOnEdge { x, y }));
        }
        if !self.fixed.contains(&(x, y)) {
            // A full list already shows that there are too many.
            let _ = self.fixed.push((x, y));
        }
        self.fixed.len() as u32
    }

    fn count_erased(&mut self, rule: &SetTile, recipe: &Recipe) {
        let whole = (Span::new(0, recipe.width - 1), Span::new(0, recipe.height - 1));
        if rule.place == Place::All && certain_area(rule) == Some(whole) {
            *self = Self::new();
        }
        self.doubt();
    }

    fn doubt(&mut self) {
        *self = Self { may_have_town: self.may_have_town, ..Self::new() };
    }
}

/// The columns and rows in which every tile passes the filters of `rule`, whatever the seed.
fn certain_area(rule: &SetTile) -> Option<(Span<u16>, Span<u16>)> {
    let certain = |[least, greatest]: [Span<u16>; 2]| {
        (least.high <= greatest.low).then_some(Span::new(least.high, greatest.low))
    };
    let is_unfiltered = rule.on == TileKinds::ALL && rule.beside.is_none();
    (certain(rule.columns).zip(certain(rule.rows))).filter(|_| is_unfiltered)
}
