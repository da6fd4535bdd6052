//! Finds the player's files in the folder of scenarios and those within it, across frames.

use alloc::boxed::Box;
use alloc::vec::Vec;

use worldgen::Budget;

use super::names::Names;
use super::omissions::{Omissions, Reason};
use super::paths::{self, LONGEST_PATH};
use crate::{Storage, StorageError};

/// The most files listed.
pub const MOST_FILES: usize = 2_500;
/// The most folders searched, besides the outermost. Each takes a frame.
pub const MOST_FOLDERS: usize = 200;
/// The most of them that may be one inside another. This also ends a loop of links.
pub const MOST_DEPTH: usize = 4;
/// The names taken from a folder in one frame, which has time for this many of the longest.
pub const NAMES_A_FRAME: usize = 200;
/// What taking one costs, as a share of the frame's budget.
const NAME_PRICE: u32 = 220;
/// The frames after which the walk, whose length is unknown, is shown as half done.
const HALFWAY_FRAMES: u32 = 12;

/// A search of the folders.
///
/// Short of its limits, it takes the same frames whatever order the names come in.
pub struct Walk {
    /// The folders that are still to be listed, with the one in hand last.
    waiting: Vec<Folder>,
    /// How many have been found.
    folders: usize,
    frames: u32,
}

struct Folder {
    /// It ends in `/`, but for the outermost, which is empty.
    path: Box<[u8]>,
    depth: usize,
    /// How many of its names have been looked at.
    seen: usize,
}

impl Walk {
    pub const fn new() -> Self {
        Self { waiting: Vec::new(), folders: 0, frames: 0 }
    }

    pub fn start(&mut self) {
        *self = Self::new();
        self.waiting.push(Folder { path: Box::default(), depth: 0, seen: 0 });
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The thousandths of the walk that may be done. They never fall.
    pub fn progress(&self) -> u32 {
        1000 - 1000 * HALFWAY_FRAMES / (HALFWAY_FRAMES + self.frames)
    }

    /// Looks at a frame's share of the names in one folder.
    pub fn advance(
        &mut self,
        storage: &mut dyn Storage,
        files: &mut Names,
        omissions: &mut Omissions,
        budget: &mut Budget,
    ) {
        let Some(mut folder) = self.waiting.pop() else { return };
        let part = folder.seen..folder.seen + NAMES_A_FRAME;
        (folder.seen, self.frames) = (part.end, self.frames + 1);
        let mut visit = |name: &[u8]| {
            budget.spend(NAME_PRICE);
            if !paths::is_hidden(name) {
                self.take(&folder, name, files, omissions);
            }
        };
        let listing = paths::in_storage(&folder.path)
            .map_or(Err(StorageError::Failed), |path| storage.list_part(&path, part, &mut visit));
        if folder.depth > 0 {
            // Which folder comes last differs between machines, so none leaves any of its frame.
            *budget = Budget::new(0);
        }
        match listing {
            _ if omissions.too_many_files => self.waiting.clear(),
            Ok(names) if folder.seen < names => self.waiting.push(folder),
            Ok(_) => {}
            Err(error) if folder.depth == 0 => omissions.everything = error == StorageError::Failed,
            Err(_) => omissions.add(Reason::Unreadable, &folder.path),
        }
        if self.is_done() {
            self.waiting = Vec::new();
        }
    }

    fn take(&mut self, folder: &Folder, name: &[u8], files: &mut Names, omissions: &mut Omissions) {
        // A shell may cut a name that is too long, and every machine must make the same of it.
        let name = name.get(..=LONGEST_PATH).unwrap_or(name);
        let path = paths::join(&folder.path, name);
        match (name.ends_with(b"/"), paths::is_scenario(name)) {
            (false, false) => omissions.add(Reason::OtherEnding, &path),
            (false, true) if files.len() == MOST_FILES => omissions.too_many_files = true,
            (false, true) => files.push(&path),
            _ if folder.depth == MOST_DEPTH => omissions.add(Reason::TooDeep, &path),
            _ if path.len() >= LONGEST_PATH => omissions.add(Reason::PathTooLong, &path),
            _ if self.folders == MOST_FOLDERS => omissions.too_many_folders = true,
            _ => {
                self.folders += 1;
                let (path, depth) = (path.as_slice().into(), folder.depth + 1);
                self.waiting.push(Folder { path, depth, seen: 0 });
            }
        }
    }
}
