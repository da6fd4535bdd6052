//! Mid: a grid of gyres, each turning against its neighbours.

use crate::{Direction, MAP_HEIGHT, MAP_WIDTH, Spot, Stream, WindField};

/// Where the second of two rows of gyres may start.
const SECOND_ROW: (u32, u32) = (6, 9);

/// Covers the map with gyres. Each border between columns is up to one tile off an even split.
pub(super) fn blow_grid(field: &mut WindField, (columns, rows): (u8, u8), stream: &mut Stream) {
    let (columns, rows) = (usize::from(columns), usize::from(rows));
    let first_is_clockwise = stream.coin();
    let second_row = stream.between(SECOND_ROW.0, SECOND_ROW.1) as usize;
    let top_of = |row: usize| match (row, rows) {
        (1, 2) => second_row,
        _ => MAP_HEIGHT * row / rows,
    };
    let mut west = 0;
    for column in 0..columns {
        let mut end = (MAP_WIDTH * (column + 1) + columns / 2) / columns;
        if end < MAP_WIDTH {
            end = end - 1 + stream.below(3) as usize;
        }
        for row in 0..rows {
            let gyre = Gyre {
                west,
                east: end - 1,
                north: top_of(row),
                south: top_of(row + 1) - 1,
                clockwise: first_is_clockwise == ((column + row) % 2 == 0),
            };
            gyre.blow(field);
        }
        west = end;
    }
}

/// Concentric rectangular rings of wind. The bounds are all included.
#[derive(Clone, Copy)]
pub(super) struct Gyre {
    west: usize,
    east: usize,
    north: usize,
    south: usize,
    clockwise: bool,
}

impl Gyre {
    /// One clockwise gyre from edge to edge.
    pub const WHOLE_MAP: Self = Self {
        west: 0,
        east: MAP_WIDTH - 1,
        north: 0,
        south: MAP_HEIGHT - 1,
        clockwise: true,
    };

    /// Draws the rings from the outside in, and then the row or column that is left over.
    pub fn blow(self, field: &mut WindField) {
        let Self {
            mut west,
            mut east,
            mut north,
            mut south,
            clockwise,
        } = self;
        let mut run = |x: usize, y: usize, direction: Direction, length: usize| {
            let line = core::iter::successors(Spot::new(x, y), |spot| spot.step(direction));
            for spot in line.take(length) {
                field.set(spot, direction);
            }
        };
        while west < east && north < south {
            let (across, down) = (east - west, south - north);
            if clockwise {
                run(west, north, Direction::East, across);
                run(east, north, Direction::South, down);
                run(east, south, Direction::West, across);
                run(west, south, Direction::North, down);
            } else {
                run(west, north, Direction::South, down);
                run(west, south, Direction::East, across);
                run(east, south, Direction::North, down);
                run(east, north, Direction::West, across);
            }
            (west, east, north, south) = (west + 1, east - 1, north + 1, south - 1);
        }
        if west > east || north > south {
            return;
        }
        if north == south {
            run(east, north, Direction::West, east - west + 1);
        } else if clockwise {
            run(west, south, Direction::North, south - north + 1);
        } else {
            run(west, north, Direction::South, south - north + 1);
        }
    }
}
