//! Finds the faults in a map's towns that show without a seed.

use rules::MAX_TOWNS;

use super::{Recipe, Size};
use crate::error::{Position, ScenarioError, Unflyable};

/// What is certain about the towns of a map, after the steps so far.
///
/// It never refuses a map that some seed could make flyable: a step that might remove a town
/// wipes out every certainty.
pub(crate) struct TownCensus {
    pub size: Size,
    /// Where the step that is being counted stands.
    position: Position,
    may_have_town: bool,
    /// The fewest towns that there can be.
    fewest: u32,
    /// The towns whose places are known.
    fixed: heapless::Vec<(u16, u16), { MAX_TOWNS + 1 }>,
    /// The first fault, and the step that caused it.
    fault: Option<(Position, Unflyable)>,
}

impl TownCensus {
    pub const fn new(size: Size) -> Self {
        let position = Position::START;
        let fixed = heapless::Vec::new();
        Self { size, position, may_have_town: false, fewest: 0, fixed, fault: None }
    }

    /// Takes the next step into account. One that is not `certain` may run any number of times.
    pub fn count(&mut self, position: Position, certain: bool, step: impl FnOnce(&mut Self)) {
        let may_have_town = self.may_have_town;
        self.position = position;
        step(self);
        if !certain {
            self.may_have_town |= may_have_town;
            self.may_remove();
        } else if self.fewest > MAX_TOWNS as u32 {
            self.fault.get_or_insert((position, Unflyable::TooManyTowns));
        }
    }

    /// Refuses the finished `recipe` if no seed can make it flyable.
    pub fn verdict(&self, recipe: &Recipe) -> Result<(), ScenarioError> {
        let no_town = (!self.may_have_town).then_some((recipe.position, Unflyable::NoTown));
        self.fault
            .or(no_town)
            .map_or(Ok(()), |(position, fault)| Err(recipe.unflyable(position, fault, None)))
    }

    /// Notes that the step may place towns.
    pub fn may_place(&mut self) {
        self.may_have_town = true;
    }

    /// Notes that the step places a town where there is none.
    pub fn place_another(&mut self) {
        (self.may_have_town, self.fewest) = (true, self.fewest + 1);
    }

    /// Notes that the step leaves at least so many towns.
    pub fn ensure(&mut self, towns: u32) {
        self.fewest = self.fewest.max(towns);
    }

    /// Notes that the step places a town at (`x`, `y`).
    pub fn place_at(&mut self, x: u16, y: u16) {
        if self.size.inland_spot(x.into(), y.into()).is_none() {
            self.fault.get_or_insert((self.position, Unflyable::TownOnEdge { x, y }));
        }
        if !self.fixed.contains(&(x, y)) {
            // A full list already shows that there are too many.
            let _ = self.fixed.push((x, y));
        }
        self.ensure(self.fixed.len() as u32);
    }

    /// Notes that the step may remove towns.
    pub fn may_remove(&mut self) {
        *self = Self { may_have_town: self.may_have_town, ..Self::new(self.size) };
    }

    /// Notes that the step removes every town.
    pub fn remove_all(&mut self) {
        *self = Self::new(self.size);
    }
}
