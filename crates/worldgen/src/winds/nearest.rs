//! The way to the nearest of some tiles, found one ring of distance at a time.

use crate::{Direction, TileSet};

/// A search that spreads outwards from its targets.
pub(super) struct Nearest {
    /// The tiles reached by the latest ring.
    frontier: TileSet,
    /// The tiles that the search may still enter.
    open: TileSet,
    /// For each direction, the tiles from which a step that way is a step closer.
    closer: [TileSet; 4],
}

impl Nearest {
    pub const fn new() -> Self {
        Self {
            frontier: TileSet::EMPTY,
            open: TileSet::EMPTY,
            closer: [TileSet::EMPTY; 4],
        }
    }

    /// Starts a search for `targets` from the tiles of `open`, along paths that stay in `open`.
    pub fn start(&mut self, targets: &TileSet, open: &TileSet) {
        self.frontier = *targets;
        self.open = *open;
        self.closer.fill(TileSet::EMPTY);
    }

    /// Reaches one tile further, and tells whether there may be further to go.
    pub fn spread(&mut self) -> bool {
        let mut ring = TileSet::EMPTY;
        for direction in Direction::ALL {
            let mut tiles = self.frontier.facing(direction);
            tiles &= &self.open;
            self.closer[direction as usize] |= &tiles;
            ring |= &tiles;
        }
        self.open -= &ring;
        self.frontier = ring;
        !ring.is_empty() && !self.open.is_empty()
    }

    /// The tiles from which a shortest path sets out in `direction`.
    pub fn closer(&self, direction: Direction) -> &TileSet {
        &self.closer[direction as usize]
    }
}
