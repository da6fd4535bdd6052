//! What is in the folder of scenarios but not on the list, and why.

use alloc::string::String;

use super::paths;

/// How much of each end of a long path names it.
const END_BYTES: usize = 20;

/// Why a file or a folder is left off the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// A file's name does not end as a scenario's does.
    OtherEnding,
    /// A folder is inside too many others.
    TooDeep,
    /// A folder's path leaves no room for a file's name.
    PathTooLong,
    /// A folder could not be listed.
    Unreadable,
}

/// Everything that was left off the list.
pub struct Omissions {
    by_reason: [Omitted; Reason::ALL.len()],
    /// Whether the listing stopped at the most files.
    pub too_many_files: bool,
    /// Whether it passed over some folders, having taken the most.
    pub too_many_folders: bool,
    /// Whether the folder of scenarios itself is there but could not be listed.
    pub everything: bool,
}

/// The files or folders that were left off for one reason.
pub struct Omitted {
    pub count: usize,
    /// One of their paths, without its middle if it is long. It is the least, so that the order
    /// of a listing does not matter.
    pub example: String,
}

impl Reason {
    const ALL: [Self; 4] = [Self::OtherEnding, Self::TooDeep, Self::PathTooLong, Self::Unreadable];
}

impl Omissions {
    pub const fn new() -> Self {
        Self {
            by_reason: [const { Omitted { count: 0, example: String::new() } }; _],
            too_many_files: false,
            too_many_folders: false,
            everything: false,
        }
    }

    pub fn add(&mut self, reason: Reason, path: &[u8]) {
        let omitted = &mut self.by_reason[reason as usize];
        let example = paths::abridged(path, END_BYTES);
        if omitted.count == 0
            || paths::order(example.as_bytes(), omitted.example.as_bytes()).is_lt()
        {
            omitted.example = example;
        }
        omitted.count += 1;
    }

    /// Each reason that left something off.
    pub fn by_reason(&self) -> impl Iterator<Item = (Reason, &Omitted)> {
        Reason::ALL.into_iter().zip(&self.by_reason).filter(|(_, omitted)| omitted.count > 0)
    }

    /// Whether some file may have been passed over that a code or a logbook entry needs.
    pub fn may_hide_scenarios(&self) -> bool {
        self.too_many_folders || self.by_reason().any(|(reason, _)| reason != Reason::OtherEnding)
    }
}
