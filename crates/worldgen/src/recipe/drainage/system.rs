//! Digs one river and its tributaries, walking up every branch from the mouth and back down.

use rules::{Direction, Tile};

use super::flood::SEA;
use crate::Budget;
use crate::recipe::cell::Cell;
use crate::recipe::grid::Grid;

/// The least tributary's width, in sixteenths of a tile. It grows as the root of what it drains.
const SPRING_WIDTH: u32 = 6;
/// The widths from which a river takes a tile from its right bank, and one from its left too.
const BANK_WIDTHS: [u8; 2] = [24, 40];
/// A stream goes on up its main valley until it drains so many times less than a tributary must.
const HEADWATERS: u16 = 4;

const STEP_PRICE: u32 = 50;

/// The resumable walk. It needs no stack, since each tile knows its way down.
pub(super) struct System {
    mouth: usize,
    /// The tile that it has reached, until it is back at the sea.
    at: Option<usize>,
    /// How many of the ways from that tile it has tried.
    ways_tried: usize,
    /// What a tributary must drain to be dug. It is then [`SPRING_WIDTH`] wide.
    least: u16,
    /// The height of the water that it flows into, below which no bed is cut.
    floor: u8,
}

impl System {
    pub fn new(grid: &mut Grid, mouth: usize, least: u16) -> Self {
        let sea = grid.step_from(mouth, grid.cells[mouth].heading);
        let floor = sea.map_or(0, |sea| grid.cells[sea].height);
        let mut system = Self { mouth, at: None, ways_tried: 0, least, floor };
        system.go_up_to(grid, mouth);
        system
    }

    pub const fn is_done(&self) -> bool {
        self.at.is_none()
    }

    /// Goes one tile up the next branch or, if there is none left, one tile down.
    pub fn advance(&mut self, grid: &mut Grid, budget: &mut Budget) {
        let Some(at) = self.at else { return };
        budget.spend(STEP_PRICE);
        // What each neighbour that flows into this tile drains, and where it is.
        let inflows = Direction::ALL.map(|way| {
            let next = grid.step_from(at, way)?;
            let Cell { heading, drained, .. } = grid.cells[next];
            (heading == way.opposite() && drained != SEA).then_some((drained, next))
        });
        let main = inflows.into_iter().flatten().max();
        let branch = inflows[self.ways_tried..].iter().flatten().find(|&&inflow| {
            inflow.0 >= if Some(inflow) == main { self.least / HEADWATERS } else { self.least }
        });
        if let Some(&(_, next)) = branch {
            return self.go_up_to(grid, next);
        }
        self.widen(grid, at);
        let (heading, bed) = (grid.cells[at].heading, grid.cells[at].height);
        self.at = grid.step_from(at, heading).filter(|_| at != self.mouth);
        self.ways_tried = heading.opposite() as usize + 1;
        // A river that has crossed a hollow cuts through the rim, and so never climbs.
        if let Some(below) = self.at.map(|below| &mut grid.cells[below]) {
            below.height = below.height.min(bed);
        }
    }

    fn go_up_to(&mut self, grid: &mut Grid, index: usize) {
        let cell = &mut grid.cells[index];
        let width = (SPRING_WIDTH.pow(2) * u32::from(cell.drained) / u32::from(self.least)).isqrt();
        cell.dig_river(cell.heading, width.clamp(1, 255) as u8);
        cell.height = cell.height.max(self.floor);
        (self.at, self.ways_tried) = (Some(index), 0);
    }

    /// Spreads a wide river over the banks of the tile at `index`.
    fn widen(&self, grid: &mut Grid, index: usize) {
        let course = grid.cells[index];
        let right = course.heading.right();
        for (way, width) in [right, right.opposite()].into_iter().zip(BANK_WIDTHS) {
            if let Some(bank) = grid.step_from(index, way).map(|bank| &mut grid.cells[bank])
                && course.river_width() >= Some(width)
                && bank.drained < self.least
                && !bank.tile.is_wet()
                && bank.tile != Tile::Town
            {
                bank.dig_river(way.opposite(), 0);
                bank.height = course.height;
            }
        }
    }
}
