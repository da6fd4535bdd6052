//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use toolkit::picture::Picture;

use crate::terminal;

/// The path that stands for standard output.
pub const STANDARD_OUTPUT: &str = "-";
/// Where pictures go unless the user says otherwise.
pub const DEFAULT_FOLDER: &str = "dist";
/// How the names of a process's open files start. Its holder would not see one that was replaced.
const OPEN_FILES: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];

/// A file being written, or standard output.
///
/// The bytes go to an unnamed temporary file until [`Output::finish`], so a run that fails or is
/// killed leaves the folder as it was. Create it before the work starts, to find a bad path early.
/// A symbolic link stays as it is, and the file that it leads to is written.
pub struct Output {
    writer: BufWriter<Box<dyn Write>>,
    /// A pipe or a device has none, and gets the bytes as they come.
    temporary: Option<File>,
    /// The file whose place it takes. With none, `path` is written over.
    target: Option<PathBuf>,
    path: PathBuf,
}

impl Output {
    /// Starts writing to `path`, making its folder if need be.
    pub fn create(path: &Path) -> Result<Self> {
        Self::open(path).with_context(|| cannot_write(path))
    }

    /// Puts the file in its place, and says so.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        self.deliver().with_context(|| cannot_write(&self.path))
    }

    /// Writes `picture` as the whole file, in PNG.
    pub fn finish_with_png(mut self, picture: &Picture) -> Result<()> {
        picture.write_png(&mut self)?;
        self.finish()
    }

    fn open(path: &Path) -> Result<Self> {
        let output = |writer: Box<dyn Write>, temporary, target| {
            Ok(Self { writer: BufWriter::new(writer), temporary, target, path: path.to_owned() })
        };
        if path == Path::new(STANDARD_OUTPUT) {
            return output(Box::new(io::stdout()), None, None);
        }
        match fs::metadata(path) {
            Ok(earlier) if earlier.is_dir() => bail!("it is a folder"),
            Ok(earlier) if !earlier.is_file() => {
                return output(Box::new(File::create(path)?), None, None);
            }
            Ok(earlier) if earlier.permissions().readonly() => bail!("it is read-only"),
            Err(_) if !folder_of(path).exists() => fs::create_dir_all(folder_of(path))?,
            _ => {}
        }
        let can_overwrite = || File::options().write(true).open(path).is_ok();
        let (temporary, target) = if OPEN_FILES.iter().any(|start| path.starts_with(start)) {
            File::options().write(true).open(path)?;
            (tempfile::tempfile()?, None)
        } else {
            let target = real_path(path)?;
            match tempfile::tempfile_in(folder_of(&target)) {
                // A link may lead to the one file that the user can write in another's folder.
                Err(_) if path.is_symlink() && can_overwrite() => (tempfile::tempfile()?, None),
                temporary => (temporary?, Some(target)),
            }
        };
        output(Box::new(temporary.try_clone()?), Some(temporary), target)
    }

    fn deliver(&mut self) -> io::Result<()> {
        let Some(temporary) = &mut self.temporary else {
            return Ok(());
        };
        temporary.rewind()?;
        let Some(target) = &self.target else {
            return io::copy(temporary, &mut File::create(&self.path)?).map(drop);
        };
        // By default `tempfile` makes a file that only its owner can read.
        let mut copy =
            tempfile::Builder::new().make_in(folder_of(target), |path| File::create_new(path))?;
        if let Ok(earlier) = fs::metadata(target) {
            // Some disks have no permissions to set.
            let _ = copy.as_file().set_permissions(earlier.permissions());
        }
        io::copy(temporary, copy.as_file_mut())?;
        copy.persist(target)?;
        terminal::say(format_args!("Wrote {}", self.path.display()));
        Ok(())
    }

    /// Adds the file's name to an error, and keeps its kind.
    fn with_path(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", cannot_write(&self.path)))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.with_path(&error))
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
    let resolve = |path: &Path| real_path(path).or_else(|_| std::path::absolute(path)).ok();
    let (input, mut taken) = (input.and_then(resolve), Vec::new());
    for path in paths {
        // Creating it will say what is wrong with such a path.
        let Some(resolved) = resolve(path) else { continue };
        if input.as_ref() == Some(&resolved) {
            bail!("{}: it is the file being read", cannot_write(path));
        }
        if taken.contains(&resolved) {
            bail!("{}: two outputs have that name", cannot_write(path));
        }
        taken.push(resolved);
    }
    Ok(())
}

/// The file that `path` leads to through any links. It need not exist, but its folder must.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), path.file_name()) {
        (Err(error), Some(name)) if error.kind() == ErrorKind::NotFound => {
            let folder = fs::canonicalize(folder_of(path))?;
            fs::read_link(path).map_or(Ok(folder.join(name)), |next| real_path(&folder.join(next)))
        }
        (found, _) => found,
    }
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
