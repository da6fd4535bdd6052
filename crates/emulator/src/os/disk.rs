//! The data folder, and the ways in which it can go wrong.

use std::collections::{BTreeMap, BTreeSet};

/// The folder that all games share. It is not there until one of them makes it.
pub(super) const SHARED: &[u8] = b"/Shared";

/// The game's data folder, and the shared one, whose paths start with `/`.
///
/// Paths are bytes, since a name need not be UTF-8.
#[derive(Clone, Debug)]
pub struct Disk {
    /// Each file's contents.
    pub files: BTreeMap<Vec<u8>, Vec<u8>>,
    /// The most bytes that one read or write moves.
    pub longest_transfer: usize,
    /// How many file functions the game has called.
    pub(crate) operations: u64,
    /// How many bytes it has read, here and from the bundle.
    pub(crate) bytes_read: u64,
    pub(super) folders: BTreeSet<Vec<u8>>,
    /// A fault, and the number of the operation at which it starts.
    fault: Option<(u64, DiskFault)>,
}

/// Something that happens to a disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskFault {
    /// One operation fails. If it is a flush or a close, what was not yet flushed is lost.
    FailsOnce,
    /// Every operation fails from then on.
    Dies,
    /// No file can grow from then on. A write says only that it wrote nothing.
    FillsUp,
    /// The power goes, so that nothing changes from then on. A write first stores this many of its
    /// bytes; a rename, unless that is 0, first removes the file in its way.
    PowerCut(usize),
}

/// How one operation goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Works,
    Full,
    Fails,
    /// It stores this many bytes, and fails.
    Cut(usize),
}

impl Disk {
    /// Adds a file, and the folders above it.
    pub fn insert(&mut self, path: impl Into<Vec<u8>>, contents: impl Into<Vec<u8>>) {
        let path = path.into();
        let ends = (1..path.len()).filter(|&end| path[end] == b'/');
        self.folders.extend(ends.map(|end| path[..end].to_vec()));
        self.files.insert(path, contents.into());
    }

    /// Lets `healthy_operations` more pass, and then starts `fault`.
    pub fn schedule(&mut self, healthy_operations: u64, fault: DiskFault) {
        self.fault = Some((self.operations + healthy_operations, fault));
    }

    /// A copy of the disk, with no fault scheduled.
    pub fn without_fault(&self) -> Self {
        Self { fault: None, ..self.clone() }
    }

    /// Counts an operation and decides how it goes.
    pub(super) fn begin_operation(&mut self) -> Outcome {
        let now = self.operations;
        self.operations += 1;
        match self.fault.filter(|&(at, _)| at <= now) {
            Some((at, DiskFault::FailsOnce)) if at == now => Outcome::Fails,
            None | Some((_, DiskFault::FailsOnce)) => Outcome::Works,
            Some((_, DiskFault::Dies)) => Outcome::Fails,
            Some((_, DiskFault::FillsUp)) => Outcome::Full,
            Some((at, DiskFault::PowerCut(bytes))) => {
                Outcome::Cut(if at == now { bytes } else { 0 })
            }
        }
    }

    /// Whether a file or a folder could be made at `path`.
    pub(super) fn has_place_for(&self, path: &[u8]) -> bool {
        let parent = path.iter().rposition(|&byte| byte == b'/').filter(|&end| end > 0);
        !self.folders.contains(path) && parent.is_none_or(|end| self.folders.contains(&path[..end]))
    }
}

impl Default for Disk {
    fn default() -> Self {
        Self {
            files: BTreeMap::new(),
            longest_transfer: 500,
            operations: 0,
            bytes_read: 0,
            folders: BTreeSet::new(),
            fault: None,
        }
    }
}

impl Outcome {
    pub fn fails(self) -> bool {
        matches!(self, Self::Fails | Self::Cut(_))
    }
}
