//! The soft round gradient with which one stamp raises or lowers the height field.

use core::ops::Range;

use super::cell::Cell;
use super::filter::overlap;
use super::grid::{Grid, Run, Sweep};

/// Places and radii are in these fractions of a tile, so that small maps get smooth shapes too.
pub(super) const FINE: i32 = 64;
/// Shrunk any further, the grain would be mere static.
const MAX_ZOOM: usize = 4;
/// The *nearness* at the centre of a smooth stamp. It falls to 0 at the rim.
const CENTRE: i32 = 256;

/// A place in [`FINE`] units.
pub(super) type Point = (i32, i32);

/// One stamp, ready to press.
#[derive(Clone, Copy, Default)]
pub(super) struct Gradient {
    pub centre: Point,
    /// The square of the distance over which nearness falls by 1.
    unit: u32,
    strength: i32,
    /// How far nearness must fall for it to be too weak to change a height.
    fade: i32,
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
        let columns = reach(centre.0, radius, grid.width);
        let rows = reach(centre.1, radius, grid.height);
        let texture = Texture::choose(grid, &columns, &rows, radius);
        let unit = square(radius) / CENTRE as u32;
        let fade = CENTRE - (0xffff / strength.max(1)).isqrt();
        (Self { centre, unit, strength, fade, texture }, Sweep::new(columns, rows))
    }

    /// Applies the gradient to one run of cells.
    pub fn press<const LOWERS: bool>(&self, grid: &mut Grid, run: Run, roughness: u8) {
        let Self { centre, unit, strength, fade, texture } = *self;
        let offset = |tile: usize, middle: i32| tile as i32 * FINE + FINE / 2 - middle;
        let dy_squared = square(offset(run.y, centre.1));
        let half_chord = (unit * fade as u32).saturating_sub(dy_squared).isqrt();
        let columns = overlap(run.columns, reach(centre.0, half_chord as i32 + 1, grid.width));
        let row = run.y * grid.width;
        let indices = row + columns.start..row + columns.end.max(columns.start);

        let roughness = i32::from(roughness) * 384 / 100;
        let mut dx = offset(columns.start, centre.0);
        let mut press = |cell: &mut Cell, grain: u8| {
            let eaten = (i32::from(if LOWERS { !grain } else { grain }) * roughness) >> 8;
            let fall = ((square(dx) + dy_squared) / unit) as i32 + eaten;
            dx += FINE;
            if fall < fade {
                let change = (strength * (CENTRE - fall).pow(2)) >> 16;
                cell.height = if LOWERS {
                    cell.height.saturating_sub(change as u8)
                } else {
                    // High ground rises less, so that stamps pile into peaks and not a flat top.
                    let room = (i32::from(cell.headroom) + 1) * (256 - i32::from(cell.height));
                    cell.height + ((change * room) >> 16) as u8
                };
            }
        };
        if texture.zoom == 1 {
            grid.cells[indices].iter_mut().for_each(|cell| press(cell, cell.grain));
        } else {
            for index in indices {
                let grain = grid.cells[(index * texture.zoom).wrapping_add(texture.shift)].grain;
                press(&mut grid.cells[index], grain);
            }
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

/// The tiles whose middles are within `distance` of `middle`, along a side of so many.
fn reach(middle: i32, distance: i32, length: usize) -> Range<usize> {
    let tile = |fine: i32| ((fine + FINE / 2) / FINE).clamp(0, length as i32) as usize;
    tile(middle - distance)..tile(middle + distance)
}

const fn square(length: i32) -> u32 {
    (length * length) as u32
}
