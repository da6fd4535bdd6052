//! What the player is told when something is wrong with the saves.

use core::fmt;

use super::Subject;

/// Each file can be stuck and later moved, and storage can fail.
const MOST_NOTICES: usize = Subject::ALL.len() * 2 * 2 + 1;

/// Trouble with the saves. It displays as a sentence or two for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file could not be used, and was renamed.
    MovedAside {
        /// What it was a save of.
        subject: Subject,
        /// What was wrong with it.
        cause: Cause,
        /// The number in its new name.
        number: u32,
    },
    /// A file could be neither used nor renamed. Its subject is not saved until it can be.
    Stuck {
        /// What it is a save of.
        subject: Subject,
        /// What is wrong with it.
        cause: Cause,
    },
    /// A read or a write failed. This is said once a launch.
    StorageFailed,
}

/// Why a file was not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It was cut short, altered, or never a save.
    Damaged,
    /// A later release wrote it.
    NewerVersion,
    /// Storage would not give it up when it was wanted.
    Unreadable,
    /// It was read late, and its puzzle is not the one that has been played meanwhile.
    OtherPuzzle,
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::MovedAside { subject, cause, .. } | Self::Stuck { subject, cause }) = *self
        else {
            return formatter.write_str(
                "Storage is full or not working. You can play on, but progress may not be saved.",
            );
        };
        write!(formatter, "A save of your {} ", subject.row().noun)?;
        formatter.write_str(match cause {
            Cause::Damaged => "is damaged. ",
            Cause::NewerVersion => "is from a newer version of the game. ",
            Cause::Unreadable => "could not be read. ",
            Cause::OtherPuzzle => "has another puzzle under way. ",
        })?;
        if let Self::MovedAside { number, .. } = *self {
            let name = subject.kept_name(number);
            write!(formatter, "It is kept with your saves, as {name}.")
        } else {
            formatter.write_str("It could not be moved aside, so progress may not be saved.")
        }
    }
}

/// The notices not yet shown.
pub(super) struct Notices {
    waiting: heapless::Deque<Notice, MOST_NOTICES>,
    failure_told: bool,
}

impl Notices {
    pub const fn new() -> Self {
        Self { waiting: heapless::Deque::new(), failure_told: false }
    }

    pub fn push(&mut self, notice: Notice) {
        if !self.waiting.iter().any(|waiting| *waiting == notice) {
            // Only files that go bad again and again, with no notice ever taken, could fill this.
            let _ = self.waiting.push_back(notice);
        }
    }

    pub fn storage_failed(&mut self) {
        if !core::mem::replace(&mut self.failure_told, true) {
            self.push(Notice::StorageFailed);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn take(&mut self) -> Option<Notice> {
        self.waiting.pop_front()
    }
}
