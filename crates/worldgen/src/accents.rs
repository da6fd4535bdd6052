//! Joins a letter to an accent that is written after it, as some systems write them.

#[cfg(feature = "accents")]
pub(crate) use unicode_normalization::char::compose;

/// Without the tables, both stay as they are written.
#[cfg(not(feature = "accents"))]
pub(crate) const fn compose(_letter: char, _accent: char) -> Option<char> {
    None
}
