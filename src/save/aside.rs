//! Moves a file that cannot be used to a name that nothing else has.

use super::Subject;
use crate::{Storage, StorageError};

/// Renames `path`, and returns the number in its new name, which is the first that is free.
pub(super) fn move_aside(storage: &mut dyn Storage, path: &str, subject: Subject) -> Option<u32> {
    let mut sizes = (1..).map(|number| (number, storage.size(&name(subject, number))));
    let (number, size) = sizes.find(|(_, size)| size.is_err())?;
    let is_free = size == Err(StorageError::NotFound);
    (is_free && storage.rename(path, &name(subject, number)).is_ok()).then_some(number)
}

/// The name of a file that was moved aside.
pub(super) fn name(subject: Subject, number: u32) -> heapless::String<32> {
    let stem = match subject {
        Subject::Voyage => "voyage",
        Subject::Profile => "profile",
    };
    // The longest stem and number come to 27 bytes, so this cannot fail.
    heapless::format!("{stem}-kept-{number}.sav").unwrap_or_default()
}
