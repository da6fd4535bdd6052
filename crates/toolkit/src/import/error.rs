//! Says what is wrong with a Tiled map, and where.

use std::fmt::{self, Display};

/// Why a Tiled map gives no scenario. It names the layer and the tile, if the fault has a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportError(String);

/// A tile's column and row, as Tiled's status bar gives them.
pub type TilePosition = (i32, i32);

impl ImportError {
    pub(super) fn new(words: impl Display) -> Self {
        Self(words.to_string())
    }

    pub(super) fn at(layer: &str, place: TilePosition, words: impl Display) -> Self {
        Self(remark(layer, place, words))
    }
}

impl Display for ImportError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for ImportError {}

/// `words`, after the layer and tile that they are about.
pub fn remark(layer: &str, (x, y): TilePosition, words: impl Display) -> String {
    format!("layer \"{layer}\", tile ({x},{y}): {words}")
}
