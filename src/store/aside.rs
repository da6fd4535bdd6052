//! Moves a file that cannot be used to a name that nothing else has.

use core::fmt::Write;

use super::Subject;
use crate::{Storage, StorageError};

/// Renames `path`, and returns the number in its new name.
pub(super) fn move_aside(storage: &mut dyn Storage, path: &str, subject: Subject) -> Option<u32> {
    let number = free_number(storage, subject)?;
    storage.rename(path, &name(subject, number)).ok()?;
    Some(number)
}

/// The name of a file that was moved aside.
pub(super) fn name(subject: Subject, number: u32) -> heapless::String<32> {
    let stem = match subject {
        Subject::Voyage => "voyage",
        Subject::Profile => "profile",
    };
    let mut name = heapless::String::new();
    // The longest stem and number come to 27 bytes, so this cannot fail.
    let _ = write!(name, "{stem}-kept-{number}.sav");
    name
}

/// A number whose name storage says is free: the next one, if those taken run from 1.
///
/// Doubling and then halving keeps this within a frame however many files there are.
fn free_number(storage: &mut dyn Storage, subject: Subject) -> Option<u32> {
    let mut is_free = |number| match storage.size(&name(subject, number)) {
        Ok(_) => Some(false),
        Err(StorageError::NotFound) => Some(true),
        Err(StorageError::Failed) => None,
    };
    let (mut taken, mut free) = (0, 1_u32);
    while !is_free(free)? {
        (taken, free) = (free, free.checked_mul(2)?);
    }
    while free - taken > 1 {
        let middle = taken.midpoint(free);
        if is_free(middle)? {
            free = middle;
        } else {
            taken = middle;
        }
    }
    Some(free)
}
