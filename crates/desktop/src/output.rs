//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::terminal;

/// The path that stands for standard output.
pub const STANDARD_OUTPUT: &str = "-";
/// Where pictures go unless the user says otherwise.
pub const DEFAULT_FOLDER: &str = "dist";

/// A file being written, or standard output.
///
/// The bytes go to a draft beside the file until [`Output::finish`], so a run that fails leaves
/// an earlier file as it was. Create it before the work starts, to learn early of a bad path.
pub struct Output {
    // The writer comes first so that it is closed before its draft is removed.
    writer: BufWriter<Box<dyn Write>>,
    draft: Draft,
    path: PathBuf,
}

/// A file that is removed unless it has been renamed.
struct Draft(Option<PathBuf>);

impl Output {
    /// Starts writing to `path`, making its folder if need be.
    pub fn create(path: &Path) -> Result<Self> {
        let (writer, draft) = open(path).with_context(|| cannot_write(path))?;
        Ok(Self {
            writer: BufWriter::new(writer),
            draft,
            path: path.to_owned(),
        })
    }

    /// Puts the file in its place, and says so.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        drop(self.writer);
        if let Some(draft) = &self.draft.0 {
            fs::rename(draft, &self.path).with_context(|| cannot_write(&self.path))?;
            self.draft.0 = None;
            terminal::say(format_args!("Wrote {}", self.path.display()));
        }
        Ok(())
    }

    /// Adds the file's name to an error, and keeps its kind.
    fn explain(&self, error: &io::Error) -> io::Error {
        let message = format!("{}: {error}", cannot_write(&self.path));
        io::Error::new(error.kind(), message)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.writer.write(bytes);
        written.map_err(|error| self.explain(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.explain(&error))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            // The error that abandoned the draft is the one worth reporting.
            let _ = fs::remove_file(path);
        }
    }
}

/// Refuses to write two things to one file, or anything over the `scenario` being read.
pub fn ensure_distinct<'a>(
    paths: impl IntoIterator<Item = &'a Path>,
    scenario: Option<&Path>,
) -> Result<()> {
    let resolve = |path: &Path| {
        let resolved = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
        resolved.unwrap_or_else(|_| path.to_owned())
    };
    let mut taken = Vec::new();
    for path in paths {
        let resolved = resolve(path);
        if Some(&resolved) == scenario.map(resolve).as_ref() {
            bail!("{}: it is the scenario being read", cannot_write(path));
        }
        if taken.contains(&resolved) {
            bail!("{}: two outputs have that name", cannot_write(path));
        }
        taken.push(resolved);
    }
    Ok(())
}

fn open(path: &Path) -> Result<(Box<dyn Write>, Draft)> {
    if path == Path::new(STANDARD_OUTPUT) {
        return Ok((Box::new(io::stdout()), Draft(None)));
    }
    if path.is_dir() {
        bail!("it is a folder");
    }
    // A link, pipe or device must be written through, not replaced.
    if fs::symlink_metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Ok((Box::new(File::create(path)?), Draft(None)));
    }
    if fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly()) {
        bail!("it is read-only");
    }
    if let Some(folder) = path.parent().filter(|folder| !folder.exists()) {
        fs::create_dir_all(folder)?;
    }
    let draft = path.with_added_extension("unfinished");
    let file = File::create(&draft)?;
    Ok((Box::new(file), Draft(Some(draft))))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
