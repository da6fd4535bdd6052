//! The soft round gradient with which one stamp raises or lowers the height field.

use core::ops::Range;

use super::grid::{Grid, Run, Sweep};

/// Places and radii are in these fractions of a tile, so that small maps get smooth shapes too.
pub(super) const FINE: i32 = 64;
/// Shrunk any further, the grain would be mere static.
const MAX_ZOOM: usize = 4;

/// A place in [`FINE`] units.
pub(super) type Point = (i32, i32);

/// One stamp, ready to press.
#[derive(Clone, Copy, Default)]
pub(super) struct Gradient {
    pub centre: Point,
    radius: i32,
    strength: i32,
    texture: Texture,
}

/// Where a stamp reads the grain: tile (x, y) reads `zoom` × (x, y) + `shift`.
///
/// At a small stamp's scale the grain is nearly flat, which would leave it a perfect circle. So
/// on a large map it reads a wider patch, shrunk to fit.
#[derive(Clone, Copy, Default)]
struct Texture {
    zoom: usize,
    shift: usize,
}

impl Gradient {
    /// A gradient, and the sweep over the tiles that it reaches.
    pub fn new(centre: Point, radius: i32, strength: i32, grid: &mut Grid) -> (Self, Sweep) {
        let reach = |middle: i32, length: usize| {
            let tile = |fine: i32| ((fine + FINE / 2) / FINE).clamp(0, length as i32) as usize;
            tile(middle - radius)..tile(middle + radius)
        };
        let (columns, rows) = (reach(centre.0, grid.width), reach(centre.1, grid.height));
        let texture = Texture::choose(grid, &columns, &rows, radius);
        (Self { centre, radius, strength, texture }, Sweep::new(columns, rows))
    }

    /// Applies the gradient to one run of cells.
    pub fn press(&self, grid: &mut Grid, run: Run, lowers: bool, roughness: u8) {
        let Self { centre, radius, strength, texture } = *self;
        let offset = |tile: usize, middle: i32| tile as i32 * FINE + FINE / 2 - middle;
        let square = |length: i32| (length * length) as u32;
        let (unit, dy_squared) = (square(radius) / 256, square(offset(run.y, centre.1)));
        let roughness = i32::from(roughness) * 384 / 100;
        let cells = &mut *grid.cells;
        let mut dx = offset(run.columns.start, centre.0);
        for index in run.cells {
            // This is 256 at the centre of a smooth stamp, and 0 at its rim.
            let nearness = 256 - ((square(dx) + dy_squared) / unit) as i32;
            dx += FINE;
            if nearness <= 0 {
                continue;
            }
            let grain = cells[(index * texture.zoom).wrapping_add(texture.shift)].grain;
            let softened = |grain: u8| {
                let nearness = (nearness - ((i32::from(grain) * roughness) >> 8)).max(0);
                (strength * nearness * nearness) >> 16
            };
            let cell = &mut cells[index];
            cell.height = if lowers {
                cell.height.saturating_sub(softened(!grain) as u8)
            } else {
                // High ground rises less, so that stamps pile into peaks and not into a flat top.
                let room = (i32::from(cell.headroom) + 1) * (256 - i32::from(cell.height));
                cell.height + ((softened(grain) * room) >> 16) as u8
            };
        }
    }
}

impl Texture {
    fn choose(grid: &mut Grid, columns: &Range<usize>, rows: &Range<usize>, radius: i32) -> Self {
        let shorter = grid.width.min(grid.height);
        let zoom = (shorter / 2 / (2 * (radius / FINE) as usize + 2)).min(MAX_ZOOM);
        if zoom < 2 {
            return Self { zoom: 1, shift: 0 };
        }
        // The patch spans at most half of the map, so it fits wherever it starts in the first half.
        let mut anywhere = |length: usize| grid.stream.below(length as u32 / 2) as usize;
        let patch = anywhere(grid.height) * grid.width + anywhere(grid.width);
        let corner = rows.start * grid.width + columns.start;
        Self { zoom, shift: patch.wrapping_sub(zoom * corner) }
    }
}
