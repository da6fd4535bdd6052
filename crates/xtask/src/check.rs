//! `cargo xtask test` and `cargo xtask bench`.

use std::ffi::OsString;
use std::process::Command;
use std::{panic, thread};

use anyhow::Result;

use crate::setup::{self, Tool, with_tools};
use crate::workspace::{self, cargo, command, run};
use crate::{bundle, compile, mac, package, web};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

/// Runs every check, two jobs at a time; or, given arguments for `cargo test`, only those tests.
pub fn test(arguments: &[OsString]) -> Result<()> {
    let mut tests = with_emulator("test")?;
    tests.arg("--no-fail-fast").args(arguments);
    if !arguments.is_empty() {
        bundle::build(&bundle::Options::default())?;
        return run(&mut tests);
    }
    check_format()?;
    // Their profiles differ, so neither Cargo waits for the other's lock.
    together(build_for_host, build_for_others)?;
    together(|| run(&mut tests), web::test)
}

/// Measures large maps on this machine, where Valgrind runs, and then the bundle.
pub fn bench(arguments: &[OsString]) -> Result<()> {
    if cfg!(target_os = "linux") {
        setup::VALGRIND.require()?;
        run(with_tools(cargo("bench")).args(["--package=worldgen", "--bench=terrain"]))?;
    }
    bundle::build(&bundle::Options::default())?;
    // As a bench target it shares the tests' dependencies, so Unicorn is built once for both.
    let mut bench = with_emulator("test")?;
    run(bench.args(["--bench=device", "--"]).args(arguments))
}

fn check_format() -> Result<()> {
    setup::require_component("fmt", "rustfmt")?;
    setup::require_component("clippy", "clippy")?;
    setup::SHELLCHECK.require()?;
    run(cargo("fmt").args(["--all", "--check"]))?;
    run(with_tools(command("shellcheck")).arg(".ci/run"))
}

/// Lints the workspace, and compiles its tests.
fn build_for_host() -> Result<()> {
    // Two progress bars would overwrite each other.
    let quiet = [("CARGO_TERM_PROGRESS_WHEN", "never")];
    run(with_emulator("clippy")?.envs(quiet).arg("--all-targets").args(DENY_WARNINGS))?;
    run(with_emulator("test")?.envs(quiet).arg("--no-run"))
}

/// Lints and builds the site, the Mac's library, the packages and the bundle, which mostly keep
/// one core busy.
fn build_for_others() -> Result<()> {
    setup::CHROMIUM.require()?;
    setup::FIREFOX.require()?;
    setup::ZBAR.require()?;
    run(compile::for_device("clippy", Vec::new())?.args(DENY_WARNINGS))?;
    run(compile::for_simulator("clippy", Vec::new())?.args(DENY_WARNINGS))?;
    web::build()?;
    web::lint()?;
    mac::check()?;
    if cfg!(windows) && !package::has_links() {
        eprintln!("Skipping the packages: this checkout has no symbolic links");
    } else {
        package::build()?;
    }
    bundle::build(&bundle::Options::default())
}

/// Does two jobs at once, and fails if either does.
fn together(
    first: impl FnOnce() -> Result<()> + Send,
    second: impl FnOnce() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let first = scope.spawn(first);
        let second = second();
        first.join().unwrap_or_else(|cause| panic::resume_unwind(cause)).and(second)
    })
}

/// A Cargo command on the whole workspace, with the ARM emulator switched on.
fn with_emulator(subcommand: &str) -> Result<Command> {
    setup::UNICORN_TOOLS.iter().try_for_each(Tool::require)?;
    if cfg!(target_os = "linux") {
        setup::WINDOW_TOOLS.iter().chain(setup::EDITOR_TOOLS).try_for_each(Tool::require)?;
    }
    let mut cargo = with_tools(cargo(subcommand));
    let on_linux = "--features=westerlies-desktop/window-tests,westerlies-desktop/editor-tests";
    cargo.args(cfg!(target_os = "linux").then_some(on_linux));
    cargo.args(["--workspace", "--features=emulator/arm"]);
    if workspace::c_build_folder() != workspace::target() {
        cargo.env("CARGO_BUILD_BUILD_DIR", workspace::c_build_folder());
    }
    Ok(cargo)
}
