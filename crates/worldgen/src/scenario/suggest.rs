//! Looks names up without regard to case, and finds the nearest to a misspelt one.

use super::error::{Cause, excerpt};

/// How much of a misspelt name is compared. It is a little more than the longest known name.
const COMPARED_BYTES: usize = 14;

/// The place of `word` among `known`, or the error for an unknown name of the kind `what`.
pub(super) fn find(
    what: &'static str,
    word: &str,
    known: impl Iterator<Item = &'static str> + Clone,
) -> Result<usize, Cause> {
    let is_word = |name: &str| {
        let mut letters = name.bytes().zip(word.bytes());
        name.len() == word.len() && letters.all(|(a, b)| a == b || a.eq_ignore_ascii_case(&b))
    };
    let found = known.clone().position(is_word);
    found.ok_or_else(|| Cause::Unknown {
        what,
        word: excerpt(word),
        nearest: (known.min_by_key(|name| edit_distance(word, name))).unwrap_or_default(),
    })
}

/// The cost of turning `word` into `name`: 2 to add or drop a letter, and 3 to change one.
///
/// A change costs more so that swapped letters, which are one drop and one addition, and
/// shortened names come out nearer than unrelated words of the same length.
#[inline(never)]
fn edit_distance(word: &str, name: &str) -> u8 {
    let word = &word.as_bytes()[..word.len().min(COMPARED_BYTES)];
    let mut costs: [u8; COMPARED_BYTES + 1] = core::array::from_fn(|length| 2 * length as u8);
    for wanted in name.bytes() {
        let mut diagonal = costs[0];
        costs[0] += 2;
        for (index, letter) in word.iter().enumerate() {
            let change = diagonal + if letter | 0x20 == wanted | 0x20 { 0 } else { 3 };
            diagonal = costs[index + 1];
            costs[index + 1] = change.min(diagonal.min(costs[index]) + 2);
        }
    }
    costs[word.len()]
}
