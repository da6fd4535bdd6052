//! Westerlies in a window, and the tools for making its maps. `docs/manual/tools.md` is the manual.

mod bots;
mod bundle;
mod check;
mod cli;
mod flags;
mod fly;
mod given_flight;
mod import;
mod input;
mod maps;
mod output;
mod pack;
mod play;
mod replay;
mod scenario;
mod terminal;
mod window;
mod world_choice;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::cli::{Command, CommandLine};

/// The exit status for a command line that cannot be parsed.
const BAD_USAGE: u8 = 2;

fn main() -> ExitCode {
    let command_line = match CommandLine::try_parse() {
        Ok(command_line) => command_line,
        Err(error) if error.use_stderr() => {
            // The message quotes the user's words, which may hold control characters.
            error.to_string().lines().for_each(terminal::say);
            return ExitCode::from(BAD_USAGE);
        }
        Err(help) => help.exit(),
    };
    match run(command_line) {
        Ok(status) => status,
        // A reader such as `head` closes the pipe once it has read enough.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::say(scenario::describe(&error));
            ExitCode::FAILURE
        }
    }
}

fn run(command_line: CommandLine) -> Result<ExitCode> {
    match command_line.command {
        None => play::run(&command_line.play)?,
        Some(Command::Maps(options)) => maps::run(&options)?,
        Some(Command::Import(options)) => import::run(&options)?,
        Some(Command::Check(options)) => return Ok(check::run(&options)),
        Some(Command::Bundle(options)) => bundle::run(&options)?,
        Some(Command::Fly(options)) => fly::run(&options)?,
        Some(Command::Replay(options)) => replay::run(&options)?,
        Some(Command::Bots(options)) => bots::run(&options)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|error| error.kind() == ErrorKind::BrokenPipe)
}
