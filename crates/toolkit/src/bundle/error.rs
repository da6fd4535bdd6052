//! Why a game could not be made.

use std::{fmt, io};

use westerlies::pack::MOST_BUNDLED;
use worldgen::ScenarioError;

use crate::printable;

/// The most that the game's zip may unpack to. A release is about a third of it.
pub const MOST_MEGABYTES: u64 = 64;

/// Why a game could not be made. A scenario's fault displays as `FILE:LINE:COLUMN: message`.
#[derive(Debug)]
pub enum BundleError {
    /// A scenario cannot be read, or gives no world.
    Fault {
        /// Its name in the pack.
        file: String,
        /// What is wrong, and where.
        error: Box<ScenarioError>,
        /// The seed that gives no world, if the file could be read.
        seed: Option<u32>,
    },
    /// The pack has no files.
    EmptyPack,
    /// The pack has this many files.
    TooManyFiles(usize),
    /// The name will not do, for this reason.
    UnusableName(String),
    /// The name and the author do not both fit on the launcher's card.
    CrowdedCard,
    /// The game's zip cannot be read, for this reason.
    NotAZip(String),
    /// The zip holds some other game, or none.
    NotWesterlies,
    /// The game lacks this file, or it cannot be read.
    Damaged(String),
    /// The game has this version, which knows nothing of packs.
    TooOld(String),
    /// The zip unpacks to too much.
    TooLarge,
    /// The zip has this path, which could lead outside the game's folder.
    UnsafePath(String),
    /// The new zip could not be put together.
    Unwritable(io::Error),
}

impl BundleError {
    /// Whether the game's zip is to blame, rather than the pack or its name.
    pub fn is_about_the_zip(&self) -> bool {
        matches!(
            self,
            Self::NotAZip(_)
                | Self::NotWesterlies
                | Self::Damaged(_)
                | Self::TooOld(_)
                | Self::TooLarge
                | Self::UnsafePath(_)
        )
    }
}

impl fmt::Display for BundleError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const REMEDY: &str = "use the Westerlies.pdx.zip of the latest release";
        formatter.write_str(&printable(match self {
            Self::Fault { file, error, seed } => {
                let seed = seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
                format!("{file}:{}:{}: {error}{seed}", error.line, error.column)
            }
            Self::EmptyPack => "the pack is empty; it needs at least one .xml file".into(),
            Self::TooManyFiles(count) => {
                format!("the pack has {count} files, and a game holds at most {MOST_BUNDLED}")
            }
            Self::UnusableName(reason) => format!("the game's name {reason}"),
            Self::CrowdedCard => "the game's name and its author do not fit on the launcher's \
                                  card; shorten one of them"
                .into(),
            Self::NotAZip(reason) => format!("the game is not a zip that can be read ({reason})"),
            Self::NotWesterlies => format!("the zip does not hold Westerlies.pdx; {REMEDY}"),
            Self::Damaged(path) => format!("the game's {path} is missing or damaged; {REMEDY}"),
            Self::TooOld(version) => {
                format!("this build of Westerlies {version} is too old to open a pack; {REMEDY}")
            }
            Self::TooLarge => format!("the zip unpacks to over the limit of {MOST_MEGABYTES} MB"),
            Self::UnsafePath(path) => format!("the zip has the unsafe path `{path}`; {REMEDY}"),
            Self::Unwritable(error) => format!("the new zip cannot be made: {error}"),
        }))
    }
}

impl std::error::Error for BundleError {}

impl From<io::Error> for BundleError {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error)
    }
}
