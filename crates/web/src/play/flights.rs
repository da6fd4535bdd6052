//! Which files are flights, and where those that a player brings belong.

use westerlies::flight::{Flight, FlightError};

use crate::data::NamedFile;

/// The flights of the logbook's entries. They come and go with the profile.
pub const LOGBOOK: &str = "logbook/";
/// Those that the game lists as friends'.
pub const FRIENDS: &str = "flights/";
const ENDING: &str = ".flight";

/// Whether the file at `path` in a data folder, or in a zip of one, is meant as a flight.
pub fn is_flight(path: &str) -> bool {
    let (folder, name) = split(path);
    folder == FRIENDS || name.to_ascii_lowercase().contains(ENDING)
}

/// Why a file that a player has brought is no flight.
pub fn fault(file: &NamedFile) -> Option<FlightError> {
    Box::<Flight>::default().read_file(&file.bytes).err()
}

/// The place in the data folder for a flight that came with a logbook, unless it is a friend's.
pub fn place_in_logbook(file: &NamedFile) -> Option<String> {
    let (folder, name) = split(&file.name);
    // Files that are picked one by one have no folder.
    matches!(folder, LOGBOOK | "").then(|| format!("{LOGBOOK}{name}"))
}

/// A place among the friends' flights that none of the `others` has, unless one is that flight.
pub fn place_among_friends<'a>(
    file: &NamedFile,
    others: impl Iterator<Item = &'a NamedFile> + Clone,
) -> Option<String> {
    let (friends, name) = (others.filter(|it| it.name.starts_with(FRIENDS)), split(&file.name).1);
    if friends.clone().any(|other| other.bytes == file.bytes) {
        return None;
    }
    let numbered = (2_u32..).map(|number| format!("{FRIENDS}{number} {name}"));
    let mut places = [format!("{FRIENDS}{name}")].into_iter().chain(numbered);
    places.find(|place| friends.clone().all(|other| other.name != *place))
}

/// The last folder of `path` with its `/`, which may be empty, and the name.
fn split(path: &str) -> (&str, &str) {
    let mut parts = path.split_inclusive('/').rev();
    let name = parts.next().unwrap_or_default();
    (parts.next().unwrap_or_default(), name)
}
