//! Finds the player's files in the folder of scenarios and those within it, a folder a frame.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::mem;
use core::ops::{ControlFlow, Range};

use worldgen::Status;

use super::omissions::{Omissions, Reason};
use super::paths::{self, LONGEST_PATH, ListedPath};
use crate::{Storage, StorageError};

/// The most files listed.
pub const MOST_FILES: usize = 2_500;
/// The most folders searched, besides the outermost.
pub const MOST_FOLDERS: usize = 200;
/// The most folders that may be one inside another. This also ends a loop of links.
pub const MOST_DEPTH: usize = 4;
/// The most names that can be gathered and sorted without a pause.
const QUICK_NAMES: usize = 250;
/// The most folders that can be listed before the player needs to be told why nothing moves.
const QUICK_FOLDERS: u32 = 5;

/// A search of the folders.
pub struct Walk {
    /// The path of each scenario, in order once the walk is done.
    pub files: Vec<ListedPath>,
    /// The places among those of each pack's files, once the walk is done.
    pub packs: Vec<Range<usize>>,
    pub omissions: Omissions,
    /// The folders still to be listed. Each path ends in `/`, but the outermost is empty.
    ///
    /// They are taken in order, so that the frames do not depend on how a machine lists names.
    waiting: BinaryHeap<Vec<u8>>,
    folders_found: usize,
    folders_listed: u32,
    names_seen: usize,
    is_long: bool,
}

impl Walk {
    /// A walk that has nothing to search.
    pub const fn new() -> Self {
        Self {
            files: Vec::new(),
            packs: Vec::new(),
            omissions: Omissions::new(),
            waiting: BinaryHeap::new(),
            folders_found: 0,
            folders_listed: 0,
            names_seen: 0,
            is_long: false,
        }
    }

    /// Forgets what was found, and starts again from the outermost folder.
    pub fn start(&mut self) {
        *self = Self::new();
        self.waiting.push(Vec::new());
    }

    /// Whether the player should be shown a card. Only after that may a frame be a long one.
    pub const fn is_long(&self) -> bool {
        self.is_long
    }

    /// A guess, in thousandths, at how much of the walk is done. It never falls.
    pub const fn progress(&self) -> u32 {
        1000 * (self.folders_listed + 1) / (self.folders_listed + QUICK_FOLDERS)
    }

    /// Lists the next folder, and after the last sorts the files. It opens none.
    pub fn advance(&mut self, storage: &mut dyn Storage) -> Status {
        if let Some(folder) = self.waiting.pop() {
            self.list(&folder, storage);
        }
        if !self.waiting.is_empty() {
            return Status::Working;
        }
        // A slice's own sorts recurse, and overrun the device's stack on a full list.
        self.files = BinaryHeap::from(mem::take(&mut self.files)).into_sorted_vec();
        let packs = self.files.chunk_by(|one, next| one.pack_name() == next.pack_name());
        self.packs.clear();
        for pack in packs.take_while(|files| !files[0].pack_name().is_empty()) {
            let start = self.packs.last().map_or(0, |last| last.end);
            self.packs.push(start..start + pack.len());
        }
        Status::Done
    }

    /// A short walk that meets too many names here starts again as a long one.
    fn list(&mut self, folder: &[u8], storage: &mut dyn Storage) {
        let most_names = if self.is_long { usize::MAX } else { QUICK_NAMES };
        let mut visit = |name: &[u8]| {
            self.names_seen += 1;
            if !paths::is_hidden(name) {
                self.take(folder, name);
            }
            let is_full = self.names_seen > most_names || self.omissions.too_many_files;
            if is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let listed = paths::in_storage(folder)
            .map_or(Err(StorageError::Failed), |path| storage.list(&path, &mut visit));
        self.folders_listed += 1;
        self.is_long |= self.folders_listed >= QUICK_FOLDERS;
        match listed {
            _ if self.names_seen > most_names => {
                self.start();
                self.is_long = true;
            }
            _ if self.omissions.too_many_files => self.waiting.clear(),
            Ok(()) => {}
            Err(error) if folder.is_empty() => {
                self.omissions.everything = error == StorageError::Failed;
            }
            Err(_) => self.omissions.add(Reason::Unreadable, folder),
        }
    }

    /// Lists, queues or leaves out what is called `name` in `folder`.
    fn take(&mut self, folder: &[u8], name: &[u8]) {
        let (files, omissions, name) = (&mut self.files, &mut self.omissions, paths::clipped(name));
        let mut path = [folder, name].concat();
        path.truncate(paths::clipped(&path).len());
        let depth = || folder.iter().filter(|&&byte| byte == b'/').count();
        match (name.ends_with(b"/"), paths::is_scenario(name)) {
            (false, false) => omissions.add(Reason::OtherEnding, &path),
            (false, true) if files.len() == MOST_FILES => omissions.too_many_files = true,
            (false, true) => files.push(ListedPath::new(path)),
            (true, _) if depth() == MOST_DEPTH => omissions.add(Reason::TooDeep, &path),
            (true, _) if path.len() >= LONGEST_PATH => omissions.add(Reason::PathTooLong, &path),
            (true, _) if self.folders_found == MOST_FOLDERS => omissions.too_many_folders = true,
            (true, _) => {
                self.folders_found += 1;
                self.waiting.push(path);
            }
        }
    }
}
