//! Flights in the data folder: the logbook's, and those that friends have sent.

use alloc::collections::BinaryHeap;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Write;
use core::ops::ControlFlow;

use rules::Licence;

use super::line::MAX_LINE_BYTES;
use super::{Flight, FlightError, MAX_FLIGHT_BYTES};
use crate::library::paths;
use crate::world_code::WorldCode;
use crate::{Storage, StorageError};

/// Where friends' flights go, under any names.
const FRIENDS: &str = "flights";
const LOGBOOK: &str = "logbook";
/// Where a flight is written before it takes its name, so that lost power spoils no earlier one.
const UNFINISHED: &str = "logbook/new.tmp";
/// How a flight's name ends. One with this ending is found in the data folder itself too.
const ENDING: &str = ".flight";
/// The most friends' flights that are listed.
pub const MOST_LISTED: usize = 100;

/// The path of a logbook entry's flight.
pub type Path = heapless::String<48>;

/// Where the flight of the entry for a world, a pace and a licence is kept.
pub fn path_of(code: WorldCode, relaxed: bool, licence: Licence) -> Path {
    let pace = if relaxed { "-relaxed" } else { "" };
    // The longest comes to 39 bytes, so this cannot fail.
    heapless::format!("{LOGBOOK}/{code}-{}{pace}{ENDING}", licence.number()).unwrap_or_default()
}

/// A new entry's flight, until storage has it.
pub struct Unwritten {
    path: Path,
    /// The file of an entry that the logbook has dropped for it.
    dropped: Option<Path>,
    /// It is empty if the flight is not whole.
    line: heapless::String<MAX_LINE_BYTES, u16>,
}

impl Unwritten {
    pub const NONE: Self = Self { path: Path::new(), dropped: None, line: heapless::String::new() };

    /// Takes `flight`, whose file is to take the place of any that is `dropped`.
    pub fn set(&mut self, flight: &Flight, dropped: Option<Path>) {
        self.line.clear();
        if flight.choices.is_whole() {
            // There is room for the longest.
            let _ = writeln!(self.line, "{flight}");
        }
        self.path = path_of(flight.code, flight.relaxed, flight.licence);
        self.dropped = dropped;
    }

    /// Writes it. If it is not whole, this takes away the worse flight that its entry had.
    pub fn write(&mut self, storage: &mut dyn Storage) -> Result<(), StorageError> {
        let worse = self.line.is_empty().then_some(&self.path);
        for unwanted in self.dropped.take().iter().chain(worse) {
            // An older entry has no file, and a file that stays does no harm.
            let _ = storage.rename(unwanted, UNFINISHED);
        }
        if self.line.is_empty() {
            return Ok(());
        }
        storage.make_folder(LOGBOOK)?;
        storage.write(UNFINISHED, self.line.as_bytes())?;
        storage.rename(UNFINISHED, &self.path)
    }
}

/// Fills `flight` from the file at `path`.
pub fn read(storage: &mut dyn Storage, path: &str, flight: &mut Flight) -> Result<(), FlightError> {
    let size = storage.size(path).map_err(|_| FlightError::Unreadable)?;
    if size > MAX_FLIGHT_BYTES {
        return Err(FlightError::TooLarge);
    }
    let mut file = vec![0; size];
    match storage.read(path, 0, &mut file) {
        Ok(count) if count == size => flight.read_file(&file),
        _ => Err(FlightError::Unreadable),
    }
}

/// The paths of friends' flights, in order. There is one more than [`MOST_LISTED`] if some are left out.
pub fn list(storage: &mut dyn Storage) -> Result<Vec<String>, StorageError> {
    // It is made so that the player can find it. If it cannot be, it has nothing to list.
    let _ = storage.make_folder(FRIENDS);
    let mut found = BinaryHeap::new();
    for folder in [FRIENDS, ""] {
        let listed = storage.list(folder, &mut |name| {
            let text = String::from_utf8_lossy(name);
            match folder {
                _ if found.len() > MOST_LISTED => return ControlFlow::Break(()),
                _ if paths::is_hidden(name) || name.ends_with(b"/") => {}
                FRIENDS => found.push(format!("{FRIENDS}/{text}")),
                _ if text.to_ascii_lowercase().contains(ENDING) => found.push(text.into()),
                _ => {}
            }
            ControlFlow::Continue(())
        });
        if listed == Err(StorageError::Failed) {
            return Err(StorageError::Failed);
        }
    }
    // A slice's own sorts recurse, and overrun the device's stack.
    Ok(found.into_sorted_vec())
}
