//! What a tool must know of a pack, to take the files that the game would and in the same order.

use core::cmp::Ordering;

pub use crate::library::own_pack::{MOST_BUNDLED, bundled_files};
use crate::library::paths;

/// The order of a pack's files, by their paths within it: 2 comes before 10.
pub fn order(left: &str, right: &str) -> Ordering {
    paths::order(left.as_bytes(), right.as_bytes())
}

/// Whether the game passes over a file or a folder of this `name` in silence.
pub fn is_hidden(name: &str) -> bool {
    paths::is_hidden(name.as_bytes())
}

/// Whether the game takes a file of this `name` for a scenario.
pub fn is_scenario(name: &str) -> bool {
    !is_hidden(name) && paths::is_scenario(name.as_bytes())
}
