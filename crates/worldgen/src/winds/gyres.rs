//! Mid: a grid of gyres, each turning against its neighbours.

use crate::Stream;
use rules::Direction::{East, North, South, West};
use rules::{MAP_HEIGHT, MAP_WIDTH, Spot, WindField};

/// Where the second of two rows of gyres may start.
const SECOND_ROW: (u32, u32) = (6, 9);

/// Covers the map with gyres. Each border between columns is up to one tile off an even split.
pub(super) fn blow_grid(field: &mut WindField, columns: u8, rows: u8, stream: &mut Stream) {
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
    /// Draws one gyre from edge to edge, which blows into every tile from exactly one neighbour.
    pub fn cover_map(field: &mut WindField, clockwise: bool) {
        Self { west: 0, east: MAP_WIDTH - 1, north: 0, south: MAP_HEIGHT - 1, clockwise }
            .blow(field);
        // Nothing enters the east end of a centre row, so it becomes pairs that blow at each other.
        for spot in [7, 9, 11].into_iter().filter_map(|x| Spot::new(x, 7)) {
            field.set(spot, East);
        }
    }

    /// Draws the gyre a column at a time.
    ///
    /// A column passes through the tops of some rings, then runs along the side of one, and then
    /// passes through the bottoms of some.
    pub fn blow(self, field: &mut WindField) {
        let (width, height) = (self.east + 1 - self.west, self.south + 1 - self.north);
        let rings = width.min(height) / 2;
        for x in self.west..=self.east {
            let (from_west, from_east) = (x - self.west, self.east - x);
            // Each corner belongs to the side that leaves it.
            let eastward = (East, rings.min(from_west + 1).min(from_east));
            let westward = (West, rings.min(from_west).min(from_east + 1));
            let ((top, tops), (bottom, bottoms)) =
                if self.clockwise { (eastward, westward) } else { (westward, eastward) };
            let is_on_centre_row = height <= width && from_west.min(from_east) >= rings;
            let side = if is_on_centre_row {
                West
            } else if self.clockwise == (from_west <= from_east) {
                North
            } else {
                South
            };
            let (side_start, side_end) = (self.north + tops, self.south + 1 - bottoms);
            field.set_column(x, self.north..side_start, top);
            field.set_column(x, side_start..side_end, side);
            field.set_column(x, side_end..self.south + 1, bottom);
        }
    }
}
