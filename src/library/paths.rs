//! The paths of the player's files, which here start inside the folder of scenarios.

use crate::platform::LONGEST_NAME;

/// The folder, within the data folder, that holds the player's scenarios.
pub const FOLDER: &str = "scenarios";
/// The most bytes in a path that the game can open.
pub const LONGEST_PATH: usize = LONGEST_NAME;
/// How a scenario's name may end. Some editors add `.txt` to whatever they save, and hide it.
const ENDINGS: [&[u8]; 2] = [b".xml", b".xml.txt"];
/// What Windows leaves in a folder and hides, as other systems do names that start with a dot.
const HIDDEN_NAMES: [&[u8]; 2] = [b"desktop.ini", b"thumbs.db"];

/// How much of each end of a long path is shown.
const END_BYTES: usize = 45;

/// A path as the player is shown it.
pub type Readable = heapless::String<{ 2 * END_BYTES + "…".len() }, u8>;
/// A path as storage takes it.
pub type StoragePath = heapless::String<{ FOLDER.len() + "/".len() + LONGEST_PATH }>;

/// As much of a path as shows whether it is too long.
pub fn clipped(path: &[u8]) -> &[u8] {
    path.get(..=LONGEST_PATH).unwrap_or(path)
}

/// A path as text, without its middle if it is long. Bytes that are not UTF-8 become U+FFFD.
pub fn readable(path: &[u8]) -> Readable {
    let mut text = Readable::new();
    if push_lossy(&mut text, &path[..path.len().min(2 * END_BYTES + 1)], 2 * END_BYTES) {
        return text;
    }
    text.truncate(text.floor_char_boundary(END_BYTES));
    // Room for it was left above.
    let _ = text.push('…');
    let (before, room) = (text.len(), text.len() + END_BYTES);
    // If the end is not text, each of its bytes may take three.
    for bytes in [END_BYTES, END_BYTES / 3] {
        let end = &path[path.len().saturating_sub(bytes)..];
        let cut = end.iter().take(3).take_while(|&&byte| continues(byte)).count();
        text.truncate(before);
        if push_lossy(&mut text, &end[cut..], room) {
            break;
        }
    }
    text
}

/// The start of a path as text, which is more than a label has room for.
pub fn readable_start(path: &[u8]) -> Readable {
    let mut text = Readable::new();
    push_lossy(&mut text, &path[..path.len().min(END_BYTES + 1)], END_BYTES);
    text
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
    let name = path.rsplit(|&byte| byte == b'/').next().unwrap_or(path);
    ENDINGS.iter().find_map(|ending| without(name, ending)).unwrap_or(name)
}

/// A path without `.xml`, which is as short as it can be and still differ from the others.
pub fn brief(path: &[u8]) -> &[u8] {
    without(path, ENDINGS[0]).unwrap_or(path)
}

/// Whether a byte of UTF-8 is inside a character, and not its first.
pub const fn continues(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

/// Adds `bytes` to `text` until that has `room` bytes, and tells whether they all fitted.
fn push_lossy(text: &mut Readable, bytes: &[u8], room: usize) -> bool {
    bytes.utf8_chunks().all(|chunk| {
        let replacement = if chunk.invalid().is_empty() { "" } else { "\u{fffd}" };
        [chunk.valid(), replacement].into_iter().all(|part| {
            let fitting = &part[..part.floor_char_boundary(room - text.len())];
            text.push_str(fitting).is_ok() && fitting.len() == part.len()
        })
    })
}

fn without<'a>(name: &'a [u8], ending: &[u8]) -> Option<&'a [u8]> {
    let (start, end) = name.split_at(name.len().checked_sub(ending.len())?);
    end.eq_ignore_ascii_case(ending).then_some(start)
}

#[cfg(test)]
mod tests {
    use alloc::string::String;
    use alloc::vec;

    use proptest::prelude::*;

    use super::*;

    proptest! {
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
