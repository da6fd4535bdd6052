//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use toolkit::picture::Picture;

use crate::terminal;

/// The path that stands for standard output.
pub const STANDARD_OUTPUT: &str = "-";
/// Where pictures go unless the user says otherwise.
pub const DEFAULT_FOLDER: &str = "dist";
/// As many links in a row as Linux will follow.
const MOST_LINKS: usize = 40;

/// A file being written, or standard output.
///
/// The bytes go to an unnamed temporary file until [`Output::finish`], so a run that fails or is
/// killed leaves the folder as it was. Create it before the work starts, to find a bad path early.
/// A symbolic link stays as it is, and the file that it leads to is written.
pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    delivery: Delivery,
    path: PathBuf,
}

/// How the bytes reach their destination.
enum Delivery {
    /// As they are written, since a pipe or a device has no earlier contents to lose.
    Stream,
    /// From `temporary`, in a new file that takes the place of `target`.
    Replace { temporary: File, target: PathBuf },
    /// From `temporary`, into a file that can be written but not replaced.
    Overwrite { temporary: File },
}

impl Output {
    /// Starts writing to `path`, making its folder if need be.
    pub fn create(path: &Path) -> Result<Self> {
        let (writer, delivery) = open(path).with_context(|| cannot_write(path))?;
        Ok(Self { writer: BufWriter::new(writer), delivery, path: path.to_owned() })
    }

    /// Puts the file in its place, and says so.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        let failure = || cannot_write(&self.path);
        match self.delivery {
            Delivery::Stream => {}
            Delivery::Replace { temporary, target } => {
                replace_file(temporary, &target).with_context(failure)?;
                terminal::say(format_args!("Wrote {}", self.path.display()));
            }
            Delivery::Overwrite { temporary } => {
                overwrite_file(temporary, &self.path).with_context(failure)?;
            }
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

/// Refuses to write two things to one file, or anything over the `input` being read.
pub fn ensure_distinct<'a>(
    paths: impl IntoIterator<Item = &'a Path>,
    input: Option<&Path>,
) -> Result<()> {
    let resolve = |path: &Path| {
        let target = link_chain(path).last().unwrap_or_default();
        fs::canonicalize(&target)
            .or_else(|_| {
                real_folder_of(&target)
                    .map(|folder| folder.join(target.file_name().unwrap_or_default()))
            })
            .or_else(|_| std::path::absolute(&target))
            .unwrap_or(target)
    };
    let mut taken = Vec::new();
    for path in paths {
        let resolved = resolve(path);
        if Some(&resolved) == input.map(resolve).as_ref() {
            bail!("{}: it is the file being read", cannot_write(path));
        }
        if taken.contains(&resolved) {
            bail!("{}: two outputs have that name", cannot_write(path));
        }
        taken.push(resolved);
    }
    Ok(())
}

fn open(path: &Path) -> Result<(Box<dyn Write>, Delivery)> {
    if path == Path::new(STANDARD_OUTPUT) {
        return Ok((Box::new(io::stdout()), Delivery::Stream));
    }
    match fs::metadata(path) {
        Ok(earlier) if earlier.is_dir() => bail!("it is a folder"),
        Ok(earlier) if !earlier.is_file() => {
            return Ok((Box::new(File::create(path)?), Delivery::Stream));
        }
        Ok(earlier) if earlier.permissions().readonly() => bail!("it is read-only"),
        Ok(_) => {}
        Err(error) if error.kind() == ErrorKind::NotFound => {
            if !folder_of(path).exists() {
                fs::create_dir_all(folder_of(path))?;
            }
        }
        Err(error) => return Err(error.into()),
    }
    // Whoever holds the descriptor would go on reading the file that had been replaced.
    if link_chain(path).any(|step| names_a_descriptor(&step)) {
        return open_to_overwrite(path);
    }
    let target = link_chain(path).last().unwrap_or_default();
    match tempfile::tempfile_in(folder_of(&target)) {
        Ok(temporary) => {
            Ok((Box::new(temporary.try_clone()?), Delivery::Replace { temporary, target }))
        }
        // A link may lead to the one file that the user can write in another's folder.
        Err(error) if error.kind() == ErrorKind::PermissionDenied && target != path => {
            open_to_overwrite(path).map_err(|_| error.into())
        }
        Err(error) => Err(error.into()),
    }
}

fn open_to_overwrite(path: &Path) -> Result<(Box<dyn Write>, Delivery)> {
    // This finds a file that cannot be written before the work starts, and does not empty it.
    File::options().write(true).open(path)?;
    let temporary = tempfile::tempfile()?;
    Ok((Box::new(temporary.try_clone()?), Delivery::Overwrite { temporary }))
}

/// `path`, and then where each symbolic link leads in turn. The last need not exist.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), follow).take(1 + MOST_LINKS)
}

/// Whether `path` stands for a file that a process has open, as `/dev/fd/1` does.
fn names_a_descriptor(path: &Path) -> bool {
    real_folder_of(path)
        .is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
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

fn overwrite_file(mut temporary: File, path: &Path) -> io::Result<()> {
    temporary.rewind()?;
    io::copy(&mut temporary, &mut File::create(path)?)?;
    Ok(())
}

fn real_folder_of(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(folder_of(path))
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
