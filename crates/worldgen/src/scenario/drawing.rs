//! Reads the rows of a `draw` into the entries that follow it.

use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::own_tile::OwnTile;
use crate::recipe::{Draw, Size, Symbol};
use crate::xml::Side;

/// A drawing that is being read.
pub(super) struct Drawing {
    /// The step, whose size counts only the finished rows.
    pub step: Draw,
    /// How many symbols the row in hand has, and where it starts.
    length: u16,
    row_start: Position,
    /// A bit for each town number that it has used.
    numbers: u8,
}

impl Drawing {
    pub const fn new(step: Draw) -> Self {
        Self { step, length: 0, row_start: Position::START, numbers: 0 }
    }

    /// Takes a `character` other than a space. Returns its meaning, and its tile on a map of `size`.
    pub fn add(
        &mut self,
        character: char,
        position: Position,
        size: Size,
        own_tiles: &[OwnTile],
    ) -> Result<(Symbol, u16, u16), ScenarioError> {
        let symbol =
            Symbol::read(character, self.step.layer, own_tiles).map_err(|it| position.error(it))?;
        let (x, y) = (self.step.x + self.length, self.step.y + self.step.height);
        for (coordinate, Side { length, adjective }) in [(x, size.across()), (y, size.down())] {
            if coordinate >= length {
                return Err(position.error(ScenarioFault::DrawnOffTheMap { length, adjective }));
            }
        }
        if let Symbol::Town(number) = symbol {
            if self.numbers & 1 << number != 0 {
                return Err(position.error(ScenarioFault::NumberDrawnTwice(character)));
            }
            self.numbers |= 1 << number;
        }
        if self.length == 0 {
            self.row_start = position;
        }
        self.length += 1;
        Ok((symbol, x, y))
    }

    /// How many symbols it has taken.
    pub fn symbols(&self) -> usize {
        self.step.area() + usize::from(self.length)
    }

    /// Takes white space, or the end of the drawing.
    pub fn end_row(&mut self) -> Result<(), ScenarioError> {
        let (length, first) = (core::mem::take(&mut self.length), self.step.width);
        if length == 0 {
            return Ok(());
        }
        if self.step.height > 0 && length != first {
            return Err(self.row_start.error(ScenarioFault::RaggedRow { length, first }));
        }
        (self.step.width, self.step.height) = (length, self.step.height + 1);
        Ok(())
    }
}
