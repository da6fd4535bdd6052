//! The plain data that both pages use.

use serde::{Deserialize, Serialize};
use toolkit::picture::Picture;
use tsify::Tsify;

/// The start of 2000, from which the Playdate counts, in Unix time.
const PLAYDATE_EPOCH: f64 = 946_684_800.0;

/// A file, in the game's data folder or on its way to or from the player's disk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct NamedFile {
    pub name: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    pub bytes: Vec<u8>,
}

/// A picture as a canvas takes it.
#[derive(Serialize, Tsify)]
pub struct Pixels {
    width: usize,
    height: usize,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    rgba: Vec<u8>,
}

impl From<Picture> for Pixels {
    fn from(picture: Picture) -> Self {
        Self { width: picture.width(), height: picture.height(), rgba: picture.to_rgba() }
    }
}

/// A time as a Playdate counts it.
pub fn playdate_seconds(unix_seconds: f64) -> u32 {
    (unix_seconds - PLAYDATE_EPOCH) as u32
}
