//! Says where the built-in scenarios are, from the folder of this crate.
//!
//! `assets` here is a symbolic link, which `cargo package` replaces with the files. Where Git
//! makes no links, as on most of Windows, it is a line of text instead.

use std::path::Path;

fn main() {
    let folder = if Path::new("assets").is_dir() { "assets" } else { "../../assets" };
    println!("cargo::rustc-env=WORLDGEN_ASSETS={folder}");
    println!("cargo::rerun-if-changed=build.rs");
}
