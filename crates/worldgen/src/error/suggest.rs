//! What to say to someone who wrote an unknown name: the one they meant, or else the choices.

use core::fmt;

/// How much of two names is compared. It is a little more than the longest of the game's own.
const COMPARED_BYTES: usize = 14;
/// The most that a slip costs: two letters swapped, added or dropped, or one changed.
const SLIP: u8 = 4;
/// A shorter word is a slip away from too much.
const SHORTEST_GUESSED: usize = 3;
/// The most choices that the game's screen has room for.
const MOST_LISTED: usize = 22;

/// One sentence on what to write in place of `word`.
pub(super) fn advice<'a>(word: &'a str, known: &'a [&str]) -> impl fmt::Display + 'a {
    fmt::from_fn(move |f| match (meant(word, known), known) {
        (Some(name), _) => write!(f, "Did you mean \"{name}\"?"),
        (None, _) if known.len() > MOST_LISTED => {
            f.write_str("Choose from ")?;
            known[..MOST_LISTED].iter().try_for_each(|name| write!(f, "{name}, "))?;
            write!(f, "or {} more in the manual.", known.len() - MOST_LISTED)
        }
        (None, [first, between @ .., last]) => {
            write!(f, "Choose from {first}")?;
            between.iter().try_for_each(|name| write!(f, ", {name}"))?;
            write!(f, " and {last}.")
        }
        (None, _) => known.iter().try_for_each(|only| write!(f, "The only one is {only}.")),
    })
}

/// The first of the `known` names that is a slip away from `word`, or the only one that it begins.
pub(crate) fn meant<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    if word.len() < SHORTEST_GUESSED {
        return None;
    }
    let costs = known.iter().map(|&name| (edit_distance(word, name), name));
    let (cost, nearest) = costs.min_by_key(|&(cost, _)| cost)?;
    if cost <= SLIP && usize::from(cost) <= word.len() {
        return Some(nearest);
    }
    let is_begun =
        |name: &&str| name.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let mut begun = known.iter().copied().filter(is_begun);
    begun.next().filter(|_| begun.next().is_none())
}

/// The cost of turning `word` into `name`: 2 to add or drop a letter, and 3 to change one.
///
/// A change costs more so that swapped letters, which are one drop and one addition, and
/// shortened names come out nearer than unrelated words of the same length.
fn edit_distance(word: &str, name: &str) -> u8 {
    let word = &word.as_bytes()[..word.len().min(COMPARED_BYTES)];
    let mut costs: [u8; COMPARED_BYTES + 1] = core::array::from_fn(|length| 2 * length as u8);
    for wanted in name.bytes().take(COMPARED_BYTES) {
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
