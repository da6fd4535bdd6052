//! The scenarios on offer: the built-in ones, then the player's files.

use alloc::borrow::Cow;
use alloc::string::String;

use worldgen::{BUILT_IN, Budget, EXAMPLE_XML, Source, Status, Unreadable};

use super::names::Names;
use crate::interface::platform::LONGEST_NAME;
use crate::{Storage, StorageError};

/// The folder, within the data folder, that holds the player's scenarios.
const FOLDER: &str = "scenarios";
const EXAMPLE_NAME: &[u8] = b"example.xml";
const EXAMPLE_PATH: &str = "scenarios/example.xml";
const MOST_PATH_BYTES: usize = FOLDER.len() + "/".len() + LONGEST_NAME;
const EXTENSION: &[u8] = b".xml";
/// The names taken from the folder in one frame, which has time for this many of the longest.
const NAMES_A_FRAME: usize = 200;
/// What taking one costs, as a share of the frame's budget.
const NAME_PRICE: u32 = 220;
/// The most files listed.
pub(crate) const MOST_FILES: usize = 2_500;

/// A scenario, as a shell names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScenarioChoice {
    /// The built-in scenario with this number.
    BuiltIn(usize),
    /// The file of this name in `scenarios/`.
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

/// The list of scenarios. They are numbered from 0, with the built-in ones first.
pub(crate) struct ScenarioList {
    files: Names,
    /// How many of the folder's names have been looked at, and how many it has.
    seen: usize,
    in_folder: usize,
    /// Whether the folder holds more than [`MOST_FILES`].
    pub overflowed: bool,
    /// Whether the folder is there but could not be listed.
    pub unreadable: bool,
}

impl ScenarioList {
    pub const fn new() -> Self {
        Self { files: Names::new(), seen: 0, in_folder: 0, overflowed: false, unreadable: false }
    }

    /// Forgets the files, so that [`Self::advance`] lists them again.
    pub fn start(&mut self) {
        self.files.clear();
        (self.seen, self.in_folder, self.overflowed) = (0, usize::MAX, false);
    }

    /// Does a frame's share of listing and sorting. Files are not opened until they are chosen.
    pub fn advance(&mut self, storage: &mut dyn Storage, budget: &mut Budget) -> Status {
        if self.is_listing() {
            let part = self.seen..self.seen + NAMES_A_FRAME;
            self.seen = part.end;
            let listing = storage.list_part(FOLDER, part, &mut |name| {
                budget.spend(NAME_PRICE);
                if is_scenario(name) {
                    self.overflowed = self.files.len() == MOST_FILES;
                    if !self.overflowed {
                        self.files.push(clipped(name));
                    }
                }
            });
            self.in_folder = listing.unwrap_or(0);
            self.unreadable = listing == Err(StorageError::Failed);
        }
        if self.is_listing() { Status::Working } else { self.files.sort(budget) }
    }

    /// The thousandths of that work that are done.
    pub fn progress(&self) -> u32 {
        if self.is_listing() {
            (300 * self.seen / self.in_folder) as u32
        } else {
            300 + 700 * self.files.progress() / 1000
        }
    }

    pub fn len(&self) -> usize {
        BUILT_IN.len() + self.files.len()
    }

    /// The number of `choice`, if it is on the list.
    pub fn position(&self, choice: &ScenarioChoice) -> Option<usize> {
        match choice {
            ScenarioChoice::BuiltIn(index) => (*index < BUILT_IN.len()).then_some(*index),
            ScenarioChoice::File(name) => {
                self.files.position(clipped(name.as_bytes())).map(|index| BUILT_IN.len() + index)
            }
        }
    }

    /// A built-in scenario's title, or a file's name.
    pub fn name(&self, index: usize) -> Cow<'_, str> {
        match BUILT_IN.get(index) {
            Some(built_in) => built_in.title.into(),
            None => String::from_utf8_lossy(self.file(index)),
        }
    }

    /// What the list of voyages calls a scenario, which is never a file's whole name.
    pub fn title(&self, index: usize) -> Cow<'_, str> {
        match self.origin(index) {
            Origin::BuiltIn => self.name(index),
            Origin::Example => "Example".into(),
            Origin::OwnFile => {
                let file = self.file(index);
                String::from_utf8_lossy(stem(file).unwrap_or(file))
            }
        }
    }

    pub fn origin(&self, index: usize) -> Origin {
        if index < BUILT_IN.len() {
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
        match BUILT_IN.get(index) {
            Some(built_in) => read(&mut built_in.xml.as_bytes()),
            None => {
                // A name that is not UTF-8, or too long, is reported as a file that cannot be read.
                let name = str::from_utf8(self.file(index)).ok();
                let path = name
                    .and_then(|name| heapless::format!(MOST_PATH_BYTES; "{FOLDER}/{name}").ok());
                read(&mut File { storage, path: path.as_deref().ok_or(Unreadable) })
            }
        }
    }

    fn is_listing(&self) -> bool {
        self.seen < self.in_folder && !self.overflowed
    }

    fn file(&self, index: usize) -> &[u8] {
        self.files.get(index - BUILT_IN.len()).unwrap_or_default()
    }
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

/// Whether a file is named as a scenario is. A dotfile is not.
///
/// The end of a name that is too long may be unknown. It is listed, so that the player is told
/// that it cannot be read rather than left to wonder where it went.
fn is_scenario(name: &[u8]) -> bool {
    (stem(name).is_some() || name.len() > LONGEST_NAME) && !name.starts_with(b".")
}

/// A name without its [`EXTENSION`], if it has that.
fn stem(name: &[u8]) -> Option<&[u8]> {
    let (stem, extension) = name.split_at(name.len().checked_sub(EXTENSION.len())?);
    extension.eq_ignore_ascii_case(EXTENSION).then_some(stem)
}

/// As much of a name as shows whether it is too long.
fn clipped(name: &[u8]) -> &[u8] {
    name.get(..=LONGEST_NAME).unwrap_or(name)
}
