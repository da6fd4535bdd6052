//! How terrain may be drawn, and how large.

use std::fmt;
use std::num::NonZeroUsize;

use rules::MAP_WIDTH;

use super::field::Size;

/// The largest picture that viewers can be relied on to open.
pub const MOST_PIXELS: usize = 64_000_000;
/// Unless a scale is asked for, a board's squares have at least this many pixels a side.
const SMALLEST_SQUARE: usize = 4;

/// How to draw terrain in colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TerrainStyle {
    /// Pixels to a tile, in place of a size that suits the page.
    pub scale: Option<NonZeroUsize>,
    /// Whether it is a board to count by, with square tiles, lines between them and numbers.
    pub has_grid: bool,
}

/// A picture would be too large for viewers to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    size: Size,
}

impl TerrainStyle {
    /// Pixels to a tile for a map of that size: those asked for, or else the most that keep it
    /// within `side` pixels. Every map that could be flown gets the same, so they can be compared.
    pub(crate) fn scale_within(self, (width, height): Size, side: usize) -> usize {
        let least = if self.has_grid { SMALLEST_SQUARE } else { 1 };
        self.scale.map_or((side / width.max(height).max(MAP_WIDTH)).max(least), NonZeroUsize::get)
    }
}

impl TooLarge {
    /// Refuses a picture of that `size` if it has more than 64 million pixels.
    pub(crate) fn check(size: Size) -> Result<(), Self> {
        if size.0.saturating_mul(size.1) > MOST_PIXELS { Err(Self { size }) } else { Ok(()) }
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ((width, height), most) = (self.size, MOST_PIXELS / 1_000_000);
        write!(
            formatter,
            "the picture would be at least {width}×{height} pixels, and the limit is {most} million"
        )
    }
}

impl std::error::Error for TooLarge {}
