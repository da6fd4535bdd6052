//! The list of achievements, in version 1.0.0 of Playdate Squad's format.

use serde::{Serialize, Serializer};

use super::picture::Picture;
use crate::profile::{Album, Stamp};

pub const GAME_ID: &str = "games.westerlies.westerlies";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct List<'a> {
    spec_version: &'a str,
    #[serde(rename = "gameID")]
    game_id: &'a str,
    name: &'a str,
    author: &'a str,
    description: &'a str,
    version: &'a str,
    icon_path: &'a str,
    card_path: &'a str,
    #[serde(serialize_with = "achievements")]
    achievements: &'a Album,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Achievement<'a> {
    id: &'a str,
    name: &'a str,
    description: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    granted_at: Option<u32>,
    icon: &'a str,
    icon_locked: &'a str,
}

/// Writes the list at the start of `room`, if it fits.
pub fn write<'a>(album: &Album, room: &'a mut [u8]) -> Option<&'a [u8]> {
    let list = List {
        spec_version: "1.0.0",
        game_id: GAME_ID,
        name: "Westerlies",
        author: "The Westerlies authors",
        description: "Fly a mail balloon east round the world",
        version: env!("CARGO_PKG_VERSION"),
        icon_path: &Picture::Icon.file_name(),
        card_path: &Picture::Card.file_name(),
        achievements: album,
    };
    let length = serde_json_core::to_slice(&list, room).ok()?;
    Some(&room[..length])
}

fn achievements<S: Serializer>(album: &Album, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(Stamp::ALL.iter().map(|&stamp| Listed(stamp, album.earned_at(stamp))))
}

/// A stamp, and when it was earned.
struct Listed(Stamp, Option<u32>);

impl Serialize for Listed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(stamp, granted_at) = *self;
        let (icon, icon_locked) =
            (&Picture::Stamp(stamp).file_name(), &Picture::Locked.file_name());
        let (id, name, description) = (stamp.id(), stamp.name(), stamp.hint());
        Achievement { id, name, description, granted_at, icon, icon_locked }.serialize(serializer)
    }
}
