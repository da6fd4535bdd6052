//! One-bit drawing: frames, pictures, text and terrain. It knows nothing of screens or rules.

#![no_std]

#[cfg(test)]
extern crate alloc;

pub mod art;
mod canvas;
mod font;
mod frame;
mod geometry;
pub mod globe;
mod image;
mod shapes;
pub mod terrain;
mod vignette;

pub use canvas::{Canvas, Ink};
pub use font::Font;
pub use frame::{Frame, HEIGHT, ROW_WORDS, RowSet, WIDTH};
use geometry::corner_of;
pub use geometry::{MAP_AREA, Point, Rect, SCREEN, TILE, centre_of, point, rect};
pub use image::Image;
pub use vignette::Vignette;

/// The expression that the build script wrote under this name.
macro_rules! table {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}
use table;
