//! The scenarios on offer, and the packs that some of them are in.

use alloc::string::String;
use core::ops::Range;

use worldgen::{
    BUILT_IN_SCENARIOS, EPISODES, EXAMPLE_XML, STORY_TITLE, Source, Unreadable, built_in,
};

use super::own_pack::OwnPack;
use super::paths::{self, FOLDER, LONGEST_PATH, ListedPath};
use super::walk::Walk;
use crate::{Storage, StorageError};

const EXAMPLE_NAME: &[u8] = b"example.xml";
const EXAMPLE_PATH: &str = "scenarios/example.xml";
/// The number of the shortest built-in voyage.
pub const SHORT_HOP: usize = 1;
/// The numbers of the episodes of the game's own story.
pub const STORY: Range<usize> = BUILT_IN_SCENARIOS.len()..BUILT_IN_SCENARIOS.len() + EPISODES.len();

/// A scenario, as a shell names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScenarioChoice {
    /// The [built-in scenario](worldgen::built_in) with this number.
    BuiltIn(usize),
    /// The file of this name in `scenarios/`, or with this path from there, such as `isles/a.xml`.
    File(String),
}

/// Where a scenario on the list came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    /// The pack that makes this a game of its own.
    Bundle,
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

/// What finds a scenario again in a later launch: a file's path, or `/` and a built-in one's key or
/// a bundled one's number in its pack.
pub type Bookmark = heapless::String<LONGEST_PATH>;

/// The list of scenarios. They are numbered from 0: the built-in ones, those in the bundle, the
/// files in packs, and then the other files.
pub struct ScenarioList {
    pub own_pack: Option<OwnPack>,
    /// What finds the files, and knows which it left out.
    pub walk: Walk,
}

impl ScenarioList {
    pub const fn new() -> Self {
        Self { own_pack: None, walk: Walk::new() }
    }

    pub fn len(&self) -> usize {
        self.first_file() + self.walk.files.len()
    }

    /// The numbers of the scenarios in the bundle.
    pub fn bundled(&self) -> Range<usize> {
        STORY.end..STORY.end + self.own_pack.as_ref().map_or(0, |pack| pack.files.len())
    }

    /// The number of the first file in the data folder.
    pub fn first_file(&self) -> usize {
        self.bundled().end
    }

    /// The number of `choice`, if it is on the list.
    pub fn position(&self, choice: &ScenarioChoice) -> Option<usize> {
        match choice {
            ScenarioChoice::BuiltIn(index) => built_in(*index).map(|_| *index),
            ScenarioChoice::File(path) => self.position_of_file(path),
        }
    }

    /// The numbers of all in the pack that holds scenario number `index`, if one does.
    pub fn pack_of(&self, index: usize) -> Option<Range<usize>> {
        let Some(file) = index.checked_sub(self.first_file()) else {
            return [STORY, self.bundled()].into_iter().find(|pack| pack.contains(&index));
        };
        let pack = self.walk.packs.get(self.walk.packs.partition_point(|pack| pack.end <= file))?;
        Some(self.first_file() + pack.start..self.first_file() + pack.end)
    }

    /// The name of that pack.
    pub fn pack_name(&self, index: usize) -> String {
        match (self.origin(index), &self.own_pack) {
            (Origin::BuiltIn, _) => STORY_TITLE.into(),
            (Origin::Bundle, Some(pack)) => pack.name.clone(),
            _ => paths::readable(self.listed(index).map_or(&[], ListedPath::pack_name)),
        }
    }

    /// The bookmark of scenario number `index`, unless its path cannot be opened.
    pub fn bookmark(&self, index: usize) -> Option<Bookmark> {
        match (self.listed(index), built_in(index)) {
            (Some(path), _) => str::from_utf8(&path.bytes).ok()?.try_into().ok(),
            (_, Some(built_in)) => heapless::format!("/{}", built_in.key).ok(),
            _ => heapless::format!("/{}", index - STORY.end).ok(),
        }
    }

    /// The number of the scenario that has this `bookmark`, if it is still on the list.
    pub fn find(&self, bookmark: &str) -> Option<usize> {
        let has_it = |&index: &usize| self.bookmark(index).is_some_and(|it| it == bookmark);
        match bookmark.starts_with('/') {
            true => (0..self.first_file()).find(has_it),
            false => self.position_of_file(bookmark),
        }
    }

    /// A built-in scenario's title, or a file's path.
    pub fn name(&self, index: usize) -> String {
        match built_in(index) {
            Some(built_in) => built_in.title.into(),
            None => paths::readable(self.file(index)),
        }
    }

    /// What the list of voyages calls a scenario that gives no name of its own.
    pub fn title(&self, index: usize) -> String {
        match self.origin(index) {
            Origin::BuiltIn => self.name(index),
            Origin::Example => "Example".into(),
            Origin::Bundle | Origin::OwnFile => {
                String::from_utf8_lossy(paths::stem(self.file(index))).into()
            }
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
        if index < STORY.end {
            Origin::BuiltIn
        } else if index < self.first_file() {
            Origin::Bundle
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
        match (built_in(index), &self.own_pack) {
            (Some(built_in), _) => read(&mut built_in.xml.as_bytes()),
            (_, Some(pack)) if index < self.first_file() => {
                read(&mut pack.file(index - STORY.end, storage))
            }
            _ => {
                let path = paths::in_storage(self.file(index));
                read(&mut File { storage, path: path.as_deref().ok_or(Unreadable) })
            }
        }
    }

    /// A file's path, which for a built-in scenario is empty.
    pub fn file(&self, index: usize) -> &[u8] {
        let bundled = || self.own_pack.as_ref()?.files.get(index.checked_sub(STORY.end)?);
        match self.listed(index) {
            Some(path) => &path.bytes,
            None => bundled().map_or(&[], |(name, _)| name.as_bytes()),
        }
    }

    fn listed(&self, index: usize) -> Option<&ListedPath> {
        self.walk.files.get(index.checked_sub(self.first_file())?)
    }

    fn position_of_file(&self, path: &str) -> Option<usize> {
        let path = ListedPath::new(paths::clipped(path.as_bytes()).into());
        Some(self.first_file() + self.walk.files.binary_search(&path).ok()?)
    }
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
