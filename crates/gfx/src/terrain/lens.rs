//! Which part of a map is in view, and how large.

use euclid::vec2;
use rules::{MAP_HEIGHT, MAP_WIDTH, Spot};

use crate::{Point, Rect, TILE, point, rect};

/// How large a map is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A quarter of it is in view.
    Close,
    /// All of it is.
    Whole,
}

/// Places a map on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lens {
    /// How large it is.
    pub scale: Scale,
    /// Where its north-west corner is.
    pub corner: Point,
}

impl Scale {
    /// The side of a tile in pixels.
    pub const fn tile(self) -> i32 {
        match self {
            Self::Close => 2 * TILE,
            Self::Whole => TILE,
        }
    }

    /// The middle of the tile at `spot`, from the map's corner.
    pub const fn centre_of(self, spot: Spot) -> Point {
        let tile = self.tile();
        point(spot.x() as i32 * tile + tile / 2, spot.y() as i32 * tile + tile / 2)
    }

    /// All of a map, from its corner.
    pub const fn extent(self) -> Rect {
        rect(0, 0, MAP_WIDTH as i32 * self.tile(), MAP_HEIGHT as i32 * self.tile())
    }
}

impl Lens {
    /// The whole map, at the screen's corner.
    pub const WHOLE: Self = Self { scale: Scale::Whole, corner: point(0, 0) };

    /// Where a point of the map is on the screen.
    pub const fn show(self, at: Point) -> Point {
        point(self.corner.x + at.x, self.corner.y + at.y)
    }

    /// Where the middle of the tile at `spot` is on the screen.
    pub const fn centre_of(self, spot: Spot) -> Point {
        self.show(self.scale.centre_of(spot))
    }

    /// The tiles that `area` of the screen touches, from north to south.
    pub(super) fn spots(self, area: Rect) -> impl Iterator<Item = Spot> {
        let tiles = self.tiles(area);
        let within = |least: i32, most: i32, count: usize| {
            least.max(0) as usize..(most.max(0) as usize).min(count)
        };
        let columns = within(tiles.min.x, tiles.max.x, MAP_WIDTH);
        within(tiles.min.y, tiles.max.y, MAP_HEIGHT)
            .flat_map(move |y| columns.clone().filter_map(move |x| Spot::new(x, y)))
    }

    /// Visits each tile-sized cell in `area` that is centred on a corner where four tiles meet. Shores
    /// and clouds are drawn in such cells, so that they can wander across the grid.
    ///
    /// `kind` sorts the tile at a column and a row, which may be off the map. `visit` gets the kinds
    /// of the four in reading order, where the cell starts, and 0 or 1 as on a chessboard.
    pub(super) fn corners(
        self,
        area: Rect,
        kind: impl Fn(i32, i32) -> usize,
        mut visit: impl FnMut([usize; 4], Point, usize),
    ) {
        let (tile, half) = (self.scale.tile(), self.scale.tile() / 2);
        let cells = self.tiles(area.translate(vec2(-half, -half)));
        for y in cells.y_range() {
            let mut west = [kind(cells.min.x, y), kind(cells.min.x, y + 1)];
            for x in cells.x_range() {
                let east = [kind(x + 1, y), kind(x + 1, y + 1)];
                let at = self.show(point(x * tile + half, y * tile + half));
                visit([west[0], east[0], west[1], east[1]], at, (x + y) as usize % 2);
                west = east;
            }
        }
    }

    /// The columns and rows that `area` of the screen touches, on the map or off it.
    fn tiles(self, area: Rect) -> Rect {
        let tile_at = |at: Point| (at - self.corner).map(|it| it.div_euclid(self.scale.tile()));
        let last = tile_at(area.max - vec2(1, 1));
        Rect::new(tile_at(area.min).to_point(), (last + vec2(1, 1)).to_point())
    }
}
