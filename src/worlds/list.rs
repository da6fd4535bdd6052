//! The scenarios on offer: the built-in ones, then the player's files.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use worldgen::{BUILT_IN, EXAMPLE_XML, Source, Unreadable};

use crate::{Storage, StorageError};

/// The folder, within the data folder, that holds the player's scenarios.
const FOLDER: &str = "scenarios";
const EXAMPLE_PATH: &str = "scenarios/example.xml";
/// Room for the folder and a name of 255 bytes.
const MOST_PATH_BYTES: usize = FOLDER.len() + 256;
const EXTENSION: &str = ".xml";
/// The bytes of names that are put in order in one frame.
const SORTED_BYTES: usize = 1_500;
/// The most files listed.
pub(crate) const MOST_FILES: usize = 250;

/// A scenario, as a shell names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScenarioChoice {
    /// The built-in scenario with this number.
    BuiltIn(usize),
    /// The file of this name in `scenarios/`.
    File(String),
}

/// The list of scenarios. They are numbered from 0, with the built-in ones first.
pub(crate) struct ScenarioList {
    /// Each file's name. The first `sorted` are in order, without regard to case.
    files: Vec<Box<str>>,
    sorted: usize,
    /// Whether the folder holds more than [`MOST_FILES`].
    pub overflowed: bool,
    /// Whether the folder is there but could not be listed.
    pub unreadable: bool,
}

impl ScenarioList {
    pub const fn new() -> Self {
        Self { files: Vec::new(), sorted: 0, overflowed: false, unreadable: false }
    }

    /// Lists the folder again. Files are not opened until they are chosen.
    pub fn refresh(&mut self, storage: &mut dyn Storage) {
        self.files.clear();
        self.overflowed = false;
        let listing = storage.list(FOLDER, &mut |name| {
            if is_scenario(name) {
                self.overflowed = self.files.len() == MOST_FILES;
                self.files.extend((!self.overflowed).then(|| name.into()));
            }
        });
        self.sorted = 1;
        self.unreadable = listing == Err(StorageError::Failed);
    }

    /// Does a frame's share of sorting, and tells whether any was left to do.
    pub fn sort_some(&mut self) -> bool {
        let mut bytes = 0;
        while bytes < SORTED_BYTES
            && let Some(name) = self.files.get(self.sorted)
        {
            bytes += name.len();
            let place = self.files[..self.sorted].partition_point(|other| precedes(other, name));
            (place..self.sorted).for_each(|index| self.files.swap(index, self.sorted));
            self.sorted += 1;
        }
        bytes > 0
    }

    pub fn len(&self) -> usize {
        BUILT_IN.len() + self.files.len()
    }

    /// The number of `choice`, if it is on the list, once that is sorted.
    pub fn position(&self, choice: &ScenarioChoice) -> Option<usize> {
        match choice {
            ScenarioChoice::BuiltIn(index) => (*index < BUILT_IN.len()).then_some(*index),
            ScenarioChoice::File(name) => {
                let before = self.files.iter().filter(|file| precedes(file, name)).count();
                self.files.iter().any(|file| **file == **name).then_some(BUILT_IN.len() + before)
            }
        }
    }

    /// A built-in scenario's title, or a file's name.
    pub fn name(&self, index: usize) -> &str {
        BUILT_IN.get(index).map_or_else(|| self.file(index), |built_in| built_in.title)
    }

    /// Calls `read` with the text of scenario number `index`.
    pub fn open<T>(
        &self,
        index: usize,
        storage: &mut dyn Storage,
        read: impl FnOnce(&mut dyn Source) -> T,
    ) -> T {
        match BUILT_IN.get(index) {
            Some(built_in) => read(&mut built_in.xml.as_bytes()),
            None => {
                let path = heapless::format!(MOST_PATH_BYTES; "{FOLDER}/{}", self.file(index));
                // A name too long for this is reported as a file that cannot be read.
                read(&mut File { storage, path: path.as_deref().unwrap_or_default() })
            }
        }
    }

    fn file(&self, index: usize) -> &str {
        self.files.get(index - BUILT_IN.len()).map_or("", |name| name)
    }
}

/// Writes the commented example, unless a file has its name.
pub(crate) fn write_example(storage: &mut dyn Storage) {
    if storage.size(EXAMPLE_PATH) == Err(StorageError::NotFound)
        && storage.make_folder(FOLDER).is_ok()
    {
        // The example is a courtesy. If storage is failing, the first save says so.
        let _ = storage.write(EXAMPLE_PATH, EXAMPLE_XML.as_bytes());
    }
}

struct File<'a> {
    storage: &'a mut dyn Storage,
    path: &'a str,
}

impl Source for File<'_> {
    fn size(&mut self) -> Result<usize, Unreadable> {
        self.storage.size(self.path).map_err(|_| Unreadable)
    }

    fn read(&mut self, offset: usize, buffer: &mut [u8]) -> Result<usize, Unreadable> {
        self.storage.read(self.path, offset, buffer).map_err(|_| Unreadable)
    }
}

/// Whether a file is named as a scenario is. A dotfile is not.
fn is_scenario(name: &str) -> bool {
    let extension = name.get(name.len().saturating_sub(EXTENSION.len())..);
    extension.is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION)) && !name.starts_with('.')
}

fn precedes(left: &str, right: &str) -> bool {
    let folded = |name| str::bytes(name).map(|byte| byte.to_ascii_lowercase());
    folded(left).cmp(folded(right)).then_with(|| left.cmp(right)).is_lt()
}
