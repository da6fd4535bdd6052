//! The paths of the player's files, which here start inside the folder of scenarios.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;

use crate::platform::LONGEST_NAME;

/// The folder, within the data folder, that holds the player's scenarios.
pub const FOLDER: &str = "scenarios";
/// The most bytes in a path that the game can open.
pub const LONGEST_PATH: usize = LONGEST_NAME;
/// How a scenario's name may end. Some editors add `.txt` to whatever they save, and hide it.
const ENDINGS: [&[u8]; 2] = [b".xml", b".xml.txt"];
/// What Windows leaves in a folder and hides, as other systems do names that start with a dot.
const HIDDEN_NAMES: [&[u8]; 2] = [b"desktop.ini", b"thumbs.db"];
/// The bit that tells a small letter from its capital.
const CASE_BIT: u8 = 0x20;
/// How much of each end of a long path is shown.
const END_BYTES: usize = 45;

/// A path as storage takes it.
pub type StoragePath = heapless::String<{ FOLDER.len() + "/".len() + LONGEST_PATH }>;

/// The path of a file on the list. Packs come first, and each keeps its files together.
#[derive(PartialEq, Eq)]
pub struct ListedPath {
    pub bytes: Vec<u8>,
    /// The length of the name of its outermost folder, or 0 if it is in none.
    pack_bytes: usize,
}

impl ListedPath {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { pack_bytes: bytes.iter().position(|&byte| byte == b'/').unwrap_or(0), bytes }
    }

    /// The name of its pack, which is empty if it is in none.
    pub fn pack_name(&self) -> &[u8] {
        &self.bytes[..self.pack_bytes]
    }
}

impl Ord for ListedPath {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_pack = match (self.pack_name(), other.pack_name()) {
            ([], []) => Ordering::Equal,
            ([], _) => Ordering::Greater,
            (_, []) => Ordering::Less,
            (own, others) => order(own, others),
        };
        by_pack
            .then_with(|| order(&self.bytes[self.pack_bytes..], &other.bytes[other.pack_bytes..]))
    }
}

impl PartialOrd for ListedPath {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As much of a path as shows whether it is too long.
pub fn clipped(path: &[u8]) -> &[u8] {
    path.get(..=LONGEST_PATH).unwrap_or(path)
}

/// A path as text, without its middle if it is long. Bytes that are not UTF-8 become U+FFFD.
pub fn readable(path: &[u8]) -> String {
    abridged(path, END_BYTES)
}

/// A path as text, with no more than `end_bytes` of each end if it is long.
pub fn abridged(path: &[u8], end_bytes: usize) -> String {
    let text = String::from_utf8_lossy(path);
    if text.len() <= 2 * end_bytes + "…".len() {
        return text.into();
    }
    let start = &text[..text.floor_char_boundary(end_bytes)];
    format!("{start}…{}", &text[text.ceil_char_boundary(text.len() - end_bytes)..])
}

/// The order of names, in which 2 comes before 10, and `a.xml` before `a 2.xml`. Case and leading
/// zeros decide only between names that are otherwise the same.
pub fn order(left: &[u8], right: &[u8]) -> Ordering {
    let (mut left_rest, mut right_rest) = (without_ending(left), without_ending(right));
    // Paths often start alike, so that part is passed over four bytes at a time.
    let word = |bytes: &[u8; 4]| u32::from_ne_bytes(*bytes) | u32::from_ne_bytes([CASE_BIT; 4]);
    let pairs = left_rest.as_chunks().0.iter().zip(right_rest.as_chunks().0);
    let alike = 4 * pairs.take_while(|(left, right)| word(left) == word(right)).count();
    let start =
        alike - left_rest[..alike].iter().rev().take_while(|it| it.is_ascii_digit()).count();
    (left_rest, right_rest) = (&left_rest[start..], &right_rest[start..]);
    while let (Some(&one), Some(&other)) = (left_rest.first(), right_rest.first()) {
        let ordering = if one.is_ascii_digit() && other.is_ascii_digit() {
            take_number(&mut left_rest).cmp(&take_number(&mut right_rest))
        } else {
            (left_rest, right_rest) = (&left_rest[1..], &right_rest[1..]);
            (one | CASE_BIT).cmp(&(other | CASE_BIT))
        };
        if ordering.is_ne() {
            return ordering;
        }
    }
    left_rest.len().cmp(&right_rest.len()).then_with(|| left.cmp(right))
}

/// Takes the digits from the start of `text`. What it returns compares as their number does.
fn take_number<'a>(text: &mut &'a [u8]) -> (usize, &'a [u8]) {
    let digits;
    (digits, *text) = text.split_at(text.iter().take_while(|it| it.is_ascii_digit()).count());
    let digits = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
    (digits.len(), digits)
}

/// How many bytes two paths start with that are the same.
pub fn shared_bytes(left: &[u8], right: &[u8]) -> usize {
    left.iter().zip(right).take_while(|(left, right)| left == right).count()
}

/// What storage calls a file or a folder, unless its path is not UTF-8 or is too long.
pub fn in_storage(path: &[u8]) -> Option<StoragePath> {
    let path = str::from_utf8(path).ok().filter(|path| path.len() <= LONGEST_PATH)?;
    let mut whole: StoragePath = heapless::format!("{FOLDER}/{path}").ok()?;
    if whole.ends_with('/') {
        whole.pop();
    }
    Some(whole)
}

/// Whether a player's computer would not show a file or a folder of this name.
pub fn is_hidden(name: &[u8]) -> bool {
    name.starts_with(b".") || HIDDEN_NAMES.iter().any(|hidden| name.eq_ignore_ascii_case(hidden))
}

/// Whether a file is named as a scenario is.
///
/// The end of a name that is too long may be unknown. It is listed, so that the player is told
/// that it is too long rather than left to wonder where it went.
pub fn is_scenario(name: &[u8]) -> bool {
    name.len() > LONGEST_NAME || ENDINGS.iter().any(|ending| without(name, ending).is_some())
}

/// A file's name, without its folders or its ending.
pub fn stem(path: &[u8]) -> &[u8] {
    without_ending(path.rsplit(|&byte| byte == b'/').next().unwrap_or(path))
}

/// A path without `.xml`, which is as short as it can be and still differ from the others.
pub fn brief(path: &[u8]) -> &[u8] {
    without(path, ENDINGS[0]).unwrap_or(path)
}

/// Whether a byte of UTF-8 is inside a character, and not its first.
pub const fn continues(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

fn without_ending(path: &[u8]) -> &[u8] {
    ENDINGS.iter().find_map(|ending| without(path, ending)).unwrap_or(path)
}

fn without<'a>(name: &'a [u8], ending: &[u8]) -> Option<&'a [u8]> {
    let (start, end) = name.split_at(name.len().checked_sub(ending.len())?);
    end.eq_ignore_ascii_case(ending).then_some(start)
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn paths_are_ordered_by_their_letters_and_only_then_by_case(
            [left, right] in prop::array::uniform2("(draft|DRAFT){0,3}[aAbB ]{0,6}")
        ) {
            let plain = (left.to_lowercase(), &left).cmp(&(right.to_lowercase(), &right));
            prop_assert_eq!(order(left.as_bytes(), right.as_bytes()), plain);
        }

        #[test]
        fn numbers_are_ordered_by_their_values(
            start in "(part|act 1, scene )?", zeros in 0..4_usize, [left, right] in [0..2000_u32, 0..2000]
        ) {
            let names = [format!("{start}{left:0zeros$} b.xml"), format!("{start}{right} c.xml")];
            prop_assert_eq!(order(names[0].as_bytes(), names[1].as_bytes()).is_lt(), left <= right);
        }

        #[test]
        fn any_path_is_shown_whole_or_by_its_ends(
            parts in prop::collection::vec(
                prop::sample::select(vec![&b"a"[..], b"/", b"\xe9", b"\x80", "風".as_bytes()]),
                0..120,
            )
        ) {
            let path = [&parts.concat()[..], b".xml"].concat();
            let (whole, shown) = (String::from_utf8_lossy(&path), readable(&path));
            match shown.split_once('…') {
                None => prop_assert_eq!(shown.as_str(), whole),
                Some((start, end)) => prop_assert!(
                    whole.len() > 2 * END_BYTES && whole.starts_with(start) && end.ends_with(".xml")
                ),
            }
        }
    }
}
