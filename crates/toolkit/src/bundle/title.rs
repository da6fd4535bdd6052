//! A game's name, and the folder and the bundle ID that follow from it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use xxhash_rust::xxh32::xxh32;

use super::BundleError;
use crate::printable::is_unprintable;

/// How the bundle ID of Westerlies starts, and that of every game made from it.
pub const ID_PREFIX: &str = "games.westerlies.";
/// As much of a name as the game keeps.
const MOST_BYTES: usize = 64;
/// How much of a name is spelled out in its bundle ID.
const ID_LETTERS: usize = 24;

/// A name that a game can have.
pub struct Title(String);

impl Title {
    /// Accents are composed, since macOS keeps them apart in a file's name and others do not.
    pub fn new(name: &str) -> Result<Self, BundleError> {
        let title = Self(single_spaced(&String::from_iter(name.nfc())));
        let reason = match title.0.len() {
            _ if name.contains(is_unprintable) => "has a control character in it".into(),
            0 => "is empty".into(),
            bytes if bytes > MOST_BYTES => {
                format!("is {bytes} bytes long; {MOST_BYTES} is the most")
            }
            _ if title.folder().eq_ignore_ascii_case("Westerlies.pdx") => {
                "is that of Westerlies itself, which it would replace on a Playdate".into()
            }
            _ => return Ok(title),
        };
        Err(BundleError::UnusableName(reason))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// It names the data folder, so any change here loses the saves of every game made so far.
    pub fn bundle_id(&self) -> String {
        let letters = String::from_iter(self.plain_letters().take(ID_LETTERS));
        format!("{ID_PREFIX}pack{}{}", letters.to_ascii_lowercase(), self.hash())
    }

    /// The bundle's folder, in ASCII and with no space. The hash stands for any other alphabet.
    pub fn folder(&self) -> String {
        let letters = String::from_iter(self.plain_letters());
        let is_lost = |it: char| it.is_alphanumeric() && !it.is_ascii() && !is_combining_mark(it);
        if letters.is_empty() || self.0.nfd().any(is_lost) {
            format!("{letters}{}.pdx", self.hash())
        } else {
            format!("{letters}.pdx")
        }
    }

    fn plain_letters(&self) -> impl Iterator<Item = char> {
        self.0.nfd().filter(char::is_ascii_alphanumeric)
    }

    fn hash(&self) -> String {
        format!("{:08x}", xxh32(self.0.as_bytes(), 0))
    }
}

/// The words of `text`, with one space between them.
pub fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}
