//! Finds the files that the game would list for a folder.

use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};
use westerlies::pack;
use worldgen::Use;

use crate::scenario::{self, ScenarioFile, VirtualFile};
use crate::terminal;

/// How many folders may lie between a pack and its files. The game searches four deep, and the
/// pack is the first.
const MOST_DEPTH: usize = 3;

/// A scenario in a pack.
pub struct Member {
    /// Its path within the pack, as the game would have it.
    pub name: String,
    /// Where it is on disk.
    pub path: PathBuf,
}

/// The scenarios in `folder`, in order. Warns of whatever else is there, unless it is hidden.
pub fn members(folder: &Path) -> Result<Vec<Member>> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !pack::is_hidden(&entry.file_name().to_string_lossy())
    };
    let walk = WalkDir::new(folder).follow_links(true).max_depth(MOST_DEPTH + 1);
    let mut members = Vec::new();
    for entry in walk.sort_by_file_name().into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| {
            let cause =
                error.io_error().map_or("it is a loop of links".into(), |it| it.to_string());
            scenario::unreadable(error.path().unwrap_or(folder), cause)
        })?;
        let reason = match entry.file_type() {
            kind if kind.is_dir() && entry.depth() <= MOST_DEPTH => continue,
            _ if entry.depth() == 0 => return Err(scenario::unreadable(folder, "it is no folder")),
            kind if kind.is_dir() => "the game does not look in folders this deep",
            _ if !pack::is_scenario(&entry.file_name().to_string_lossy()) => {
                "its name does not end in .xml"
            }
            kind if !kind.is_file() => "it is not an ordinary file",
            _ => {
                let parts = entry.path().strip_prefix(folder)?.iter();
                let name = Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/");
                members.push(Member { name, path: entry.into_path() });
                continue;
            }
        };
        terminal::say(format_args!("{}: warning: left out, as {reason}", entry.path().display()));
    }
    members.sort_by(|one, other| pack::order(&one.name, &other.name));
    if members.is_empty() {
        return Err(scenario::fault(format!(
            "{}: the pack is empty; it needs at least one .xml file",
            folder.display()
        )));
    }
    Ok(members)
}

/// The files that show the pack in `folder` to the game as if it were in the data folder. Each
/// is checked as it is read.
pub fn virtual_files(folder: &Path, members: &[Member]) -> Result<Vec<VirtualFile>> {
    let name = name(folder);
    let name = Some(name.as_str()).filter(|it| !it.is_empty() && !pack::is_hidden(it));
    let file = |member: &Member| {
        let name = format!("{}/{}", name.unwrap_or("pack"), member.name);
        let file = ScenarioFile::read(&member.path)?;
        file.parse(Use::Flying)?;
        Ok(VirtualFile { name, bytes: file.bytes().into() })
    };
    members.iter().map(file).collect()
}

/// What the game would call the pack in `folder`, which may be given as `.`.
pub fn name(folder: &Path) -> String {
    let real = folder.canonicalize().unwrap_or_default();
    folder.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy().into()
}
