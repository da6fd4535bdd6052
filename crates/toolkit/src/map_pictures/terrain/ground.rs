//! What lies under the things that are drawn on top: rivers, towns and a scenario's own tiles.

use std::collections::VecDeque;

use rules::Tile;

use super::field::{Field, Size, around};
use super::labels::Area;
use crate::ring::RingMap;

/// A map, read for drawing.
pub struct Ground<'a> {
    pub map: &'a RingMap,
    /// Pixels to a tile.
    pub scale: usize,
    /// Whether each tile is drawn as part of a river's line.
    pub is_river: Vec<bool>,
    /// The tiles, with each river and town replaced by what surrounds it.
    pub tiles: Vec<Tile>,
}

impl<'a> Ground<'a> {
    pub fn new(map: &'a RingMap, scale: usize) -> Self {
        let size = (map.width, map.height);
        let is_river = Vec::from_iter((0..map.tiles.len()).map(|index| is_river(map, index)));
        let mut tiles = spread(&map.tiles, size, |index| !is_river[index], Tile::Grassland);
        let is_bare = |index: usize| tiles[index] != Tile::Town && !tiles[index].is_wet();
        let dry = spread(&tiles, size, is_bare, Tile::Grassland);
        for (tile, dry) in tiles.iter_mut().zip(dry).filter(|(tile, _)| **tile == Tile::Town) {
            *tile = dry;
        }
        Self { map, scale, is_river, tiles }
    }

    /// Its size in tiles.
    pub fn size(&self) -> Size {
        (self.map.width, self.map.height)
    }

    /// Its size in pixels.
    pub fn pixels(&self) -> Size {
        (self.map.width * self.scale, self.map.height * self.scale)
    }

    /// The middle of a pixel, in tiles.
    #[inline(always)]
    pub fn place(&self, x: usize, y: usize) -> (f32, f32) {
        ((x as f32 + 0.5) / self.scale as f32, (y as f32 + 0.5) / self.scale as f32)
    }

    /// The x and the y of each tile that an `area` of pixels lies over, in reading order.
    pub fn tiles_under(&self, area: &Area) -> impl Iterator<Item = (usize, usize)> + use<> {
        let span = |axis: usize, limit: usize| {
            let tile =
                |side: f32| (area.centre[axis] + side * area.reach[axis]) as usize / self.scale;
            tile(-1.0).min(limit - 1)..=tile(1.0).min(limit - 1)
        };
        let columns = span(0, self.map.width);
        span(1, self.map.height).flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    /// How far a map is from being small, with tiles that matter one by one, at 0, towards being
    /// a continent, at 1.
    pub fn vastness(&self) -> f32 {
        ((self.map.width.min(self.map.height) as f32 - 20.0) / 140.0).clamp(0.0, 1.0).sqrt()
    }

    /// The pixels in a fine line. Every other mark is a multiple of it.
    pub fn pen(&self) -> f32 {
        let (width, height) = self.pixels();
        let longest = width.max(height) as f32;
        (longest / 1450.0).clamp(0.6, 0.85).max(longest / 2000.0).max(self.scale as f32 / 45.0)
    }

    /// A `value` for each tile.
    pub fn field(&self, value: impl Fn(Tile) -> f32) -> Field {
        Field::from_fn(self.size(), |x, y| value(self.tiles[y * self.map.width + x]))
    }

    /// The recipe's height field, from 0 to 1.
    pub fn heights(&self) -> Field {
        Field::from_fn(self.size(), |x, y| f32::from(self.map.relief(x, y)) / 255.0)
    }

    /// A field that is above 0 in the middle of each tile that `is_inside` and below in the middle
    /// of any other, and crosses 0 without the tiles' steps once it is resized.
    pub fn outline(&self, is_inside: impl Fn(Tile) -> bool) -> Field {
        self.outline_of(|x, y| is_inside(self.tiles[y * self.map.width + x]))
    }

    /// The [`Self::outline`] of the tiles at some places.
    pub fn outline_of(&self, is_inside: impl Fn(usize, usize) -> bool) -> Field {
        let sides = Field::from_fn(self.size(), |x, y| if is_inside(x, y) { 1.0 } else { -1.0 });
        let (soft, softness) = (sides.blurred(1), 0.7 + 0.2 * self.vastness());
        let least = 0.4 - 0.32 * self.vastness();
        Field::from_fn(self.size(), |x, y| {
            let side = sides.at(x, y);
            side * (1.0 - softness + softness * soft.at(x, y) * side).max(least)
        })
    }
}

/// A copy of `tiles` in which any that is not `kept` takes the commonest of the nearest that are,
/// or `otherwise` if none is.
pub fn spread(
    tiles: &[Tile],
    size: Size,
    kept: impl Fn(usize) -> bool,
    otherwise: Tile,
) -> Vec<Tile> {
    let mut depths = Vec::from_iter((0..tiles.len()).map(|at| if kept(at) { 0 } else { u16::MAX }));
    let mut tiles = tiles.to_vec();
    let mut queue = VecDeque::new();
    for index in 0..tiles.len() {
        if depths[index] > 0 {
            tiles[index] = otherwise;
            if around(index, size).any(|other| depths[other] == 0) {
                depths[index] = 1;
                queue.push_back(index);
            }
        }
    }
    while let Some(index) = queue.pop_front() {
        let mut votes = [0; Tile::ALL.len()];
        for other in around(index, size) {
            if depths[other] < depths[index] {
                votes[tiles[other] as usize] += 1;
            } else if depths[other] == u16::MAX {
                depths[other] = depths[index] + 1;
                queue.push_back(other);
            }
        }
        let commonest = Tile::ALL.into_iter().max_by_key(|&tile| votes[tile as usize]);
        tiles[index] = commonest.unwrap_or(otherwise);
    }
    tiles
}

/// A waterway is a river, unless it is drawn two lanes wide or more, which makes it open water.
/// Those that run side by side down a height field have only happened to.
pub fn is_river(map: &RingMap, index: usize) -> bool {
    if map.tiles[index] != Tile::Water || map.flow[index].is_none() {
        return false;
    }
    let (x, y) = (index % map.width, index / map.width);
    let is_alike = |x: usize, y: usize| {
        x < map.width && y < map.height && map.flow[y * map.width + x] == map.flow[index]
    };
    let is_in_square = |other_x| {
        let is_row = |other_y| is_alike(x, other_y) && is_alike(other_x, other_y);
        is_alike(other_x, y) && (is_row(y.wrapping_sub(1)) || is_row(y + 1))
    };
    let is_broad = || is_in_square(x.wrapping_sub(1)) || is_in_square(x + 1);
    map.own_tile(x, y).is_none()
        && (map.river_width(x, y).is_some() || map.relief(x, y) > 0 || !is_broad())
}
