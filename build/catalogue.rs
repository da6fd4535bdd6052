//! Every sheet of art and the size that it must have.

use crate::picture::{Picture, Sheet};

/// Where the sheets are, from the package's root.
pub const FOLDER: &str = "assets/art";

/// The sheets that become `Image`s.
pub const SPRITES: &[Sheet] = &[];

/// A sheet with cells of this width and height, so many across and down.
pub const fn sheet(name: &'static str, cell: (usize, usize), grid: (usize, usize)) -> Sheet {
    Sheet { name, cell, grid }
}

impl Sheet {
    /// Reads the sheet's cells. An error begins with the file's path.
    pub fn load(&self) -> Result<Vec<Picture>, String> {
        let path = format!("{FOLDER}/{}.png", self.name);
        std::fs::read(&path)
            .map_err(|error| format!("cannot be read: {error}"))
            .and_then(|file| self.cut(&file))
            .map_err(|fault| format!("{path} {fault}"))
    }
}
