//! Turns the PNG files in `assets/art/` and the typeface into tables that the crate includes.

mod catalogue;
mod fonts;
mod picture;
mod sphere;
mod tables;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use catalogue::{SPRITES, album, greetings, menus};

fn main() {
    println!("cargo::rerun-if-changed={}", catalogue::FOLDER);
    if let Err(error) = write_tables() {
        println!("cargo::error={error}");
    }
}

fn write_tables() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    let write = |name: &str, code: String| fs::write(out.join(format!("{name}.rs")), code);
    for sheet in [SPRITES, album::SPRITES, greetings::SPRITES, menus::SPRITES].into_iter().flatten()
    {
        write(sheet.name, tables::each(&sheet.load()?, tables::image))?;
    }
    for sheet in menus::SCREENS {
        write(sheet.name, tables::each(&sheet.load()?, tables::frame))?;
    }
    for sheet in menus::BACKDROPS {
        write(sheet.name, tables::each(&sheet.load()?, tables::backdrop))?;
    }
    write(album::VIGNETTES.name, tables::each(&album::VIGNETTES.load()?, tables::vignette))?;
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
