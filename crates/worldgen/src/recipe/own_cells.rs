//! Where a scenario's own tiles are on a flight map, which holds only the tiles that they are like.

use rules::{Map, Spot};

use super::Size;
use super::cell::Cell;
use crate::own_tile::{Cover, OwnTile};

/// The cells from which a flight map's ground was made.
#[derive(Clone, Copy)]
pub(crate) struct OwnCells<'a> {
    /// There are none if the scenario has no tiles of its own.
    cells: &'a [Cell],
    size: Size,
}

impl<'a> OwnCells<'a> {
    /// The `cells` on which a recipe of this `size` has run, in a scenario that has these `tiles`.
    pub fn new(cells: &'a [Cell], size: Size, tiles: &[OwnTile]) -> Self {
        let area = usize::from(size.width) * usize::from(size.height);
        Self { cells: cells.get(..area).filter(|_| !tiles.is_empty()).unwrap_or(&[]), size }
    }

    pub const fn is_empty(self) -> bool {
        self.cells.is_empty()
    }

    /// Each tile of `map` that is one of the scenario's own. The sea may have taken the outer ring.
    pub fn on(self, map: &'a Map) -> impl Iterator<Item = (Spot, Cover)> {
        let width = usize::from(self.size.width);
        let own = self.cells.iter().map(Cell::cover).enumerate().filter(|(_, it)| it.own > 0);
        own.filter_map(move |(index, cover)| {
            let spot = self.size.spot(index % width, index / width)?;
            (map.tile(spot) == cover.tile).then_some((spot, cover))
        })
    }
}
