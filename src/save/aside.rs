//! Moves a file that cannot be used to a name that nothing else has.

use super::Subject;
use crate::{Storage, StorageError};

/// Renames `path`, and returns the number in its new name, which is the first that is free.
pub(super) fn move_aside(storage: &mut dyn Storage, path: &str, subject: Subject) -> Option<u32> {
    let mut sizes = (1..).map(|number| (number, storage.size(&subject.kept_name(number))));
    let (number, size) = sizes.find(|(_, size)| size.is_err())?;
    let is_free = size == Err(StorageError::NotFound);
    (is_free && storage.rename(path, &subject.kept_name(number)).is_ok()).then_some(number)
}
