//! The table of things that are saved, each in its own pair of files.

use core::fmt::Display;

/// Something that is saved in a pair of files of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The voyage under way.
    Voyage,
    /// The round under way.
    Round,
    /// All else that a player keeps.
    Profile,
}

pub(super) struct Row {
    /// How the names of its files begin.
    stem: &'static str,
    /// The first bytes of its files.
    pub magic: [u8; 4],
    /// What a notice calls it.
    pub noun: &'static str,
}

impl Subject {
    pub(super) const ALL: [Self; 3] = [Self::Voyage, Self::Round, Self::Profile];

    pub(super) const fn row(self) -> Row {
        match self {
            Self::Voyage => Row { stem: "voyage", magic: *b"WSTV", noun: "voyage" },
            Self::Round => Row { stem: "round", magic: *b"WSTR", noun: "round" },
            Self::Profile => Row { stem: "profile", magic: *b"WSTP", noun: "logbook" },
        }
    }

    /// The name of the file of slot 0 or 1.
    pub(super) fn slot_name(self, slot: usize) -> heapless::String<32> {
        self.file_name(["a", "b"][slot])
    }

    /// The name of a file that was moved aside.
    pub(super) fn kept_name(self, number: u32) -> heapless::String<32> {
        self.file_name(format_args!("kept-{number}"))
    }

    fn file_name(self, end: impl Display) -> heapless::String<32> {
        // The longest stem and number come to 27 bytes, so this cannot fail.
        heapless::format!("{}-{end}.sav", self.row().stem).unwrap_or_default()
    }
}
