//! The scenarios on offer: the built-in ones, then the player's files.

use alloc::string::String;

use worldgen::{BUILT_IN_SCENARIOS, Budget, EXAMPLE_XML, Source, Status, Unreadable};

use super::names::Names;
use super::omissions::Omissions;
use super::paths::{self, FOLDER, LONGEST_PATH, Readable};
use super::walk::{NAMES_A_FRAME, Walk};
use crate::{Storage, StorageError};

const EXAMPLE_NAME: &[u8] = b"example.xml";
const EXAMPLE_PATH: &str = "scenarios/example.xml";
/// The thousandths of the listing that stand for finding the files. Sorting takes the rest.
const WALK_SHARE: u32 = 300;
/// The numbers of the built-in scenarios, in the order in which the player sees them.
const BUILT_IN_ROWS: [usize; BUILT_IN_SCENARIOS.len()] = [4, 0, 1, 2, 3, 5];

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
pub(crate) enum Origin {
    BuiltIn,
    /// The file that a first launch writes.
    Example,
    OwnFile,
}

/// Why a file that is on the list cannot be opened.
#[derive(Clone, Copy)]
pub(crate) enum PathFault {
    TooLong,
    NotText,
}

/// The list of scenarios. They are numbered from 0: the built-in ones, then the files by path.
pub(crate) struct ScenarioList {
    files: Names,
    walk: Walk,
    pub omissions: Omissions,
}

impl ScenarioList {
    pub const fn new() -> Self {
        Self { files: Names::new(), walk: Walk::new(), omissions: Omissions::new() }
    }

    /// Forgets the files, so that [`Self::advance`] lists them again.
    pub fn start(&mut self) {
        self.files.clear();
        self.walk.start();
        self.omissions = Omissions::new();
    }

    /// Does a frame's share of listing and sorting. It opens no file.
    pub fn advance(&mut self, storage: &mut dyn Storage, budget: &mut Budget) -> Status {
        self.walk.advance(storage, &mut self.files, &mut self.omissions, budget);
        if self.walk.is_done() { self.files.sort(budget) } else { Status::Working }
    }

    /// The thousandths of that work that are done.
    pub fn progress(&self) -> u32 {
        if self.walk.is_done() {
            WALK_SHARE + (1000 - WALK_SHARE) * self.files.progress() / 1000
        } else {
            WALK_SHARE * self.walk.progress() / 1000
        }
    }

    pub fn len(&self) -> usize {
        BUILT_IN_SCENARIOS.len() + self.files.len()
    }

    /// The number of `choice`, if it is on the list.
    pub fn position(&self, choice: &ScenarioChoice) -> Option<usize> {
        match choice {
            ScenarioChoice::BuiltIn(index) => (*index < BUILT_IN_SCENARIOS.len()).then_some(*index),
            ScenarioChoice::File(path) => {
                let index = self.files.position(paths::clipped(path.as_bytes()))?;
                Some(BUILT_IN_SCENARIOS.len() + index)
            }
        }
    }

    /// A built-in scenario's title, or a file's path.
    pub fn name(&self, index: usize) -> Readable {
        match BUILT_IN_SCENARIOS.get(index) {
            Some(built_in) => paths::readable(built_in.title.as_bytes()),
            None => paths::readable(self.file(index)),
        }
    }

    /// What the list of voyages calls a scenario that gives no name of its own.
    pub fn title(&self, index: usize) -> Readable {
        match self.origin(index) {
            Origin::BuiltIn => self.name(index),
            Origin::Example => paths::readable(b"Example"),
            Origin::OwnFile => paths::readable_start(paths::stem(self.file(index))),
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
            index.checked_sub(BUILT_IN_SCENARIOS.len()).and_then(|index| self.files.get(index));
        file.unwrap_or_default()
    }
}

/// The number of the scenario that is shown in `row`. Only the built-in ones change places.
pub(crate) fn number_in_row(row: usize) -> usize {
    BUILT_IN_ROWS.get(row).copied().unwrap_or(row)
}

/// The row in which scenario number `index` is shown.
pub(crate) fn row_of(index: usize) -> usize {
    BUILT_IN_ROWS.iter().position(|&number| number == index).unwrap_or(index)
}

/// Writes the commented example, unless a file has its name or the folder is crowded.
pub(crate) fn write_example(storage: &mut dyn Storage) {
    // To be sure that a file is missing, a shell may have to look at every name.
    let is_crowded =
        storage.list_part(FOLDER, 0..0, &mut |_| {}).is_ok_and(|names| names > NAMES_A_FRAME);
    if !is_crowded
        && storage.size(EXAMPLE_PATH) == Err(StorageError::NotFound)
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
