//! The paths of the player's files, which here start inside the folder of scenarios.

use crate::interface::platform::LONGEST_NAME;

/// The folder, within the data folder, that holds the player's scenarios.
pub const FOLDER: &str = "scenarios";
/// The most bytes in a path that the game can open.
pub const LONGEST_PATH: usize = LONGEST_NAME;
/// How a scenario's name may end. Some editors add `.txt` to whatever they save, and hide it.
const ENDINGS: [&[u8]; 2] = [b".xml", b".xml.txt"];
/// What Windows leaves in a folder and hides, as other systems do names that start with a dot.
const HIDDEN_NAMES: [&[u8]; 2] = [b"desktop.ini", b"thumbs.db"];

/// A path, or as much of it as shows that it is too long.
pub type Clipped = heapless::Vec<u8, { LONGEST_PATH + 1 }, u16>;
/// A path as storage takes it.
pub type StoragePath = heapless::String<{ FOLDER.len() + "/".len() + LONGEST_PATH }>;

/// The path of `name` in `folder`, which is empty or ends in `/`.
pub fn join(folder: &[u8], name: &[u8]) -> Clipped {
    let mut path = Clipped::new();
    for part in [folder, name] {
        // It is cut to the room that is left.
        let _ = path.extend_from_slice(&part[..part.len().min(path.capacity() - path.len())]);
    }
    path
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
pub fn brief(path: &str) -> &str {
    let start = without(path.as_bytes(), ENDINGS[0]).and_then(|start| path.get(..start.len()));
    start.unwrap_or(path)
}

fn without<'a>(name: &'a [u8], ending: &[u8]) -> Option<&'a [u8]> {
    let (start, end) = name.split_at(name.len().checked_sub(ending.len())?);
    end.eq_ignore_ascii_case(ending).then_some(start)
}
