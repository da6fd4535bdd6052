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
/// The most files listed. Sorting many more would not fit in a frame.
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
pub(crate) struct Library {
    /// Each file's name, sorted without regard to case.
    files: Vec<Box<str>>,
    /// Whether the folder holds more than [`MOST_FILES`].
    pub overflowed: bool,
    /// Whether the folder is there but could not be listed.
    pub unreadable: bool,
}

impl Library {
    pub const fn new() -> Self {
        Self { files: Vec::new(), overflowed: false, unreadable: false }
    }

    /// Lists the folder again. Files are not opened until they are chosen.
    pub fn refresh(&mut self, storage: &mut dyn Storage) {
        self.files.clear();
        self.overflowed = false;
        let listing = storage.list(FOLDER, &mut |name| {
            if self.overflowed || stem(name).is_none() {
                return;
            }
            self.overflowed = self.files.len() == MOST_FILES;
            if !self.overflowed {
                // Sorting as they come costs a fraction of the code of a general sort.
                let place = self.files.partition_point(|other| alphabetical(other, name).is_lt());
                self.files.insert(place, name.into());
            }
        });
        self.unreadable = listing == Err(StorageError::Failed);
    }

    pub fn len(&self) -> usize {
        BUILT_IN.len() + self.files.len()
    }

    /// The number of `choice`, if it is on the list.
    pub fn position(&self, choice: &ScenarioChoice) -> Option<usize> {
        match choice {
            ScenarioChoice::BuiltIn(index) => (*index < BUILT_IN.len()).then_some(*index),
            ScenarioChoice::File(name) => {
                let file = self.files.iter().position(|file| **file == **name)?;
                Some(BUILT_IN.len() + file)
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

/// A scenario file's name without its extension; nothing for a dotfile or any other file.
fn stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.split_at_checked(name.len().checked_sub(EXTENSION.len())?)?;
    (extension.eq_ignore_ascii_case(EXTENSION) && !name.starts_with('.')).then_some(stem)
}

fn alphabetical(left: &str, right: &str) -> core::cmp::Ordering {
    // Drafts share long beginnings, and 200 of them sort within a frame only a word at a time.
    let words = |name| str::as_bytes(name).as_chunks::<4>().0.iter();
    let same = words(left).zip(words(right)).take_while(|(a, b)| a == b);
    let same = 4 * same.count();
    let folded = |name| str::as_bytes(name)[same..].iter().map(u8::to_ascii_lowercase);
    folded(left).cmp(folded(right)).then_with(|| left.cmp(right))
}
