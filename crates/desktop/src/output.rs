//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use toolkit::picture::Picture;

use crate::terminal;

/// The path that stands for standard output.
pub const STANDARD_OUTPUT: &str = "-";
/// Where pictures go unless the user says otherwise.
pub const DEFAULT_FOLDER: &str = "dist";

/// A file being written, or standard output.
///
/// The bytes go to an unnamed temporary file until [`Output::finish`], so a run that fails or is
/// killed leaves the folder as it was. Create it before the work starts, to find a bad path early.
pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    /// What `writer` writes to, unless that is the destination itself.
    temporary: Option<File>,
    path: PathBuf,
}

impl Output {
    /// Starts writing to `path`, making its folder if need be.
    pub fn create(path: &Path) -> Result<Self> {
        let (writer, temporary) = open(path).with_context(|| cannot_write(path))?;
        Ok(Self { writer: BufWriter::new(writer), temporary, path: path.to_owned() })
    }

    /// Puts the file in its place, and says so.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        if let Some(temporary) = self.temporary {
            replace_file(temporary, &self.path).with_context(|| cannot_write(&self.path))?;
            terminal::say(format_args!("Wrote {}", self.path.display()));
        }
        Ok(())
    }

    /// Writes `picture` as the whole file, in PNG.
    pub fn finish_with_png(mut self, picture: &Picture) -> Result<()> {
        picture.write_png(&mut self)?;
        self.finish()
    }

    /// Adds the file's name to an error, and keeps its kind.
    fn with_path(&self, error: &io::Error) -> io::Error {
        let message = format!("{}: {error}", cannot_write(&self.path));
        io::Error::new(error.kind(), message)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.writer.write(bytes);
        written.map_err(|error| self.with_path(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.with_path(&error))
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

fn open(path: &Path) -> Result<(Box<dyn Write>, Option<File>)> {
    if path == Path::new(STANDARD_OUTPUT) {
        return Ok((Box::new(io::stdout()), None));
    }
    if path.is_dir() {
        bail!("it is a folder");
    }
    // A link, pipe or device must be written through, not replaced.
    if fs::symlink_metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Ok((Box::new(File::create(path)?), None));
    }
    if fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly()) {
        bail!("it is read-only");
    }
    let folder = folder_of(path);
    if !folder.exists() {
        fs::create_dir_all(folder)?;
    }
    let temporary = tempfile::tempfile_in(folder)?;
    Ok((Box::new(temporary.try_clone()?), Some(temporary)))
}

/// Replaces the file at `path` with a copy of `temporary` in one step, and keeps its permissions.
fn replace_file(mut temporary: File, path: &Path) -> io::Result<()> {
    // By default `tempfile` makes a file that only its owner can read.
    let mut copy =
        tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    if let Ok(earlier) = fs::metadata(path) {
        // Some disks have no permissions to set.
        let _ = copy.as_file().set_permissions(earlier.permissions());
    }
    temporary.rewind()?;
    io::copy(&mut temporary, copy.as_file_mut())?;
    copy.persist(path)?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start(path: &Path, text: &str) -> Output {
        let mut output = Output::create(path).unwrap();
        output.write_all(text.as_bytes()).unwrap();
        output.flush().unwrap();
        output
    }

    #[test]
    fn two_runs_may_write_one_file_at_once_and_the_last_wins() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tiles.png");
        let runs = ["the first", "the last"].map(|text| start(&path, text));
        runs.into_iter().for_each(|run| run.finish().unwrap());
        assert_eq!(fs::read_to_string(path).unwrap(), "the last");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_run_that_is_killed_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let _running = start(&folder.path().join("worlds.json"), "half");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempfile::tempdir().unwrap();
        let [usual, path] = ["usual", "ring.png"].map(|name| folder.path().join(name));
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        fs::write(&usual, "").unwrap();
        start(&path, "new").finish().unwrap();
        assert_eq!(mode(&path), mode(&usual));
        fs::set_permissions(&path, PermissionsExt::from_mode(0o620)).unwrap();
        start(&path, "again").finish().unwrap();
        assert_eq!(mode(&path), 0o620);
    }
}
