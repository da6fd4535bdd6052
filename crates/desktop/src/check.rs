//! `westerlies check`: says what is wrong with scenario files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use gfx::Font;
use rules::{FullWorld, Grade, Licence};
use toolkit::LongWait;
use toolkit::export::text::par_letters;
use worldgen::{Review, Scenario};

use crate::scenario::{self, ScenarioFile};
use crate::{pack, terminal};

#[derive(Args)]
#[command(after_help = "\
A fault is printed as file:line:column: message, and the exit status is 1. What is allowed but
doubtful, such as a step that never does anything, earns a warning, which leaves the status 0.
A puzzle's line gives its par, with the height setting of each step as L, M or H. A round's
gives its routes, and when its fronts start. An endless puzzle's gives a par of each grade.

Example:
  westerlies check scenarios/*.xml")]
pub struct CheckOptions {
    /// Apply the looser limits of `maps --terrain-only`
    #[arg(long)]
    terrain_only: bool,
    /// The scenario files, or a folder for the files of that pack in order
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

/// Checks every file, and fails if any has a fault.
pub fn run(options: &CheckOptions) -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    let mut fail = |error| {
        terminal::say(scenario::describe(&error));
        status = ExitCode::FAILURE;
    };
    for given in &options.files {
        let paths = match given.is_dir().then(|| pack::members(given)) {
            None => vec![given.clone()],
            Some(Ok(members)) => members.into_iter().map(|member| member.path).collect(),
            Some(Err(error)) => {
                fail(error);
                continue;
            }
        };
        for path in paths {
            match check(&path, options.terrain_only) {
                Ok(verdict) => {
                    // The exit status must not depend on whether standard output is still open.
                    let path = toolkit::printable(path.display());
                    let _ = writeln!(io::stdout(), "{path}: {verdict}");
                }
                Err(error) => fail(error),
            }
        }
    }
    status
}

/// Warns of what is doubtful in a sound file, and returns what to say of it.
fn check(path: &Path, terrain_only: bool) -> Result<String> {
    let file = ScenarioFile::read(path)?;
    let scenario = file.parse(scenario::purpose(terrain_only))?;
    let review = if terrain_only { Review::of_text } else { Review::of_worlds };
    let review = review(&scenario, Font::has_glyph);
    if let Some((seed, error)) = review.failure() {
        return Err(file.fault_in_seed(error, seed));
    }
    let wait = (!terrain_only).then(|| LongWait::find(&scenario, file.bytes())).flatten();
    say_warnings(path, &review, wait);
    match scenario.seed() {
        _ if terrain_only || review.is_unfinished() => Ok("ok".to_owned()),
        Some(seed) if scenario.rules().is_puzzle() => {
            let par = par_letters(&file.generate(&scenario, seed)?);
            Ok(format!("ok, par {} steps: {par}", par.len()))
        }
        _ if scenario.rules().is_endless => describe_endless(&file, &scenario),
        _ if scenario.rules().is_round => Ok(describe_round(file.generate(&scenario, 1)?)),
        _ => Ok("ok".to_owned()),
    }
}

/// Par in the first seeds, each of which has the grade of its number.
fn describe_endless(file: &ScenarioFile, scenario: &Scenario) -> Result<String> {
    let par = |grade: &Grade| {
        Ok(file.generate(scenario, grade.number().into())?.par.settings.len().to_string())
    };
    let pars = Grade::ALL.iter().map(par).collect::<Result<Vec<_>>>()?.join(", ");
    Ok(format!("ok, a puzzle for every seed; in seeds and grades 1 to 7, par is {pars}"))
}

/// Its forks, and how soon its fronts come when they are at their worst.
fn describe_round(mut world: FullWorld) -> String {
    world.licence = Licence::LAST;
    let (maps, stages) = (world.maps.len(), world.stages());
    let starts = (0..maps as u8).filter_map(|leg| world.front(leg)).map(|front| front.start);
    let fronts = match starts.clone().min().zip(starts.max()) {
        Some((first, last)) => format!("fronts start at steps {first} to {last}"),
        None => "there is no front".to_owned(),
    };
    let (seed, licence, routes) = (world.seed, Licence::LAST.number(), 1 << (maps - stages));
    format!("ok, maps {maps}, routes {routes}; in seed {seed} at licence {licence}, {fronts}")
}

/// Prints the doubts about the file at `path`.
pub fn say_warnings(path: &Path, review: &Review, wait: Option<LongWait>) {
    let path = path.display();
    for warning in review.warnings() {
        terminal::say(format!(
            "{path}:{}:{}: warning: {warning}",
            warning.line(),
            warning.column()
        ));
    }
    if let Some(wait) = wait {
        terminal::say(format!("{path}: warning: {wait}"));
    }
}
