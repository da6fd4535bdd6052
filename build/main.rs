//! Turns the PNG files in `assets/art/` and the typeface into tables that `src/draw/` includes.

mod catalogue;
mod fonts;
mod mac;
mod picture;
mod sphere;
mod tables;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed={}", catalogue::FOLDER);
    if let Err(error) = mac::check_flags().and_then(|()| write_tables()) {
        println!("cargo::error={error}");
    }
}

fn write_tables() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    let write = |name: &str, code: String| fs::write(out.join(format!("{name}.rs")), code);
    for sheet in catalogue::SPRITES.iter().chain(catalogue::menus::SPRITES) {
        write(sheet.name, tables::each(&sheet.load()?, tables::image))?;
    }
    for sheet in catalogue::menus::SCREENS {
        write(sheet.name, tables::each(&sheet.load()?, tables::frame))?;
    }
    for sheet in catalogue::GROUNDS {
        write(sheet.name, tables::each(&sheet.load()?, tables::ground))?;
    }
    for sheet in catalogue::OVERLAYS {
        write(sheet.name, tables::each(&sheet.load()?, tables::overlay))?;
    }
    for face in fonts::faces() {
        write(face.symbols.name, face.table()?)?;
    }
    write("font-characters", fonts::character_tables())?;
    write("sphere", sphere::across())?;
    Ok(())
}
