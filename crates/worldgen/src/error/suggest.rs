//! Finds the known name that is nearest to a misspelt one.

/// How much of a misspelt name is compared. It is a little more than the longest known name.
const COMPARED_BYTES: usize = 14;

/// The first of the `known` names that is nearest to `word`.
pub(super) fn nearest(word: &str, known: &[&'static str]) -> &'static str {
    known.iter().copied().min_by_key(|name| edit_distance(word, name)).unwrap_or_default()
}

/// The cost of turning `word` into `name`: 2 to add or drop a letter, and 3 to change one.
///
/// A change costs more so that swapped letters, which are one drop and one addition, and
/// shortened names come out nearer than unrelated words of the same length.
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
