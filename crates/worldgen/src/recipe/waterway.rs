//! The events that dig: `waterway`, `river` and `channel`.

use super::Span;
use super::grid::{Grid, Slice};
use crate::{Direction, Stream, Tile};

/// The straight run after which a waterway may turn.
const SHORTEST_RUN: u32 = 3;
/// The most tiles dug in one slice.
const SLICE_TILES: u32 = 100;
const TILE_PRICE: u32 = 55;

/// A waterway that is being dug.
pub(super) struct Digging {
    x: i32,
    y: i32,
    first_heading: Direction,
    heading: Direction,
    /// Tiles dug since the last turn.
    run: u32,
}

impl Digging {
    /// A waterway from a random place within `x` and `y`, on `heading` or a random one.
    pub fn somewhere(
        x: Span<u16>,
        y: Span<u16>,
        heading: Option<Direction>,
        grid: &mut Grid<'_>,
    ) -> Self {
        let (x, y) = (x.draw(grid.stream), y.draw(grid.stream));
        Self::new(x as i32, y as i32, given_or_random(heading, grid.stream))
    }

    const fn new(x: i32, y: i32, heading: Direction) -> Self {
        Self { x, y, first_heading: heading, heading, run: 0 }
    }

    pub fn slice(&mut self, grid: &mut Grid<'_>) -> Slice {
        let dug = (0..SLICE_TILES).take_while(|_| self.dig(grid)).count() as u32;
        Slice { price: dug * TILE_PRICE, is_last: dug < SLICE_TILES }
    }

    /// Digs one tile and moves on, or says that the waterway has ended.
    fn dig(&mut self, grid: &mut Grid<'_>) -> bool {
        if grid.cell(self.x, self.y).is_none_or(|cell| cell.tile != Tile::Blank) {
            return false;
        }
        self.run += 1;
        if self.run >= SHORTEST_RUN && grid.stream.coin() {
            self.run = 0;
            self.heading = if self.heading != self.first_heading {
                self.first_heading
            } else if grid.stream.coin() {
                self.heading.left()
            } else {
                self.heading.right()
            };
        }
        if let Some(cell) = grid.cell(self.x, self.y) {
            (cell.tile, cell.is_dug, cell.heading) = (Tile::Water, true, self.heading);
        }
        let (dx, dy) = self.heading.offset();
        (self.x, self.y) = (self.x + dx, self.y + dy);
        true
    }
}

/// The search for a channel's mouth: a blank tile in the line nearest its edge that has one.
pub(super) struct Prospecting {
    edge: Direction,
    /// How many lines in from the edge the search has come.
    depth: usize,
}

impl Prospecting {
    pub fn new(edge: Option<Direction>, grid: &mut Grid<'_>) -> Self {
        Self { edge: given_or_random(edge, grid.stream), depth: 0 }
    }

    /// Searches one line, and gives the channel if it starts there.
    pub fn slice(&mut self, grid: &mut Grid<'_>) -> (Slice, Option<Digging>) {
        let (width, height, depth) = (grid.width, grid.height, self.depth);
        let (first, stride, length, lines) = match self.edge {
            Direction::North => (depth * width, 1, width, height),
            Direction::South => ((height - 1 - depth) * width, 1, width, height),
            Direction::West => (depth, width, height, width),
            Direction::East => (width - 1 - depth, width, height, width),
        };
        let mut blanks = (0..length)
            .map(|along| first + along * stride)
            .filter(|&index| grid.cells[index].tile == Tile::Blank);
        let count = blanks.clone().count() as u32;
        let mouth = (count > 0).then(|| blanks.nth(grid.stream.below(count) as usize)).flatten();
        self.depth += 1;
        let slice =
            Slice { price: 15 * length as u32, is_last: mouth.is_none() && self.depth == lines };
        let inland = self.edge.opposite();
        (slice, mouth.map(|at| Digging::new((at % width) as i32, (at / width) as i32, inland)))
    }
}

fn given_or_random(direction: Option<Direction>, stream: &mut Stream) -> Direction {
    direction.unwrap_or_else(|| Direction::ALL[stream.below(4) as usize])
}
