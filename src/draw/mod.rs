//! One-bit drawing: frames, pictures, text and terrain. It knows nothing of screens or rules.

pub mod art;
mod backdrop;
mod canvas;
mod font;
mod frame;
mod geometry;
pub mod globe;
mod image;
mod shapes;
pub mod terrain;
mod vignette;

pub(crate) use backdrop::Backdrop;
pub use canvas::{Canvas, Ink};
pub use font::Font;
pub use frame::{Frame, HEIGHT, ROW_WORDS, RowSet, WIDTH};
pub(crate) use geometry::centre_of;
pub use geometry::{Point, Rect, SCREEN, TILE, point, rect};
pub use image::Image;
pub(crate) use vignette::Vignette;

/// The expression that the build script made from `assets/art/<name>.png`.
macro_rules! table {
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $name, ".rs"))
    };
}
use table;
