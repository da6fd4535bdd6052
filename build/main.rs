//! Turns the PNG files in `assets/art/`, the typeface and the school's puzzles into tables that the
//! game includes.

mod built_in;
mod catalogue;
mod fonts;
mod mac;
mod picture;
mod school;
mod sphere;
mod tables;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, thread};

use catalogue::{SPRITES, album, greetings, menus};

fn main() {
    println!("cargo::rerun-if-changed={}", catalogue::FOLDER);
    println!("cargo::rerun-if-changed={}", school::FOLDER);
    if let Err(error) = mac::check_flags().and_then(|()| write_tables()) {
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
    // A scenario is read on the stack, of which some systems give the main thread too little.
    let roomy = || thread::Builder::new().stack_size(32 << 20);
    let identities = roomy().spawn(built_in::identities)?.join();
    write("identities", identities.map_err(|_| "the scenarios' reader panicked")??)?;
    let lessons = roomy().spawn(|| school::lessons().map_err(|error| error.to_string()))?.join();
    write("school", lessons.map_err(|_| "the school's solver panicked")??)?;
    write("sphere", sphere::across())?;
    Ok(())
}
