//! Compiles the game for the device, for this system's Simulator and for browsers.

use std::env::consts::{DLL_EXTENSION, DLL_PREFIX, EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::setup;
use crate::workspace::{self, cargo, run, rustc_print};

/// The Playdate's processor, as Rust names it.
pub const DEVICE_TARGET: &str = "thumbv7em-none-eabihf";

const DEVICE_PROCESSOR: &str = "-Ctarget-cpu=cortex-m7";
/// The first Playdates have no double-precision unit, and the loader cannot relocate an address
/// that is split between MOVW and MOVT. Rust warns that it does not know these two features of
/// LLVM's; real warnings are Clippy's to find.
const DEVICE_FEATURES: [&str; 2] = ["-Ctarget-feature=-fp64,+no-movt", "-Awarnings"];

/// crankstart's panic handler prints nothing, so a panic's message and place are of no use. An
/// undefined instruction in its place is smaller, and puts the faulty function in the crash log.
const IMMEDIATE_ABORT: [&str; 2] = ["-Zunstable-options", "-Cpanic=immediate-abort"];

/// The Macs that a release's Simulator library is for.
const MAC_TARGET: &str = "aarch64-apple-darwin";
/// crankstart defines `memset` on macOS, and LLVM would turn its loop into a call to itself.
/// `.cargo/config.toml` says so too, but Cargo drops those flags when it is given others.
const KEEP_LOOPS: &str = "-Cllvm-args=-disable-loop-idiom-all";

/// Browsers, as Rust names them.
const WEB_TARGET: &str = "wasm32-unknown-unknown";
/// The module is most of what a page downloads. Vector moves, and `memory.copy` for all that is
/// longer, make its many copies of structs shorter.
const SMALL_MODULE: [&str; 3] =
    ["-Copt-level=z", "-Ctarget-feature=+simd128", "-Cllvm-args=-max-store-memcpy=1"];
/// Checking a scenario keeps whole worlds on the stack, which would otherwise have 1 MB.
const WEB_STACK: &str = "-Clink-arg=-zstack-size=4194304";

/// Builds and links the device's program, and returns the ELF file.
pub fn device_program() -> Result<Vec<u8>> {
    let mut flags = path_remapping_flags(&setup::rust_source()?)?;
    flags.extend(DEVICE_FEATURES.map(String::from));
    flags.extend(IMMEDIATE_ABORT.map(String::from));
    // With several crate types at once, Cargo would skip link-time optimisation.
    run(for_device("rustc", flags)?.arg("--crate-type=staticlib"))?;
    let folder = output_folder(DEVICE_TARGET);
    let program = folder.join("pdex.elf");
    link(&folder.join("libwesterlies.a"), &program)?;
    workspace::read(&program)
}

/// Builds this system's Simulator library, and returns its name in the bundle and its contents.
pub fn simulator_library() -> Result<(String, Vec<u8>)> {
    let mut cargo = for_simulator("rustc", path_remapping_flags(&setup::toolchain_source()?)?)?;
    cargo.args(["--crate-type=cdylib", "--", "-Cstrip=symbols"]);
    // Each linker is asked to leave out the time and the path of the build.
    if cfg!(target_os = "linux") {
        // This also refuses any import that the C library does not supply.
        cargo.args(["-Clink-arg=-lc", "-Clink-arg=-Wl,-z,defs"]);
    } else if cfg!(target_os = "macos") {
        cargo.arg("-Clink-arg=-Wl,-install_name,pdex.dylib");
    } else if cfg!(target_env = "msvc") {
        cargo.arg("-Clink-arg=/Brepro");
    }
    run(&mut cargo)?;
    let library = format!("{DLL_PREFIX}westerlies.{DLL_EXTENSION}");
    let library = output_folder(&rustc_print("host-tuple")?).join(library);
    Ok((format!("pdex.{DLL_EXTENSION}"), workspace::read(&library)?))
}

/// Compiles the macOS Simulator library on any system, unlinked, and returns its assembly.
pub fn mac_assembly() -> Result<String> {
    let flags = path_remapping_flags(&setup::rust_source()?)?;
    let mut cargo = with_own_library(for_shell("rustc", MAC_TARGET, flags), "core,alloc")?;
    let assembly = output_folder(MAC_TARGET).join("pdex.s");
    run(cargo.args([
        "--crate-type=staticlib",
        "--",
        &format!("--emit=asm={}", assembly.display()),
    ]))?;
    Ok(String::from_utf8(workspace::read(&assembly)?)?)
}

/// Builds the site's WebAssembly module, and returns where it is.
pub fn web_module() -> Result<PathBuf> {
    let mut flags = path_remapping_flags(&setup::rust_source()?)?;
    flags.extend(IMMEDIATE_ABORT.map(String::from));
    flags.extend(SMALL_MODULE.map(String::from));
    let mut cargo = with_own_library(for_target("rustc", WEB_TARGET, flags), "std")?;
    cargo.args([
        "--package=westerlies-web",
        "--crate-type=cdylib",
        "-Zbuild-std-features=optimize_for_size",
    ]);
    run(cargo.args(["--", WEB_STACK]))?;
    Ok(output_folder(WEB_TARGET).join("westerlies_web.wasm"))
}

/// A Cargo command on the shell as the device gets it, with `core` built for its processor.
pub fn for_device(subcommand: &str, mut flags: Vec<String>) -> Result<Command> {
    flags.push(DEVICE_PROCESSOR.into());
    with_own_library(for_shell(subcommand, DEVICE_TARGET, flags), "core,alloc")
}

/// A Cargo command on the shell as this system's Simulator gets it.
pub fn for_simulator(subcommand: &str, flags: Vec<String>) -> Result<Command> {
    Ok(for_shell(subcommand, &rustc_print("host-tuple")?, flags))
}

/// Links a library or an object file into one segment, keeping its relocations.
pub fn link(input: &Path, program: &Path) -> Result<()> {
    let tools = workspace::rustlib()?.join(rustc_print("host-tuple")?).join("bin");
    run(workspace::command(tools.join(format!("rust-lld{EXE_SUFFIX}")))
        .args(["-flavor", "gnu", "--gc-sections", "--icf=all", "--emit-relocs"])
        .args(["--script", "crates/xtask/link.ld", "-o"])
        .args([program, input]))
}

fn for_shell(subcommand: &str, target: &str, mut flags: Vec<String>) -> Command {
    if target.ends_with("-apple-darwin") {
        flags.push(KEEP_LOOPS.into());
    }
    let mut cargo = for_target(subcommand, target, flags);
    cargo.args(["--package=westerlies", "--features=playdate"]);
    cargo
}

fn for_target(subcommand: &str, target: &str, flags: Vec<String>) -> Command {
    let mut cargo = cargo(subcommand);
    cargo.args(["--lib", "--profile=playdate", "--target", target, "--target-dir"]);
    cargo.arg(workspace::target());
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    // Building `core` is unstable. Every build gets this, so that they share their build scripts.
    cargo.env("RUSTC_BOOTSTRAP", "1");
    cargo
}

/// Has Cargo build these `crates` of the standard library, which the toolchain may lack.
fn with_own_library(mut cargo: Command, crates: &str) -> Result<Command> {
    cargo.arg(format!("-Zbuild-std={crates}"));
    cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", setup::rust_source()?);
    Ok(cargo)
}

/// Panics carry file names, so these flags rename every folder that differs between machines.
fn path_remapping_flags(rust_source: &Path) -> Result<Vec<String>> {
    // A registry's folder exists only once something has been downloaded from it, and building
    // this program has done that.
    let registries = workspace::cargo_home()?.join("registry").join("src");
    let registries = registries.read_dir().into_iter().flatten().flatten();
    // Where several match, the last wins.
    let folders = [(workspace::root(), "westerlies"), (workspace::target(), "target")]
        .into_iter()
        .chain(registries.map(|registry| (registry.path(), "crates")))
        .chain([(rust_source.to_owned(), "rust")]);
    let flag =
        |(folder, name): (PathBuf, _)| format!("--remap-path-prefix={}={name}", folder.display());
    Ok(folders.map(flag).collect())
}

fn output_folder(target: &str) -> PathBuf {
    workspace::target().join(target).join("playdate")
}
