//! The game's data folder on a real disk.

use std::collections::BTreeSet;
use std::env;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use westerlies::{NameVisitor, Storage, StorageError};

use crate::scenario::{SCENARIO_FOLDER, VirtualFile};

/// The environment variable that moves the data folder.
const FOLDER_VARIABLE: &str = "WESTERLIES_DATA";
/// An empty file in the data folder. The system holds its lock until the process ends.
const LOCK_FILE: &str = "lock";

/// A folder on disk, and perhaps a scenario or a pack that is listed in it but kept in memory.
pub struct DataFolder {
    root: PathBuf,
    virtual_files: Vec<VirtualFile>,
    /// Keeps other games out. Each would write its own logbook over the other's.
    lock: Option<File>,
}

/// Where this user's saves and scenarios belong.
pub fn users_folder() -> Result<PathBuf> {
    env::var_os(FOLDER_VARIABLE)
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(dirs::data_dir()?.join("westerlies")))
        .with_context(|| format!("this system has no data folder; set {FOLDER_VARIABLE}"))
}

/// Where this user's own scenarios are, if the system has such a place.
pub fn users_scenarios() -> Option<PathBuf> {
    users_folder().ok().map(|folder| folder.join(SCENARIO_FOLDER))
}

impl DataFolder {
    /// The folder `root`, made if need be, with `virtual_files` showing in its scenarios.
    ///
    /// The only error is that another game is using it.
    pub fn at(root: PathBuf, virtual_files: Vec<VirtualFile>) -> Result<Self> {
        // If this fails then so does the first write, and the game says so and plays on.
        let _ = fs::create_dir_all(&root);
        let mut folder = Self { root, virtual_files, lock: None };
        if let Err(TryLockError::WouldBlock) = folder.lock() {
            bail!(
                "Westerlies is already running with its saves in {}, and two games would \
                 overwrite each other's; close that one, or set {FOLDER_VARIABLE} to another folder",
                folder.root.display()
            );
        }
        Ok(folder)
    }

    /// Takes the lock, unless it is held already.
    fn lock(&mut self) -> Result<(), TryLockError> {
        if self.lock.is_none() {
            let mut options = File::options();
            options.read(true).write(true).create(true).truncate(false);
            // A file that cannot be written, such as another user's, can still be locked.
            let file = (options.open(self.root.join(LOCK_FILE)))
                .or_else(|_| self.open_file(LOCK_FILE))
                .map_err(TryLockError::Error)?;
            // A disk that has no locks can still hold saves.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(TryLockError::WouldBlock);
            }
            self.lock = Some(file);
        }
        Ok(())
    }

    /// Comes before every change, since a folder that refused the lock at launch may have mended.
    fn require_lock(&mut self) -> Result<(), StorageError> {
        self.lock().map_err(|_| StorageError::Failed)
    }

    fn virtual_file_at(&self, path: &str) -> Option<&[u8]> {
        self.virtual_files.iter().find(|file| file.path() == path).map(|file| &*file.bytes)
    }

    /// What the virtual files put in `folder`, if that is the folder of scenarios or one in it.
    fn virtual_names(&self, folder: &str) -> BTreeSet<String> {
        let name = |file: &VirtualFile| {
            let path = file.path();
            let within = path.strip_prefix(folder)?.strip_prefix('/')?;
            within.split_inclusive('/').next().map(str::to_owned)
        };
        self.virtual_files.iter().filter_map(name).collect()
    }

    /// Opens an ordinary file. Anything else, such as a pipe, might block for ever.
    fn open_file(&self, path: &str) -> io::Result<File> {
        let path = self.root.join(path);
        if !fs::metadata(&path)?.is_file() {
            return Err(ErrorKind::InvalidInput.into());
        }
        File::open(path)
    }

    /// Makes a new or changed name last through a power cut, on systems that allow it.
    fn sync_folder_of(&self, path: &str) {
        if let Some(Ok(folder)) = self.root.join(path).parent().map(File::open) {
            let _ = folder.sync_all();
        }
    }
}

impl Storage for DataFolder {
    fn size(&mut self, path: &str) -> Result<usize, StorageError> {
        if let Some(bytes) = self.virtual_file_at(path) {
            return Ok(bytes.len());
        }
        let metadata = self.open_file(path).and_then(|file| file.metadata());
        Ok(usize::try_from(metadata.map_err(storage_error)?.len()).unwrap_or(usize::MAX))
    }

    fn read(
        &mut self,
        path: &str,
        offset: usize,
        mut buffer: &mut [u8],
    ) -> Result<usize, StorageError> {
        if let Some(bytes) = self.virtual_file_at(path) {
            let mut rest = bytes.get(offset..).unwrap_or_default();
            return rest.read(buffer).map_err(storage_error);
        }
        let mut file = self.open_file(path).map_err(storage_error)?;
        file.seek(SeekFrom::Start(offset as u64)).map_err(storage_error)?;
        let count = io::copy(&mut file.take(buffer.len() as u64), &mut buffer);
        Ok(count.map_err(storage_error)? as usize)
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.require_lock()?;
        File::create(self.root.join(path))
            .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))
            .map_err(|_| StorageError::Failed)?;
        self.sync_folder_of(path);
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        self.require_lock()?;
        fs::rename(self.root.join(from), self.root.join(to)).map_err(storage_error)?;
        self.sync_folder_of(to);
        Ok(())
    }

    fn make_folder(&mut self, path: &str) -> Result<(), StorageError> {
        self.require_lock()?;
        fs::create_dir_all(self.root.join(path)).map_err(|_| StorageError::Failed)
    }

    fn list(&mut self, folder: &str, visit: NameVisitor) -> Result<(), StorageError> {
        let folder = folder.trim_end_matches('/');
        let virtual_names = self.virtual_names(folder);
        let is_stopped = virtual_names.iter().any(|name| visit(name.as_bytes()).is_break());
        // A virtual pack hides all of a real one that has its name.
        if is_stopped || !virtual_names.is_empty() && folder != SCENARIO_FOLDER {
            return Ok(());
        }
        let entries = match fs::read_dir(self.root.join(folder)) {
            Ok(entries) => entries,
            Err(_) if !virtual_names.is_empty() => return Ok(()),
            Err(error) => return Err(storage_error(error)),
        };
        for entry in entries {
            let entry = entry.map_err(storage_error)?;
            // A name that is not Unicode is listed as best it can be, so that the player sees
            // that it cannot be read instead of wondering where it went.
            let mut name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() {
                name.push('/');
            }
            if !virtual_names.contains(&name) && visit(name.as_bytes()).is_break() {
                break;
            }
        }
        Ok(())
    }
}

fn storage_error(error: io::Error) -> StorageError {
    match error.kind() {
        ErrorKind::NotFound => StorageError::NotFound,
        _ => StorageError::Failed,
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;
    use std::path::Path;

    use super::*;

    fn open(root: &Path) -> Result<DataFolder> {
        DataFolder::at(root.to_owned(), Vec::new())
    }

    fn names(storage: &mut DataFolder, folder: &str) -> Vec<String> {
        let mut names = Vec::new();
        let listed = storage.list(folder, &mut |name| {
            names.push(str::from_utf8(name).unwrap().to_owned());
            ControlFlow::Continue(())
        });
        assert_eq!(listed, Ok(()));
        names.sort();
        names
    }

    #[test]
    fn files_are_written_renamed_listed_and_read_from_any_offset() {
        let root = tempfile::tempdir().unwrap();
        let storage = &mut open(root.path()).unwrap();
        assert_eq!(storage.size("save"), Err(StorageError::NotFound));
        storage.write("save", b"old and long").unwrap();
        storage.write("draft", b"voyage").unwrap();
        storage.rename("draft", "save").unwrap();
        storage.make_folder("scenarios").unwrap();
        storage.make_folder("scenarios").unwrap();
        assert_eq!(names(storage, ""), ["lock", "save", "scenarios/"]);
        assert_eq!(storage.size("save"), Ok(6));
        assert_eq!(storage.size("scenarios"), Err(StorageError::Failed));
        assert_eq!(storage.write("none/save", b""), Err(StorageError::Failed));

        let mut buffer = [0; 4];
        assert_eq!(storage.read("save", 0, &mut buffer), Ok(4));
        assert_eq!(storage.read("save", 4, &mut buffer), Ok(2));
        assert_eq!(&buffer, b"geya");
        assert_eq!(storage.read("save", 99, &mut buffer), Ok(0));
    }

    #[test]
    fn a_folder_serves_one_game_at_a_time() {
        let root = tempfile::tempdir().unwrap();
        let first = open(root.path()).unwrap();
        let refusal = open(root.path()).err().unwrap().to_string();
        assert!(refusal.contains("already running"), "{refusal}");
        drop(first);
        assert!(open(root.path()).is_ok());
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_played_in_and_written_only_under_its_lock() {
        let parent = tempfile::tempdir().unwrap();
        let root = parent.path().join("data");
        fs::write(&root, "a file is in the way").unwrap();
        let first = &mut open(&root).unwrap();
        assert_eq!(first.write("save", b"first"), Err(StorageError::Failed));

        fs::remove_file(&root).unwrap();
        let mut second = open(&root).unwrap();
        second.write("save", b"second").unwrap();
        assert_eq!(first.write("save", b"first"), Err(StorageError::Failed));
        assert_eq!(first.rename("save", "damaged"), Err(StorageError::Failed));
        assert_eq!(fs::read(root.join("save")).unwrap(), b"second");

        drop(second);
        assert_eq!(first.write("save", b"first"), Ok(()));
        assert!(open(&root).is_err());
    }

    #[test]
    fn a_virtual_file_hides_a_real_one_of_its_name_and_never_reaches_the_disk() {
        let root = tempfile::tempdir().unwrap();
        let file = VirtualFile { name: "isle.xml".to_owned(), bytes: b"virtual".to_vec() };
        let storage = &mut DataFolder::at(root.path().to_owned(), vec![file]).unwrap();
        assert_eq!(names(storage, "scenarios"), ["isle.xml"]);
        assert_eq!(names(storage, ""), ["lock"]);

        storage.make_folder("scenarios").unwrap();
        let real_file = root.path().join("scenarios/isle.xml");
        fs::write(&real_file, "real").unwrap();
        storage.write("scenarios/other.xml", b"").unwrap();
        assert_eq!(names(storage, "scenarios/"), ["isle.xml", "other.xml"]);
        let mut buffer = [0; 8];
        assert_eq!(storage.read("scenarios/isle.xml", 1, &mut buffer), Ok(6));
        assert_eq!(&buffer[..6], b"irtual");
        assert_eq!(fs::read(real_file).unwrap(), b"real");
    }

    #[test]
    fn a_virtual_pack_hides_all_of_a_real_one_of_its_name() {
        let root = tempfile::tempdir().unwrap();
        let files = ["tale/1.xml", "tale/end/2.xml", "tale/end/3.xml"];
        let files = files.map(|name| VirtualFile { name: name.into(), bytes: name.into() });
        let storage = &mut DataFolder::at(root.path().to_owned(), files.into()).unwrap();
        for folder in ["scenarios/tale", "scenarios/tales"] {
            storage.make_folder(folder).unwrap();
            storage.write(&format!("{folder}/old.xml"), b"").unwrap();
        }
        assert_eq!(names(storage, "scenarios"), ["tale/", "tales/"]);
        assert_eq!(names(storage, "scenarios/tale"), ["1.xml", "end/"]);
        assert_eq!(names(storage, "scenarios/tale/end"), ["2.xml", "3.xml"]);
        assert_eq!(names(storage, "scenarios/tales"), ["old.xml"]);
        assert_eq!(storage.size("scenarios/tale/end/3.xml"), Ok(14));
    }
}
