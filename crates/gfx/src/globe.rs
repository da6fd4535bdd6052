//! A turning globe that wears the ring of maps round its middle.
//!
//! The maps in view are copied to a skin, and a small table from the build script bends each row of
//! pixels round it.

use rules::{MAP_WIDTH, Map};

use super::{Canvas, Point, art, rect, table};

/// The globe's radius in pixels, without the glow round it.
pub const RADIUS: i32 = 70;

/// For each of 256 steps across a row of pixels: the skin's column, and the nearness of the point.
static ACROSS: [[u8; 2]; 256] = table!("sphere");
/// Rows of the skin to a pixel, in 65,536ths. The maps reach about 30 degrees north and south.
const ROWS_A_PIXEL: i32 = 53_000;
/// How far the north pole leans towards the viewer: rows of the skin to a pixel of nearness, in
/// 256ths.
const TILT: i32 = 62;

/// Texels along the side of a tile.
const TILE_TEXELS: usize = 4;
const MAP_COLUMNS: usize = MAP_WIDTH * TILE_TEXELS;
/// Columns of the skin that can be in view at once.
const WINDOW: usize = 256;
/// Rows of open sea north of the maps, and as many south. They stretch to the poles.
const MARGIN: usize = 2;
/// Specks of light on the sea, for five columns of tiles in turn.
const GLINTS: [u64; 5] = [1 << 8 | 1 << 44, 1 << 28, 1 << 56, 1 << 16, 1 << 36];

/// The part of the globe's skin that is in view.
pub struct Globe {
    /// Columns of 64 texels in two words, north in the lowest bit and 1 for white. There is a
    /// tile to spare, since the view need not start at a tile's edge.
    skin: [[u32; 2]; WINDOW + TILE_TEXELS],
}

impl Globe {
    /// Room in which to draw a globe.
    pub const fn new() -> Self {
        Self { skin: [[0; 2]; WINDOW + TILE_TEXELS] }
    }

    /// Draws the globe wearing `maps`, and a glow 6 pixels wide round it. `turn` is the part of the
    /// ring that faces the viewer, in 65,536ths eastwards from the first map's west edge.
    pub fn draw(&mut self, canvas: &mut Canvas, centre: Point, maps: &[Map], turn: u16) {
        let ring = maps.len() * MAP_COLUMNS;
        // Going round twice more keeps the view's west edge above zero, even in a ring of one.
        let first = ((usize::from(turn) * ring) >> 16) + (2 * ring).saturating_sub(WINDOW / 2);
        self.fill_skin(maps, first / TILE_TEXELS);
        let Some(window) = self.skin[first % TILE_TEXELS..].first_chunk() else {
            return;
        };
        for down in -RADIUS..RADIUS {
            let half_width = ((4 * RADIUS * RADIUS - (2 * down + 1).pow(2)).isqrt() + 1) / 2;
            let mut scan = Scan::new(down, half_width);
            for left in (-half_width..half_width).step_by(32) {
                let width = (half_width - left).min(32);
                let area = rect(centre.x + left, centre.y + down, width, 1);
                let pixels = scan.next_pixels(window, width);
                canvas.strip(area, |_| (u32::MAX, pixels));
            }
        }
        canvas.image_centred(&art::GLOBE, centre);
    }

    /// Fills the skin from the ring's column of tiles number `first` eastwards.
    fn fill_skin(&mut self, maps: &[Map], first: usize) {
        let column = |number: usize| {
            let map = maps.get(number / MAP_WIDTH % maps.len().max(1));
            map.map_or([0; 3], |map| texels(map, number % MAP_WIDTH))
        };
        let ([mut west, ..], mut here) = (column(first.saturating_sub(1)), column(first));
        for (number, skin) in (first..).zip(self.skin.as_chunks_mut().0) {
            let ([land, peaks, woods], east) = (here, column(number + 1));
            let inland = land << 1 & land >> 1;
            // One texel of every tile, `row` texels down from its north side.
            let specks = |row: usize| 0x1111_1111_1111_1111 << (MARGIN + row);
            let trees = woods & specks(1 + number % 2);
            // Without glints, open sea would not be seen to turn.
            let glints = GLINTS[number % GLINTS.len()] & !(west | land | east[0]);
            // The outer columns lose the corners that stick out. A peak is a caret; a tree, a dot.
            *skin = [
                land & (inland | west) & !(peaks & specks(2)),
                land & !(peaks & specks(1) | trees) | glints,
                land & !(peaks & specks(2)) | glints,
                land & (inland | east[0]),
            ]
            .map(split);
            (west, here) = (land, east);
        }
    }
}

impl Default for Globe {
    fn default() -> Self {
        Self::new()
    }
}

/// A walk along one row of the globe's pixels. Its numbers are in 65,536ths.
struct Scan {
    /// The place in [`ACROSS`].
    position: u32,
    step: u32,
    /// The row of the skin at the rim.
    rim_row: i32,
    /// How far north each 255th of nearness moves that row.
    bulge: i32,
}

impl Scan {
    /// For the row `down` pixels below the middle.
    fn new(down: i32, half_width: i32) -> Self {
        let step = (128 << 16) / half_width as u32;
        Self {
            position: step / 2,
            step,
            rim_row: (32 << 16) + down * ROWS_A_PIXEL,
            bulge: half_width * TILT,
        }
    }

    /// The colours of the next 1 to 32 pixels, the first in the top bit.
    fn next_pixels(&mut self, window: &[[u32; 2]; WINDOW], count: i32) -> u32 {
        let mut pixels = 0;
        for _ in 0..count {
            let [column, nearness] = ACROSS[(self.position >> 16) as usize % 256];
            let row = ((self.rim_row - i32::from(nearness) * self.bulge) >> 16).clamp(0, 63) as u32;
            pixels =
                pixels << 1 | window[usize::from(column)][row as usize / 32].rotate_right(row) & 1;
            self.position += self.step;
        }
        pixels << (32 - count)
    }
}

/// Column `x` of the map as texels: its land, its high ground and its woods.
fn texels(map: &Map, x: usize) -> [u64; 3] {
    let mut planes = [0; 3];
    for row in map.tiles.iter().rev() {
        let kinds = [!row[x].is_wet(), row[x].is_high_ground(), row[x].is_wooded()];
        for (plane, is_kind) in planes.iter_mut().zip(kinds) {
            *plane = *plane << TILE_TEXELS | if is_kind { 0xf } else { 0 };
        }
    }
    planes.map(|plane| plane << MARGIN)
}

fn split(column: u64) -> [u32; 2] {
    [column as u32, (column >> 32) as u32]
}
