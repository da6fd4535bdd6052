//! The sheets of the stamp album.

use crate::picture::Sheet;

/// The sheets that become `Image`s.
pub const SPRITES: &[Sheet] = &[];
