//! `cargo xtask web`: the site in `web/`, and its checks.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::workspace::{self, run};
use crate::{compile, setup};

/// Writes `dist/web/`.
pub fn build() -> Result<()> {
    install()?;
    let mut bindings = Bindgen::new();
    bindings.input_path(compile::web_module()?).out_name("westerlies").web(true)?;
    bindings.typescript(true).remove_name_section(true).remove_producers_section(true);
    bindings.generate(folder().join("generated"))?;
    run(&mut script("build"))?;
    eprintln!("Wrote dist/web");
    Ok(())
}

/// Serves it on loopback, and prints the address, until it is interrupted.
pub fn serve() -> Result<()> {
    run(&mut script("serve"))
}

/// Lints the pages and checks their types, which a build must first have generated.
pub fn lint() -> Result<()> {
    run(&mut script("lint"))
}

/// Tests the built site in Chromium and Firefox, against the programs of the tests' build.
pub fn test() -> Result<()> {
    setup::FIREFOX.require()?;
    let firefox = setup::firefox().context("Firefox has gone")?;
    let device = workspace::target().join(format!("debug/examples/share_puzzle{EXE_SUFFIX}"));
    run(in_chromium("test")?.env("WESTERLIES_FIREFOX", firefox).env("WESTERLIES_DEVICE", device))
}

/// Prints the built site's sizes and times.
pub fn measure() -> Result<()> {
    run(&mut in_chromium("measure")?)
}

/// Installs Node and the site's packages, unless they are there as `package-lock.json` has them.
fn install() -> Result<()> {
    setup::NODE.require()?;
    let wanted = workspace::read(&folder().join("package-lock.json"))?;
    let installed = folder().join("node_modules/.installed-lock.json");
    if workspace::read(&installed).ok().as_ref() != Some(&wanted) {
        run(npm().args(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]))?;
        workspace::write(&installed, &wanted)?;
    }
    Ok(())
}

fn in_chromium(name: &str) -> Result<Command> {
    setup::CHROMIUM.require()?;
    let mut command = script(name);
    command.env("WESTERLIES_CHROMIUM", setup::chromium().context("Chromium has gone")?);
    let program = workspace::target().join(format!("debug/westerlies{EXE_SUFFIX}"));
    command.env("WESTERLIES_PROGRAM", program);
    Ok(command)
}

/// A command that runs one of the scripts in `package.json`.
fn script(name: &str) -> Command {
    let mut npm = npm();
    npm.args(["run", "--silent", name]);
    npm
}

fn npm() -> Command {
    let mut npm = setup::node_program(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(folder());
    npm
}

fn folder() -> PathBuf {
    workspace::root().join("web")
}
