//! Installs the tools that the build and the tests need, or says exactly what to install.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use anyhow::{Context, Result, bail, ensure};

use crate::workspace::{self, cargo, command, output, run};

/// A tool, and its packages with each installer.
pub struct Tool {
    name: &'static str,
    apt: &'static str,
    /// `None` for a tool that conda-forge lacks.
    conda: Option<&'static str>,
    /// `None` for a tool that only Linux needs.
    brew: Option<&'static str>,
    is_present: fn(&str) -> bool,
}

/// Lints `.ci/run`.
pub const SHELLCHECK: Tool = Tool::program("shellcheck");

/// Counts the instructions that large maps take.
pub const VALGRIND: Tool = Tool { brew: None, ..Tool::program("valgrind") };

/// Builds the site.
pub const NODE: Tool = Tool {
    name: "Node.js 20.19 or later",
    apt: "nodejs npm",
    conda: Some("nodejs"),
    brew: Some("node"),
    is_present: |_| {
        let version = output(node_program("node").arg("--version")).unwrap_or_default();
        let numbers = version.trim_start_matches('v').split('.').flat_map(str::parse::<u32>);
        numbers.ge([20, 19])
    },
};

/// Runs the site's tests.
pub const CHROMIUM: Tool =
    Tool { conda: None, is_present: |_| chromium().is_some(), ..Tool::program("chromium") };

/// Runs one short test of each page.
pub const FIREFOX: Tool =
    Tool { apt: "firefox-esr", is_present: |_| firefox().is_some(), ..Tool::program("firefox") };

/// Reads the QR code on the device's screen, for the site's tests.
pub const ZBAR: Tool =
    Tool { apt: "zbar-tools", conda: Some("zbar"), brew: Some("zbar"), ..Tool::program("zbarimg") };

/// What building Unicorn takes. On Windows it has no configure script and no makefiles.
pub const UNICORN_TOOLS: &[Tool] = &[
    Tool::program("cmake"),
    #[cfg(unix)]
    Tool::program("make"),
    #[cfg(unix)]
    Tool::program("pkg-config"),
    Tool {
        name: "libclang",
        apt: "libclang-dev",
        // The second package holds the compiler's own headers, such as `stdbool.h`.
        conda: Some("libclang clang"),
        brew: Some("llvm"),
        is_present: |_| system_has_libclang() || holds_libclang(&tools_folder().join("lib")),
    },
];

/// What the desktop program's tests need on Linux, to play in a real window.
pub const WINDOW_TOOLS: &[Tool] = &[
    Tool {
        name: "Xvfb",
        apt: "xvfb",
        conda: Some("xorg-xvfb-server"),
        brew: None,
        is_present: |name| output(with_tools(command(name)).arg("-help")).is_ok(),
    },
    Tool {
        name: "X11's set of client libraries",
        apt: "libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0",
        conda: Some("xorg-libx11 xorg-libxcursor xorg-libxi libxkbcommon"),
        brew: None,
        is_present: |_| system_has_x_libraries() || holds_x_libraries(&tools_folder().join("lib")),
    },
];

/// What the desktop program's tests need on Linux, to try its files in other people's programs.
pub const EDITOR_TOOLS: &[Tool] = &[
    Tool {
        name: "tiled",
        apt: "tiled",
        conda: None,
        brew: None,
        is_present: |name| is_installed(command(name).env("QT_QPA_PLATFORM", "offscreen")),
    },
    Tool { apt: "libxml2-utils", conda: Some("libxml2"), brew: None, ..Tool::program("xmllint") },
];

/// What winit loads as it opens a window on X11.
const X_LIBRARIES: [&str; 5] =
    ["libX11.so.6", "libX11-xcb.so.1", "libXcursor.so.1", "libXi.so.6", "libxkbcommon-x11.so.0"];

impl Tool {
    /// A program whose package has its name everywhere.
    const fn program(name: &'static str) -> Self {
        Self {
            name,
            apt: name,
            conda: Some(name),
            brew: Some(name),
            is_present: |name| is_installed(&mut with_tools(command(name))),
        }
    }

    /// Installs the tool if it is missing, with the first installer that works.
    pub fn require(&self) -> Result<()> {
        if (self.is_present)(self.name) {
            return Ok(());
        }
        eprintln!("Installing {}", self.name);
        let installers: [&dyn Fn() -> Result<()>; 3] = [
            &|| apt_install(self.apt),
            &|| self.conda.map_or(Ok(()), |conda| conda_install(&tools_folder(), conda)),
            &|| self.brew.map_or(Ok(()), |brew| run(command("brew").args(["install", brew]))),
        ];
        for install in installers {
            match install() {
                Ok(()) if (self.is_present)(self.name) => return Ok(()),
                Ok(()) => {}
                Err(error) => eprintln!("  {error:#}"),
            }
        }
        let Self { name, apt, brew, .. } = self;
        let elsewhere = brew.map_or(String::new(), |brew| {
            format!(
                "\n  macOS:          brew install {brew}\n  Windows:        scoop install {brew}"
            )
        });
        bail!(
            "{name} is missing and could not be installed. Install it, then try again:\n  \
             Debian, Ubuntu: sudo apt-get install {apt}{elsewhere}"
        )
    }
}

/// Lets a command, and all that it starts, find the tools that were installed under `target/`.
pub fn with_tools(mut command: Command) -> Command {
    let tools = tools_folder();
    if tools.is_dir() {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).chain(iter::once(tools.join("bin")));
        command.env("PATH", env::join_paths(folders).unwrap_or(path));
        if !system_has_libclang() {
            command.env("LIBCLANG_PATH", tools.join("lib"));
        }
        // Only the game under test is to load these. The compilers must keep the system's.
        if holds_x_libraries(&tools.join("lib")) {
            command.env("WESTERLIES_X_LIBRARIES", tools.join("lib"));
        }
    }
    command
}

/// One of Node's programs. One under `target/` comes first, as the system's may be too old.
pub fn node_program(name: &str) -> Command {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = iter::once(tools_folder().join("bin")).chain(env::split_paths(&path));
    let mut program = command(name);
    program.env("PATH", env::join_paths(folders).unwrap_or(path));
    program
}

/// The browser that `WESTERLIES_CHROMIUM` names, or else Chromium or Chrome from the `PATH`.
pub fn chromium() -> Option<PathBuf> {
    browser("WESTERLIES_CHROMIUM", &["chromium", "google-chrome", "chromium-browser"])
}

/// The browser that `WESTERLIES_FIREFOX` names, or else Firefox from the `PATH` or `target/`.
pub fn firefox() -> Option<PathBuf> {
    browser("WESTERLIES_FIREFOX", &["firefox-esr", "firefox"])
}

fn browser(variable: &str, names: &[&str]) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = || env::split_paths(&path).chain([tools_folder().join("bin")]);
    let mut programs = names.iter().flat_map(|name| folders().map(move |folder| folder.join(name)));
    let named = env::var_os(variable).map(PathBuf::from);
    named.or_else(|| programs.find(|program| is_installed(&mut command(program))))
}

/// Adds the toolchain's `component` if `cargo SUBCOMMAND` does not work.
pub fn require_component(subcommand: &str, component: &str) -> Result<()> {
    if is_installed(&mut cargo(subcommand)) {
        return Ok(());
    }
    add_component(component).with_context(|| {
        format!("`cargo {subcommand}` is missing; install your toolchain's {component} package")
    })
}

/// The standard library's source: the toolchain's own, else rustup's, else conda-forge's.
pub fn rust_source() -> Result<PathBuf> {
    let is_source = |folder: &Path| folder.join("core/Cargo.toml").is_file();
    let version = output(command("rustc").arg("--version"))?;
    let version = version.split(' ').nth(1).context("rustc gave no version")?;
    let prefix = workspace::target().join(format!("rust-src-{version}"));
    let (own, fetched) = (toolchain_source()?, prefix.join("lib/rustlib/src/rust/library"));

    if !is_source(&own) && !is_source(&fetched) {
        eprintln!("Installing rust-src");
        add_component("rust-src")
            .or_else(|_| conda_install(&prefix, &format!("--no-deps rust-src={version}")))
            .unwrap_or_else(|error| eprintln!("  {error:#}"));
    }
    let found = [own, fetched].into_iter().find(|folder| is_source(folder));
    found.with_context(|| {
        format!(
            "the device build needs the source of Rust {version}'s library. Run \
             `rustup component add rust-src`, or install your system's rust-src package"
        )
    })
}

/// Where the toolchain keeps the standard library's source, if it has it.
pub fn toolchain_source() -> Result<PathBuf> {
    Ok(workspace::rustlib()?.join("src").join("rust").join("library"))
}

fn add_component(component: &str) -> Result<()> {
    run(command("rustup").args(["component", "add", component]))
}

fn apt_install(packages: &str) -> Result<()> {
    ensure!(is_installed(&mut command("apt-get")), "there is no apt-get");
    let is_root = output(command("id").arg("-u"))? == "0";
    for arguments in ["update", &format!("install --no-install-recommends {packages}")] {
        // A build that stops to ask for a password looks as if it has hung.
        let mut apt = command(if is_root { "env" } else { "sudo" });
        apt.args((!is_root).then_some("--non-interactive"));
        apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes", "--quiet"]);
        run(apt.args(arguments.split(' ')))?;
    }
    Ok(())
}

fn conda_install(prefix: &Path, packages: &str) -> Result<()> {
    let exists = prefix.join("conda-meta").is_dir();
    run(command("micromamba")
        .arg(if exists { "install" } else { "create" })
        .args(["--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args(packages.split(' ')))
}

fn tools_folder() -> PathBuf {
    workspace::c_build_folder().join("tools")
}

fn is_installed(program: &mut Command) -> bool {
    output(program.arg("--version")).is_ok()
}

fn system_has_x_libraries() -> bool {
    // An ordinary user's `PATH` may leave out `/sbin`.
    let known = output(command("/sbin/ldconfig").arg("-p")).unwrap_or_default();
    X_LIBRARIES.iter().all(|library| known.contains(library))
}

fn holds_x_libraries(folder: &Path) -> bool {
    X_LIBRARIES.iter().all(|library| folder.join(library).is_file())
}

/// Looks for libclang in the commonest of the folders that bindgen searches.
fn system_has_libclang() -> bool {
    let named = env::var_os("LIBCLANG_PATH").map(PathBuf::from);
    let configured = output(command("llvm-config").arg("--libdir")).ok();
    let libraries = Path::new("/usr/lib").read_dir().into_iter().flatten().flatten();
    let usual = [
        "/usr/lib",
        "/usr/lib64",
        "/usr/local/lib",
        "/usr/local/opt/llvm/lib",
        "/opt/homebrew/opt/llvm/lib",
        "/Library/Developer/CommandLineTools/usr/lib",
        "/Applications/Xcode.app/Contents/Developer/Toolchains/XcodeDefault.xctoolchain/usr/lib",
        r"C:\Program Files\LLVM\bin",
    ];
    named.is_some_and(|path| path.is_file() || holds_libclang(&path))
        || (usual.into_iter().map(PathBuf::from))
            .chain(configured.map(PathBuf::from))
            .chain(libraries.flat_map(|entry| [entry.path().join("lib"), entry.path()]))
            .any(|folder| holds_libclang(&folder))
}

fn holds_libclang(folder: &Path) -> bool {
    let is_libclang = |name: OsString| {
        let name = name.to_string_lossy();
        // `libclang-cpp` is another library; `libclang-14.so` is this one.
        let rest = name.strip_prefix("libclang").unwrap_or_default();
        !rest.starts_with("-cpp") && rest.contains(env::consts::DLL_SUFFIX)
    };
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    entries.any(|entry| is_libclang(entry.file_name()))
}
