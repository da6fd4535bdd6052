//! `cargo xtask build`: gathers the bundle and writes it to `dist/`.

mod assets;
mod sdk;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pdx::Files;

use crate::manifest::Manifest;
use crate::workspace::{self, command, output};
use crate::{compile, formats};

/// The oldest Playdate OS that may run the bundle, 2.0.0: the first to relocate `pdex.bin`.
const PDX_VERSION: u32 = 20_000;

/// How to build.
#[derive(Default)]
pub struct Options {
    /// A Playdate SDK whose `pdc` is to do the packing.
    pub sdk: Option<PathBuf>,
    /// Simulator libraries that were built on other systems.
    pub simulator_libraries: Vec<PathBuf>,
}

/// Writes the bundle, its zip, and the ELF file whose symbols explain `pdex.bin`.
pub fn build(options: &Options) -> Result<()> {
    // What can fail at once comes before the slow part.
    let manifest = Manifest::load()?;
    let pdxinfo = manifest.metadata.pdxinfo()?;
    let sources = assets::read(&manifest)?;
    let compiled_assets = assets::compile(&manifest.metadata, &sources)?;
    let others = options.simulator_libraries.iter().map(|path| read_library(path));
    let others: Files = others.collect::<Result<_>>()?;
    let pdc = options.sdk.as_deref().map(sdk::Pdc::find).transpose()?;

    let elf = compile::device_program()?;
    let program = formats::program::encode(&elf).context("the device could not run this build")?;
    let mut files = Files::from([compile::simulator_library()?]);
    files.extend(others);

    if let Some(pdc) = pdc {
        files.extend(sources);
        files.insert("pdex.elf".into(), elf.clone());
        files.insert("pdxinfo".into(), pdxinfo.into());
        files = pdc.pack(&files, &workspace::target().join("pdc"))?;
    } else {
        let pdxinfo = format!("{pdxinfo}pdxversion={PDX_VERSION}\nbuildtime={}\n", build_time());
        files.extend(compiled_assets);
        files.insert("pdex.bin".into(), program);
        files.insert("pdxinfo".into(), pdxinfo.into());
    }

    let name = manifest.metadata.bundle_name();
    let (folder, archive) = (dist().join(&name), pdx::zip(&name, &files)?);
    replace_folder(&folder, &files)?;
    workspace::write(&folder.with_extension("elf"), &elf)?;
    workspace::write(&folder.with_extension("pdx.zip"), &archive)?;
    println!("Wrote dist/{name} and dist/{name}.zip ({} KB)", archive.len() / 1024);
    Ok(())
}

/// Writes this system's Simulator library, for a build on another system to add.
pub fn export_simulator_library() -> Result<()> {
    let (name, library) = compile::simulator_library()?;
    workspace::write(&dist().join(&name), &library)?;
    println!("Wrote dist/{name}");
    Ok(())
}

fn dist() -> PathBuf {
    workspace::root().join("dist")
}

fn read_library(path: &Path) -> Result<(String, Vec<u8>)> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let is_library = ["so", "dylib", "dll"].contains(&&*extension);
    ensure!(is_library, "{} is not a .so, .dylib or .dll", path.display());
    Ok((format!("pdex.{extension}"), workspace::read(path)?))
}

/// The time of the last commit, so that building twice gives the same bytes; outside Git, 0.
fn build_time() -> u64 {
    let time = output(command("git").args(["log", "-1", "--format=%ct"]));
    let time = time.ok().and_then(|time| time.parse::<u64>().ok());
    time.unwrap_or(0).saturating_sub(pdx::EPOCH)
}

fn replace_folder(folder: &Path, files: &Files) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    (files.iter()).try_for_each(|(path, bytes)| workspace::write(&folder.join(path), bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_systems_library_is_renamed_for_the_simulator() {
        let folder = tempfile::tempdir().unwrap();
        let library = folder.path().join("libwesterlies.dylib");
        workspace::write(&library, b"code").unwrap();
        assert_eq!(read_library(&library).unwrap(), ("pdex.dylib".into(), b"code".into()));
        let error = read_library(Path::new("pdex.bin")).unwrap_err();
        assert_eq!(error.to_string(), "pdex.bin is not a .so, .dylib or .dll");
    }
}
