//! The project's automation: `cargo xtask build`, `web`, `test`, `bench` and the checks.

mod bundle;
mod check;
mod compile;
mod formats;
mod mac;
mod manifest;
mod package;
mod release;
mod setup;
mod web;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use lexopt::Arg::{Long, Short, Value};

const HELP: &str = "\
Usage: cargo xtask COMMAND

  build                   Write dist/Westerlies.pdx and its zip, with no SDK
    --sdk[=FOLDER]        Pack with the SDK's pdc instead (default: $PLAYDATE_SDK_PATH)
    --simulator FILE      Add another system's pdex.so, pdex.dylib or pdex.dll
  simulator               Write only this system's Simulator library, to dist/
  web                     Write the site, which plays the game and makes worlds, to dist/web/
    --serve               Then serve it on this machine alone, and print the address
    --measure             Then print its sizes, and how long the editor takes to redraw
  package                 Write worldgen and its rules to dist/ as crates, and build on them
  check-mac               Compile the macOS Simulator library here, and check its code
  check-release TAG       Check a release's tag and build_number against the earlier tags
  test [ARGUMENT...]      Install what is missing, then format, lint, build and test;
                          with arguments, only build and run `cargo test ARGUMENT...`
  bench                   Print the figures for large maps, and for the device
    --seeds N             Worlds of each built-in scenario (default 25)
    --functions N         Lines in each profile (default 12)
";

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let mut parser = lexopt::Parser::from_env();
    let command = match parser.next()? {
        Some(Value(command)) => command,
        Some(Short('h') | Long("help")) | None => "help".into(),
        Some(other) => bail!(other.unexpected()),
    };
    let rest: Vec<OsString> = parser.raw_args()?.collect();
    if command == "help" || rest.iter().any(|word| word == "--help" || word == "-h") {
        print!("{HELP}");
        return Ok(());
    }
    match command.to_str() {
        Some("build") => bundle::build(&build_options(rest)?),
        Some("simulator") if rest.is_empty() => bundle::export_simulator_library(),
        Some("web") if rest.is_empty() => web::build(),
        Some("web") if rest == ["--serve"] => web::build().and_then(|()| web::serve()),
        Some("web") if rest == ["--measure"] => web::build().and_then(|()| web::measure()),
        Some("package") if rest.is_empty() => package::build(),
        Some("check-mac") if rest.is_empty() => mac::check(),
        Some("check-release") => match &rest[..] {
            [tag] => release::check(&workspace::root(), &tag.to_string_lossy()),
            _ => bail!("name one tag: check-release TAG"),
        },
        Some("test") => check::test(&rest),
        Some("bench") => check::bench(&rest),
        _ => bail!("that is not a command\n\n{HELP}"),
    }
}

fn build_options(arguments: Vec<OsString>) -> Result<bundle::Options> {
    let mut options = bundle::Options::default();
    let mut parser = lexopt::Parser::from_args(arguments);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("simulator") => options.simulator_libraries.push(parser.value()?.into()),
            Long("sdk") => {
                let given = parser.values().ok().and_then(|mut values| values.next());
                let folder = given.or_else(|| std::env::var_os("PLAYDATE_SDK_PATH"));
                let folder = folder.context("name the SDK: --sdk=FOLDER, or PLAYDATE_SDK_PATH")?;
                options.sdk = Some(folder.into());
            }
            other => bail!(other.unexpected()),
        }
    }
    Ok(options)
}
