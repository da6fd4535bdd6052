//! Where things are, and how other programs are run.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use md5::{Digest, Md5};

/// The root of the checkout.
pub fn root() -> PathBuf {
    // Cargo sets this at run time too, which stays right if the checkout has moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(xtask);
    root.pop();
    root.pop();
    root
}

/// Cargo's output folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A folder for C tools and their builds: [`target`], unless its path has a space or a colon,
/// which Unicorn's configure script refuses. Then it is a folder in the user's cache.
pub fn c_build_folder() -> PathBuf {
    let is_plain = |path: &Path| cfg!(windows) || !path.to_string_lossy().contains([' ', ':']);
    let target = target();
    if is_plain(&target) {
        return target;
    }
    let cache = env::home_dir().map(|home| home.join(".cache"));
    let cache = cache.filter(|cache| is_plain(cache));
    let digest = Md5::digest(target.as_os_str().as_encoded_bytes());
    cache.unwrap_or_else(env::temp_dir).join(format!("westerlies-{digest:.12x}"))
}

/// The folder that holds Cargo's downloads.
pub fn cargo_home() -> Result<PathBuf> {
    let default = || Some(env::home_dir()?.join(".cargo"));
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(default);
    home.context("cannot find Cargo's home; set CARGO_HOME")
}

/// The toolchain's folder of libraries and tools for each target.
pub fn rustlib() -> Result<PathBuf> {
    Ok(Path::new(&rustc_print("sysroot")?).join("lib").join("rustlib"))
}

/// The output of `rustc --print QUESTION`.
pub fn rustc_print(question: &str) -> Result<String> {
    output(command("rustc").args(["--print", question]))
}

/// The Cargo that started this program, with a subcommand.
pub fn cargo(subcommand: &str) -> Command {
    let mut cargo = command(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.arg(subcommand);
    cargo
}

/// A program that will run in the root of the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    command
}

/// Runs a program in view of the user.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status();
    let status = status.with_context(|| format!("cannot start `{}`", describe(command)))?;
    ensure!(status.success(), "`{}` failed ({status})", describe(command));
    Ok(())
}

/// Runs a program quietly and returns what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("cannot start `{}`", describe(command)))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{}` failed: {}", describe(command), complaint.trim());
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// Reads a file, naming it in any error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file and the folders above it, naming it in any error.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// The files under a folder at any depth, as sorted paths from it with `/` between the parts.
pub fn files_under(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    let entries = fs::read_dir(folder);
    for entry in entries.with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            // File managers leave these about, and one in the zip breaks sideloading.
        } else if entry.path().is_dir() {
            let inner = files_under(&entry.path())?;
            files.extend(inner.iter().map(|path| format!("{name}/{path}")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name();
    let words = program.into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}
