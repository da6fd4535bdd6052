//! A turning globe that wears the ring of maps round its middle.
//!
//! The maps are copied to a skin, and a table from the build script says which point of the skin
//! each pixel shows. Turning the globe only moves the place where the skin is read.

use super::{Canvas, Image, Point, point, rect, table};
use worldgen::{MAP_HEIGHT, MAP_WIDTH, MAX_MAPS, Map, Tile};

include!(concat!(env!("OUT_DIR"), "/sphere.rs"));

/// The ice caps, the shading and the rim, which do not turn.
static SHADING: Image = table!("globe");

/// Texels along the side of a tile.
const TILE_TEXELS: usize = 4;
const MAP_COLUMNS: usize = MAP_WIDTH * TILE_TEXELS;
/// Columns of the skin that can be in view at once.
const WINDOW: usize = 256;
/// Rows of open sea north of the maps, and as many south. They stretch to the poles.
const MARGIN: usize = 2;
/// Specks of light on the sea, for five columns of tiles in turn.
const GLINTS: [u64; 5] = [1 << 8 | 1 << 44, 1 << 28, 1 << 56, 1 << 16, 1 << 36];

/// The globe's skin.
pub struct Globe {
    /// Columns of 64 texels in two words, north in the lowest bit and 1 for white. The ring starts
    /// half a window in and repeats on both sides, so that no window has to wrap.
    skin: [[u32; 2]; MAX_MAPS * MAP_COLUMNS + WINDOW],
    map_count: usize,
}

impl Globe {
    /// A globe of open sea.
    pub const fn new() -> Self {
        Self {
            skin: [[0; 2]; MAX_MAPS * MAP_COLUMNS + WINDOW],
            map_count: 0,
        }
    }

    /// Takes every map off, and leaves a bare grid of meridians and parallels.
    pub fn clear(&mut self) {
        const PARALLELS: u64 = 1 << 2 | 1 << 17 | 1 << 32 | 1 << 47 | 1 << 61;
        const MERIDIAN: u64 = u64::MAX << (2 * MARGIN) >> MARGIN;
        for (column, texels) in self.skin.iter_mut().enumerate() {
            let on_meridian = column % MAP_WIDTH == WINDOW / 2 % MAP_WIDTH;
            *texels = split(if on_meridian { MERIDIAN } else { PARALLELS });
        }
        self.map_count = 0;
    }

    /// Puts on `map` as number `index` of a ring of `count`.
    pub fn add_map(&mut self, index: usize, count: usize, map: &Map) {
        self.map_count = count.clamp(1, MAX_MAPS);
        let ring = self.map_count * MAP_COLUMNS;
        let (mut west, mut here) = (0, texels(map, 0, is_land));
        for x in 0..MAP_WIDTH {
            let east = texels(map, x + 1, is_land);
            let inland = here << 1 & here >> 1;
            // One texel of every tile, `row` texels down from its north side.
            let specks = |row: usize| 0x1111_1111_1111_1111 << (MARGIN + row);
            let peaks = texels(map, x, Tile::is_high_ground);
            let trees = texels(map, x, is_wooded) & specks(1 + x % 2);
            // Without glints, open sea would not be seen to turn.
            let glints = GLINTS[x % GLINTS.len()] & !(west | here | east);
            // The outer columns lose the corners that stick out. A peak is a caret; a tree, a dot.
            let columns = [
                here & (inland | west) & !(peaks & specks(2)),
                here & !(peaks & specks(1) | trees) | glints,
                here & !(peaks & specks(2)) | glints,
                here & (inland | east),
            ];
            let first = index % self.map_count * MAP_COLUMNS + x * TILE_TEXELS + WINDOW / 2;
            for place in (first % ring..ring + WINDOW).step_by(ring) {
                self.skin[place..][..TILE_TEXELS].copy_from_slice(&columns.map(split));
            }
            (west, here) = (here, east);
        }
    }

    /// Draws the globe and a glow 6 pixels wide round it. `turn` is the part of the ring that faces
    /// the viewer, in 65,536ths eastwards from the first map's west edge.
    pub fn draw(&self, canvas: &mut Canvas, centre: Point, turn: u16) {
        let first = (usize::from(turn) * self.map_count.max(1) * MAP_COLUMNS) >> 16;
        let Some(window) = self.skin[first..].as_flattened().first_chunk() else {
            return;
        };
        let mut rest = TEXELS;
        for (y, &half_width) in (centre.y - RADIUS..).zip(HALF_WIDTHS) {
            let row;
            (row, rest) = rest.split_at(2 * usize::from(half_width));
            let mut x = centre.x - i32::from(half_width);
            for run in row.chunks(32) {
                let area = rect(x, y, run.len() as i32, 1);
                canvas.strip(area, &[look_up(window, run)], |&pixels| (u32::MAX, pixels));
                x += 32;
            }
        }
        let reach = SHADING.width() / 2;
        canvas.image(&SHADING, point(centre.x - reach, centre.y - reach));
    }
}

impl Default for Globe {
    fn default() -> Self {
        Self::new()
    }
}

/// The colours of 1 to 32 texels, the first in the top bit.
fn look_up(window: &[u32; 2 * WINDOW], run: &[u16]) -> u32 {
    let colour =
        |texel: u16| window[usize::from(texel) / 32 % (2 * WINDOW)].rotate_right(texel.into()) & 1;
    let mut pixels = 0;
    // Rows are of even length, and taking two pixels a turn halves the cost of the loop itself.
    for &[left, right] in run.as_chunks().0 {
        pixels = pixels << 2 | colour(left) << 1 | colour(right);
    }
    pixels << (32 - run.len())
}

/// Column `x` of the map as texels, with 1 for `wanted` tiles. East of the map there are none.
fn texels(map: &Map, x: usize, wanted: impl Fn(Tile) -> bool) -> u64 {
    let mut texels = 0;
    for y in (0..MAP_HEIGHT).rev() {
        let is_wanted = map.tiles[y].get(x).is_some_and(|&tile| wanted(tile));
        texels = texels << TILE_TEXELS | if is_wanted { 0xf } else { 0 };
    }
    texels << MARGIN
}

fn is_land(tile: Tile) -> bool {
    !tile.is_wet()
}

fn is_wooded(tile: Tile) -> bool {
    matches!(
        tile,
        Tile::Trees | Tile::Rainforest | Tile::WarmForest | Tile::ColdForest
    )
}

fn split(column: u64) -> [u32; 2] {
    [column as u32, (column >> 32) as u32]
}
