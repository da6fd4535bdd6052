//! Turns the PNG files in `assets/art/` and the typeface into tables that the crate includes.

mod cells;
mod fonts;
mod picture;
mod sphere;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use rules::{Fitting, Medal, ParcelKind, Tile, Weather};

use cells::{Cells, Frame, Image, Vignette};
use picture::{Picture, Sheet};

/// Where the sheets are, from the workspace's root.
const FOLDER: &str = "assets/art";

/// Declares `write_sheets`, which writes the value of each row's static.
macro_rules! sheets {
    ($($(#[$doc:meta])* $visibility:vis $name:ident: $cells:ty = $width:literal x $height:literal;)*) => {
        fn write_sheets() -> Result<(), Box<dyn Error>> {
            $(write_sheet::<$cells>(stringify!($name), $width, $height)?;)*
            Ok(())
        }
    };
}

include!("../src/art/sheets.rs");

fn main() {
    println!("cargo::rerun-if-changed=../../{FOLDER}");
    if let Err(error) = write_tables() {
        println!("cargo::error={error}");
    }
}

fn write_tables() -> Result<(), Box<dyn Error>> {
    write_sheets()?;
    for (name, letters) in fonts::FACES {
        let symbols = load(name, fonts::SYMBOL_SHEET)?;
        write(name, &fonts::face(&letters, &symbols)?)?;
    }
    write("font-characters", &fonts::character_tables())?;
    write("sphere", &sphere::across())
}

fn write_sheet<T: Cells>(name: &str, width: usize, height: usize) -> Result<(), Box<dyn Error>> {
    let sheet = Sheet { cell: (width, height), grid: (T::ACROSS, T::COUNT / T::ACROSS) };
    write(name, &T::expression(&load(&name.to_lowercase().replace('_', "-"), sheet)?))
}

/// Reads the cells of the sheet with this `name`. An error begins with the file's path.
fn load(name: &str, sheet: Sheet) -> Result<Vec<Picture>, String> {
    let path = format!("{FOLDER}/{name}.png");
    fs::read(format!("../../{path}"))
        .map_err(|error| format!("cannot be read: {error}"))
        .and_then(|file| sheet.cut(&file))
        .map_err(|fault| format!("{path} {fault}"))
}

fn write(name: &str, code: &str) -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    Ok(fs::write(out.join(format!("{name}.rs")), code)?)
}
