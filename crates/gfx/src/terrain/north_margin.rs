//! What lies north of a map, for when the map comes down the screen.

use rules::{MAP_WIDTH, Map};

use super::surroundings::Surroundings;
use super::tiles::shore;
use crate::{Canvas, Rect, TILE};

/// The land and water of a map's top row, bare of scenery, running on northwards for ever.
pub struct NorthMargin {
    /// One row of tiles, in the frame's byte order.
    rows: [[u32; MAP_WIDTH / 2]; TILE as usize],
}

impl NorthMargin {
    /// Open sea.
    pub const fn new() -> Self {
        Self { rows: [[0; MAP_WIDTH / 2]; TILE as usize] }
    }

    /// Becomes the margin of `map`.
    pub fn survey(&mut self, map: &Map) {
        self.rows.as_flattened_mut().fill(0);
        let around = Surroundings::north_of(map);
        for x in (0..MAP_WIDTH).filter(|&x| around.touches_land(x)) {
            let lines = shore(&around, x).0.into_iter().flat_map(|pair| [pair, pair << 16]);
            for (row, line) in self.rows.iter_mut().zip(lines) {
                row[x / 2] |= ((line & 0xffff_0000) >> (x % 2 * 16)).to_be();
            }
        }
    }

    /// Paints `area`, which is as wide as a map and ends where the map starts.
    pub fn paint(&self, canvas: &mut Canvas, area: Rect) {
        canvas.blend(area, |y, column| {
            self.rows[(y as i32 - area.max.y).rem_euclid(TILE) as usize][column]
        });
    }
}

impl Default for NorthMargin {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use alloc::boxed::Box;

    use rules::{Sky, Tile};

    use super::*;
    use crate::terrain::{Style, paint};
    use crate::{Frame, rect};

    fn painted(map: &Map, rows: i32) -> Box<Frame> {
        let (mut frame, mut margin) = (Box::new(Frame::BLACK), NorthMargin::new());
        margin.survey(map);
        margin.paint(&mut Canvas::new(&mut frame), rect(0, 0, 320, rows));
        frame
    }

    #[test]
    fn north_of_sea_is_black_whatever_lies_south() {
        let mut map = Map::new();
        map.tiles.as_flattened_mut().fill(Tile::Field);
        map.tiles[0].fill(Tile::Ocean);
        assert!(*painted(&map, 24) == Frame::BLACK);
    }

    #[test]
    fn a_coast_that_leaves_the_map_runs_on() {
        let mut map = Map::new();
        map.tiles.as_flattened_mut().fill(Tile::Ocean);
        map.tiles[0][5..12].fill(Tile::Grassland);
        let mut top = Box::new(Frame::BLACK);
        paint(&mut Canvas::new(&mut top), &map, &Sky::CLEAR, Style::Scenery, false);
        // The first tiles are open sea, and may have waves.
        let coasts = |frame: &Frame, y: usize| [frame.rows[y][2], frame.rows[y][5]];
        for lowered in [16, 18, 24] {
            let north = painted(&map, lowered as i32);
            assert_eq!(coasts(&north, lowered - 16), coasts(&top, 0));
            assert!((0..lowered).all(|y| north.rows[y][4] == u32::MAX && north.rows[y][0] == 0));
        }
    }
}
