//! Turns the built-in scenarios and the school's puzzles into tables that the game includes.

mod built_in;
mod mac;
mod school;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, thread};

fn main() {
    println!("cargo::rerun-if-changed={}", school::FOLDER);
    if let Err(error) = mac::check_flags().and_then(|()| write_tables()) {
        println!("cargo::error={error}");
    }
}

fn write_tables() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    let write = |name: &str, code: String| fs::write(out.join(format!("{name}.rs")), code);
    // A scenario is read on the stack, of which some systems give the main thread too little.
    let roomy = || thread::Builder::new().stack_size(32 << 20);
    let identities = roomy().spawn(built_in::identities)?.join();
    write("identities", identities.map_err(|_| "the scenarios' reader panicked")??)?;
    let lessons = roomy().spawn(|| school::lessons().map_err(|error| error.to_string()))?.join();
    write("school", lessons.map_err(|_| "the school's solver panicked")??)?;
    Ok(())
}
