//! All that the game asks of the machine it runs on.

use core::ops::ControlFlow;

use gfx::Frame;

use super::{Ambience, Mood, Sound};

/// The most bytes in the name of a file that the game can open.
pub(crate) const LONGEST_NAME: usize = 255;

/// The address that the game was built with, in `WESTERLIES_SITE`.
pub const SITE: Option<&str> = match option_env!("WESTERLIES_SITE") {
    Some(address) if !address.is_empty() => Some(address),
    _ => None,
};

/// The machine under the game: a Playdate, a desktop or a test.
pub trait Platform {
    /// The game's data folder.
    fn storage(&mut self) -> &mut dyn Storage;
    /// The date and time.
    fn clock(&mut self) -> Clock;
    /// Microseconds since this frame began. Only the frame-time option reads it.
    fn frame_microseconds(&mut self) -> u32;
    /// Whether the player has asked the system for less flashing.
    fn reduce_flashing(&mut self) -> bool;
    /// Stops the device from locking itself, or lets it again. Called only on a change.
    fn keep_awake(&mut self, awake: bool);
    /// Plays a sound once, from its start.
    fn play(&mut self, sound: Sound);
    /// Cuts a sound short if it is playing.
    fn stop(&mut self, sound: Sound);
    /// Replaces the looping background sound. Called only on a change.
    fn set_ambience(&mut self, ambience: Option<Ambience>);
    /// Sets the volume of a mood's loop, from 0 to 100.
    ///
    /// Each starts at 0, where it is paused and keeps its place. The game does the fading, a small
    /// step in each frame, and brings one mood to 0 before it raises another.
    fn set_music(&mut self, mood: Mood, volume: u8);
    /// Sets the picture beside the system menu; only its left 200 pixels show.
    fn set_pause_picture(&mut self, picture: Option<&Frame>);
    /// The path that [`storage`](Self::storage) takes for the folder that all games share, where
    /// achievements go. If there is none, they are not written.
    fn shared_folder(&self) -> Option<&'static str>;
    /// The public address of the game's site, at which shared links point, if it has one.
    fn site(&self) -> Option<&str> {
        SITE
    }
    /// Whether the machine has a clipboard.
    fn can_copy(&self) -> bool {
        false
    }
    /// Puts `text` on the clipboard, and tells whether that worked.
    fn copy(&mut self, _text: &str) -> bool {
        false
    }
}

/// Files in the game's data folder. Paths use `/`, and are relative unless they begin with a
/// [`Platform::shared_folder`] that is not.
pub trait Storage {
    /// The size of a file in bytes.
    fn size(&mut self, path: &str) -> Result<usize, StorageError>;
    /// Reads from `offset` until `buffer` is full or the file ends, and returns the bytes read.
    fn read(&mut self, path: &str, offset: usize, buffer: &mut [u8])
    -> Result<usize, StorageError>;
    /// As [`read`](Self::read), from a file of the game's own bundle. Only a Playdate has one.
    fn read_bundled(
        &mut self,
        _path: &str,
        _offset: usize,
        _buffer: &mut [u8],
    ) -> Result<usize, StorageError> {
        Err(StorageError::NotFound)
    }
    /// Replaces a file's contents and flushes them. Lost power may leave any first part of them.
    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), StorageError>;
    /// Renames a file, replacing any file already called `to`.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError>;
    /// Makes one folder; it is no error if the folder exists.
    fn make_folder(&mut self, path: &str) -> Result<(), StorageError>;
    /// Calls `visit` with each name in a folder, in no set order, until it breaks.
    ///
    /// A folder's name ends in `/`. A name need not be UTF-8, and may be cut short after 256 bytes.
    fn list(&mut self, folder: &str, visit: NameVisitor) -> Result<(), StorageError>;
}

/// Takes the names that [`Storage::list`] gives, and says whether it wants more.
pub type NameVisitor<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

/// Why a file operation did not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// There is no such file or folder.
    NotFound,
    /// The storage is full, broken or refused.
    Failed,
}

/// A moment, as the Playdate tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Seconds since the start of 2000, in UTC.
    pub seconds: u32,
    /// Seconds that local time is ahead of UTC.
    pub utc_offset: i32,
}

/// Something that the system did between frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SystemEvent {
    /// The device is about to sleep.
    Lock,
    /// The device woke.
    Unlock,
    /// The system menu is about to open.
    Pause,
    /// The system menu closed.
    Resume,
    /// The game is about to end.
    Terminate,
    /// The battery is about to run out.
    LowPower,
    /// Mirror began to show the game on a computer.
    MirrorStarted,
    /// Mirror let go, and the game is back on the device alone.
    MirrorEnded,
    /// The player chose one of the game's items in the system menu.
    Menu(MenuItem),
}

/// The game's items in the system menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    /// Opens the wind chart.
    Chart,
    /// Starts this world again, after asking.
    Restart,
    /// Saves and returns to the title.
    Title,
}

impl MenuItem {
    /// The items, from top to bottom.
    pub const ALL: [Self; 3] = [Self::Chart, Self::Restart, Self::Title];

    /// The item's title.
    pub const fn title(self) -> &'static core::ffi::CStr {
        match self {
            Self::Chart => c"chart",
            Self::Restart => c"restart",
            Self::Title => c"title",
        }
    }
}
