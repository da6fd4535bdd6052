//! `cargo xtask package`: packs `worldgen` for other people's games, and tries it as one of them.

use std::path::Path;
use std::{env, fs, process};

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, cargo, command, output};

const CRATES: [&str; 2] = ["westerlies-rules", "worldgen"];
/// Every crate of the workspace has the same one.
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A stranger's project, which depends on the packages in the way that the README gives.
const MANIFEST: &str = r#"
[package]
name = "stranger"
edition = "2024"

[lib]
path = "bare.rs"
crate-type = ["staticlib"]

[[bin]]
name = "board"
path = "worldgen-VERSION/examples/board/main.rs"

[[bin]]
name = "europe"
path = "europe.rs"

[dependencies]
static_cell = "2"
worldgen = { path = "worldgen-VERSION", default-features = false }

[patch.crates-io]
westerlies-rules = { path = "westerlies-rules-VERSION" }

[profile.dev]
debug = false
incremental = false
panic = "abort"

[workspace]
exclude = ["worldgen-VERSION", "westerlies-rules-VERSION"]
"#;

/// The example's game with no standard library and no allocator. It fails to build if any crate
/// that it uses links either.
const BARE: &str = r#"
#![no_std]

#[path = "worldgen-VERSION/examples/board/game.rs"]
pub mod game;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
"#;

/// A program that needs the built-in scenarios.
const EUROPE: &str = r#"
use worldgen::{FullWorld, Scenario, Use};

fn main() {
    let xml = b"<scenario><map from='earth/Europe'/></scenario>";
    let world = FullWorld::generate(&Scenario::parse(xml, Use::Flying).unwrap(), 1).unwrap();
    print!("{}", world.maps[0].towns[0].name);
}
"#;

/// Writes the packages to `dist`, and builds and runs programs on them outside the checkout.
pub fn build() -> Result<()> {
    ensure!(
        has_links(),
        "packaging needs a checkout with symbolic links: `git clone --config core.symlinks=true`"
    );
    // Building on them below is the better check, and Cargo's own would double the time.
    let mut package = cargo("package");
    package.args(["--allow-dirty", "--no-verify"]);
    output(package.args(CRATES.map(|name| format!("--package={name}"))))?;

    let project = env::temp_dir().join(format!("westerlies-package-{}", process::id()));
    fs::create_dir(&project).with_context(|| format!("cannot make {}", project.display()))?;
    let verdict = try_out(&project);
    fs::remove_dir_all(&project).with_context(|| format!("cannot remove {}", project.display()))?;
    verdict?;

    for file in CRATES.map(file_name) {
        let bytes = workspace::read(&workspace::target().join("package").join(&file))?;
        workspace::write(&workspace::root().join("dist").join(&file), &bytes)?;
        println!("Wrote dist/{file}");
    }
    Ok(())
}

/// Whether the links by which Cargo finds the assets and the licence are more than lines of text.
pub fn has_links() -> bool {
    workspace::root().join("crates/worldgen/assets").is_dir()
}

fn try_out(project: &Path) -> Result<()> {
    for file in CRATES.map(file_name) {
        // Every file in a package has the same old date. `-m` drops it, or Cargo would see no change.
        let archive = workspace::target().join("package").join(file);
        output(command("tar").current_dir(project).arg("-xmzf").arg(archive))?;
    }
    for (name, text) in [("Cargo.toml", MANIFEST), ("bare.rs", BARE), ("europe.rs", EUROPE)] {
        workspace::write(&project.join(name), text.replace("VERSION", VERSION).as_bytes())?;
    }
    let versions = workspace::read(&workspace::root().join("Cargo.lock"))?;
    workspace::write(&project.join("Cargo.lock"), &versions)?;
    let target = workspace::target().join("stranger");
    output(cargo("build").current_dir(project).arg("--target-dir").arg(&target))?;

    let program = |name| target.join("debug").join(format!("{name}{}", env::consts::EXE_SUFFIX));
    let home = output(&mut command(program("europe")))?;
    ensure!(home == "London", "the package's earth/Europe starts at \"{home}\", not at London");
    let board = output(&mut command(program("board")))?;
    ensure!(
        board.contains("~~~") && board.matches('#').count() == 2 && !board.contains('?'),
        "the package's example made no finished board with two castles:\n{board}"
    );
    let phrase = b"Round the real world";
    let links_earth = |name| -> Result<bool> {
        Ok(workspace::read(&program(name))?.windows(phrase.len()).any(|bytes| bytes == phrase))
    };
    ensure!(links_earth("europe")?, "earth.xml has lost the phrase by which this check knows it");
    ensure!(
        !links_earth("board")?,
        "a program that wants only ground links the built-in scenarios"
    );
    Ok(())
}

fn file_name(name: &str) -> String {
    format!("{name}-{VERSION}.crate")
}
