//! The scenarios on offer: the built-in ones, then the player's files.

use alloc::string::String;

use worldgen::{BUILT_IN_SCENARIOS, EXAMPLE_XML, Source, Unreadable};

use super::paths::{self, FOLDER, LONGEST_PATH};
use super::walk::Walk;
use crate::{Storage, StorageError};

const EXAMPLE_NAME: &[u8] = b"example.xml";
const EXAMPLE_PATH: &str = "scenarios/example.xml";
/// The numbers of the built-in scenarios, in the order in which the player sees them.
const BUILT_IN_ROWS: [usize; BUILT_IN_SCENARIOS.len()] = [4, 5, 6, SHORT_HOP, 0, 2, 3, 7];
/// The number of the shortest built-in voyage.
pub const SHORT_HOP: usize = 1;
/// The list's groups, each with its first row. Within one, invented worlds come first, by length.
pub const GROUPS: [(&str, usize); 4] = [
    ("With parcels", 0),
    ("Letters only", 3),
    ("Puzzles", 7),
    ("Your own", BUILT_IN_SCENARIOS.len()),
];

/// A scenario, as a shell names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScenarioChoice {
    /// The built-in scenario with this number.
    BuiltIn(usize),
    /// The file of this name in `scenarios/`, or with this path from there, such as `isles/a.xml`.
    File(String),
}

/// Where a scenario on the list came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    /// The file that a first launch writes.
    Example,
    OwnFile,
}

/// Why a file that is on the list cannot be opened.
#[derive(Clone, Copy)]
pub enum PathFault {
    TooLong,
    NotText,
}

/// The list of scenarios. They are numbered from 0: the built-in ones, then the files by path.
pub struct ScenarioList {
    /// What finds the files, and knows which it left out.
    pub walk: Walk,
}

impl ScenarioList {
    pub const fn new() -> Self {
        Self { walk: Walk::new() }
    }

    pub fn len(&self) -> usize {
        BUILT_IN_SCENARIOS.len() + self.walk.files.len()
    }

    /// The number of `choice`, if it is on the list.
    pub fn position(&self, choice: &ScenarioChoice) -> Option<usize> {
        match choice {
            ScenarioChoice::BuiltIn(index) => (*index < BUILT_IN_SCENARIOS.len()).then_some(*index),
            ScenarioChoice::File(path) => {
                let path = paths::clipped(path.as_bytes());
                let index =
                    self.walk.files.binary_search_by(|file| paths::order(&file.0, path)).ok()?;
                Some(BUILT_IN_SCENARIOS.len() + index)
            }
        }
    }

    /// A built-in scenario's title, or a file's path.
    pub fn name(&self, index: usize) -> String {
        match BUILT_IN_SCENARIOS.get(index) {
            Some(built_in) => built_in.title.into(),
            None => paths::readable(self.file(index)),
        }
    }

    /// What the list of voyages calls a scenario that gives no name of its own.
    pub fn title(&self, index: usize) -> String {
        match self.origin(index) {
            Origin::BuiltIn => self.name(index),
            Origin::Example => "Example".into(),
            Origin::OwnFile => String::from_utf8_lossy(paths::stem(self.file(index))).into(),
        }
    }

    /// What is wrong with the path of a file that could not be opened, if anything is.
    pub fn path_fault(&self, index: usize) -> Option<PathFault> {
        let path = self.file(index);
        if path.len() > LONGEST_PATH {
            return Some(PathFault::TooLong);
        }
        // A shell may already have replaced the bytes that are not text.
        let is_text = str::from_utf8(path).is_ok_and(|path| !path.contains('\u{fffd}'));
        (!is_text).then_some(PathFault::NotText)
    }

    pub fn origin(&self, index: usize) -> Origin {
        if index < BUILT_IN_SCENARIOS.len() {
            Origin::BuiltIn
        } else if self.file(index) == EXAMPLE_NAME {
            Origin::Example
        } else {
            Origin::OwnFile
        }
    }

    /// Calls `read` with the text of scenario number `index`.
    pub fn open<T>(
        &self,
        index: usize,
        storage: &mut dyn Storage,
        read: impl FnOnce(&mut dyn Source) -> T,
    ) -> T {
        match BUILT_IN_SCENARIOS.get(index) {
            Some(built_in) => read(&mut built_in.xml.as_bytes()),
            None => {
                let path = paths::in_storage(self.file(index));
                read(&mut File { storage, path: path.as_deref().ok_or(Unreadable) })
            }
        }
    }

    /// A file's path, which for a built-in scenario is empty.
    pub fn file(&self, index: usize) -> &[u8] {
        let file =
            index.checked_sub(BUILT_IN_SCENARIOS.len()).and_then(|at| self.walk.files.get(at));
        file.map_or(&[], |path| &path.0)
    }
}

/// The number of the scenario that is shown in `row`. Only the built-in ones change places.
pub fn number_in_row(row: usize) -> usize {
    BUILT_IN_ROWS.get(row).copied().unwrap_or(row)
}

/// The row in which scenario number `index` is shown.
pub fn row_of(index: usize) -> usize {
    BUILT_IN_ROWS.iter().position(|&number| number == index).unwrap_or(index)
}

/// Writes the commented example scenario, unless a file has its name.
pub fn write_example(storage: &mut dyn Storage) {
    if storage.size(EXAMPLE_PATH) == Err(StorageError::NotFound)
        && storage.make_folder(FOLDER).is_ok()
    {
        // The example is a courtesy. If storage is failing, the first save says so.
        let _ = storage.write(EXAMPLE_PATH, EXAMPLE_XML.as_bytes());
    }
}

struct File<'a> {
    storage: &'a mut dyn Storage,
    path: Result<&'a str, Unreadable>,
}

impl Source for File<'_> {
    fn size(&mut self) -> Result<usize, Unreadable> {
        self.storage.size(self.path?).map_err(|_| Unreadable)
    }

    fn read(&mut self, offset: usize, buffer: &mut [u8]) -> Result<usize, Unreadable> {
        self.storage.read(self.path?, offset, buffer).map_err(|_| Unreadable)
    }
}
