//! Finds the scenario and seed that `--scenario`, `--seed` and `--code` name between them.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use westerlies::world_code::WorldCode;
use worldgen::{Use, built_ins};

use crate::scenario::ScenarioFile;

/// The game lists files that are inside as many as four folders.
const DEEPEST_FILE: usize = 5;

/// The scenario called `name`. With a `code` it must be that code's, and with no name either it is
/// looked for among the school's, the built-in ones and then in `folder`.
pub fn find_scenario(
    name: Option<&Path>,
    code: Option<WorldCode>,
    purpose: Use,
    folder: Option<&Path>,
) -> Result<ScenarioFile> {
    let Some(code) = code else { return ScenarioFile::find(name) };
    if let Some(name) = name {
        let file = ScenarioFile::find(Some(name))?;
        ensure!(
            has_world(&file, code, purpose)?,
            "the code {code} is not a world of `{}`; any change to a scenario changes its codes",
            name.display()
        );
        return Ok(file);
    }
    if let Some(puzzle) = ScenarioFile::of_school(code) {
        return Ok(puzzle);
    }
    let built_in = built_ins().map(|it| ScenarioFile::find(Some(Path::new(it.key))));
    let walk = |folder| WalkDir::new(folder).follow_links(true).max_depth(DEEPEST_FILE);
    let entries = folder.into_iter().flat_map(walk).flatten();
    let paths = entries.map(|entry| entry.into_path()).filter(|path| path.is_file());
    // A file that is broken has no worlds, and must not hide those of the rest.
    (built_in.chain(paths.map(|path| ScenarioFile::read(&path))).flatten())
        .find(|file| has_world(file, code, purpose).unwrap_or(false))
        .with_context(|| {
            let others = folder.map_or(String::new(), |it| format!(" or one in {}", it.display()));
            format!(
                "the code {code} is not a world of a built-in scenario{others}; name its file with \
                 --scenario"
            )
        })
}

fn has_world(file: &ScenarioFile, code: WorldCode, purpose: Use) -> Result<bool> {
    let scenario = file.parse(purpose)?;
    Ok(code.matches(scenario.identity()) && scenario.seed_for(code.seed()) == code.seed())
}
