//! The way to the nearest of some tiles, found one ring of distance at a time.

use rules::Direction::{East, North, South, West};
use rules::{Direction, TileSet};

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
        Self { frontier: TileSet::EMPTY, open: TileSet::EMPTY, closer: [TileSet::EMPTY; 4] }
    }

    /// Starts a search for `targets` from the tiles of `open`, along paths that stay in `open`.
    pub fn start(&mut self, targets: &TileSet, open: &TileSet) {
        self.frontier = *targets;
        self.open = *open;
        self.closer.fill(TileSet::EMPTY);
    }

    /// Reaches one tile further, and tells whether that found any.
    pub fn spread(&mut self) -> bool {
        let frontier = self.frontier;
        let mut found = 0;
        for word in 0..TileSet::WORDS {
            let open = self.open.0[word];
            let mut enter = |direction: Direction, tiles: u32| {
                self.closer[direction as usize].0[word] |= tiles & open;
                tiles & open
            };
            let ring = enter(North, frontier.word_facing(word, North))
                | enter(East, frontier.word_facing(word, East))
                | enter(South, frontier.word_facing(word, South))
                | enter(West, frontier.word_facing(word, West));
            self.open.0[word] = open & !ring;
            self.frontier.0[word] = ring;
            found |= ring;
        }
        found != 0
    }

    /// The tiles from which a shortest path sets out in `direction`.
    pub fn closer(&self, direction: Direction) -> &TileSet {
        &self.closer[direction as usize]
    }
}
