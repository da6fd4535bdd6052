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
    in_hand: Option<Folder>,
    /// The other folders that are still to be listed.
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
        Self { in_hand: None, waiting: Vec::new(), folders: 0, frames: 0 }
    }

    pub fn start(&mut self) {
        *self = Self::new();
        self.in_hand = Some(Folder { path: Box::default(), depth: 0, seen: 0 });
    }

    pub fn is_done(&self) -> bool {
        self.in_hand.is_none()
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
        let Some(mut folder) = self.in_hand.take() else { return };
        let part = folder.seen..folder.seen + NAMES_A_FRAME;
        (folder.seen, self.frames) = (part.end, self.frames + 1);
        // A path is cut just past the longest, since a shell may have cut a name there already.
        let mut buffer = [0; LONGEST_PATH + 1];
        let start = folder.path.len();
        buffer[..start].copy_from_slice(&folder.path);
        let mut visit = |name: &[u8]| {
            budget.spend(NAME_PRICE);
            if !paths::is_hidden(name) {
                let end = buffer.len().min(start + name.len());
                buffer[start..end].copy_from_slice(&name[..end - start]);
                self.take((&buffer[..end], paths::clipped(name)), folder.depth, files, omissions);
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
            Ok(names) if folder.seen < names => self.in_hand = Some(folder),
            Ok(_) => {}
            Err(error) if folder.depth == 0 => omissions.everything = error == StorageError::Failed,
            Err(_) => omissions.add(Reason::Unreadable, &folder.path),
        }
        self.in_hand = self.in_hand.take().or_else(|| self.waiting.pop());
        if self.is_done() {
            self.waiting = Vec::new();
        }
    }

    /// Lists, queues or leaves out what has this path and name, in a folder at `depth`.
    fn take(
        &mut self,
        (path, name): (&[u8], &[u8]),
        depth: usize,
        files: &mut Names,
        omissions: &mut Omissions,
    ) {
        match (name.ends_with(b"/"), paths::is_scenario(name)) {
            (false, false) => omissions.add(Reason::OtherEnding, path),
            (false, true) if files.len() == MOST_FILES => omissions.too_many_files = true,
            (false, true) => files.push(path),
            _ if depth == MOST_DEPTH => omissions.add(Reason::TooDeep, path),
            _ if path.len() >= LONGEST_PATH => omissions.add(Reason::PathTooLong, path),
            _ if self.folders == MOST_FOLDERS => omissions.too_many_folders = true,
            _ => {
                self.folders += 1;
                self.waiting.push(Folder { path: path.into(), depth: depth + 1, seen: 0 });
            }
        }
    }
}
